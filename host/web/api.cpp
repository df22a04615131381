#include "web/api.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "web/call.hpp"
#include "web/refusal.hpp"

namespace parlor::host {
namespace {

int status_of(Code code) {
  switch (code) {
    case Code::unknown_variant:
      return 404;
    case Code::too_large:
      return 413;
    case Code::io:
    case Code::plugin_fault:
      return 500;
    default:
      return 400;
  }
}

ApiReply refusal(int status, std::string_view code, std::string_view message) {
  return {status, json_text({{"code", code}, {"message", message}})};
}

}  // namespace

ApiReply refusal_reply() {
  try {
    throw;
  } catch (const HttpRefusal& refused) {
    return refusal(refused.kind().status, refused.kind().code, refused.what());
  } catch (const StaleRevision& stale) {
    return refusal(HttpRefusal::stale.status, HttpRefusal::stale.code, stale.what());
  } catch (const Error& error) {
    return refusal(status_of(error.code()), name_of(error.code()), error.what());
  } catch (const Json::exception& failure) {
    return refusal(400, name_of(Code::bad_argument), json_complaint(failure));
  } catch (const std::exception& failure) {
    return refusal(500, "internal", failure.what());
  }
}

ApiReply body_too_large() {
  return refusal(status_of(Code::too_large), name_of(Code::too_large),
                 "a request is longer than the limit of 1 MiB");
}

ApiReply no_such_route(std::string_view method, std::string_view path) {
  return refusal(404, "not-found", "there is no route " + quote(cat(method, ' ', path)));
}

std::span<const Api::Route> Api::routes() {
  // clang-format off
  static constexpr auto all = std::to_array<Route>({
      {"GET", "variants", &Api::variants},
      {"POST", "variants/dependents", &Api::variant_dependents},
      {"POST", "variants/rename", &Api::rename_variant},
      {"POST", "variants/remove", &Api::remove_variant},
      {"POST", "drafts/check", &Api::check_draft},
      {"POST", "drafts/edit", &Api::edit_draft},
      {"POST", "drafts/plan", &Api::plan_draft},
      {"POST", "drafts/save", &Api::save_draft},
      {"GET", "scores", &Api::scores},
      {"POST", "profiles/rename", &Api::rename_profile},
      {"POST", "profiles/remove", &Api::remove_profile},
      {"GET", "saves", &Api::saved_games},
      {"POST", "saves/load", &Api::load_copy},
      {"POST", "saves/count", &Api::count_games},
      {"POST", "saves/open", &Api::open_file},
      {"POST", "saves/remove", &Api::remove_save},
      {"GET", "changes", &Api::changes},
      {"POST", "games", &Api::create_game},
      {"GET", "games/ID", &Api::game},
      {"GET", "games/ID/rules", &Api::rules},
      {"GET", "games/ID/frame", &Api::frame},
      {"GET", "games/ID/file", &Api::download},
      {"POST", "games/ID/save", &Api::keep_copy},
      {"POST", "games/ID/rematch", &Api::play_again},
      {"POST", "games/ID/move", &Api::move},
      {"POST", "games/ID/roll", &Api::roll},
      {"POST", "games/ID/undo", &Api::undo},
      {"POST", "games/ID/resign", &Api::resign},
      {"POST", "games/ID/draw", &Api::draw},
      {"POST", "games/ID/hint", &Api::hint},
      {"GET", "games/ID/turn", &Api::turn},
      {"POST", "games/ID/branch", &Api::branch},
      {"POST", "games/ID/review", &Api::start_review},
      {"GET", "games/ID/review", &Api::review},
      {"POST", "games/ID/review/stop", &Api::stop_review},
      {"POST", "games/ID/review/retry", &Api::retry_move},
      {"GET", "games/ID/review/file", &Api::review_file},
  });
  // clang-format on
  return all;
}

Api::Api(Library library, Listing games, const ApiSettings& settings)
    : library_(std::move(library)),
      seed_(settings.seed),
      workshop_(library_, std::move(games), settings.featured),
      store_(library_.folders().data),
      copies_(library_.folders().data / "named"),
      lobby_(library_, {.data_folder = library_.folders().data, .pause = settings.pause},
             settings.watches ? [this](const std::string& name) { return workshop_.filed(name); }
                              : RulesWatch::Reader()) {}

ApiReply Api::handle(const Route& route, const ApiRequest& request) {
  if (request.body.size() > limits::http_body) return body_too_large();
  try {
    return {200, json_text((this->*route.answer)(Call(route, request, lobby_)))};
  } catch (const std::exception&) {
    return refusal_reply();
  }
}

}  // namespace parlor::host
