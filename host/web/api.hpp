// Answers the page's requests, apart from any network. docs/browser.md lists the routes.
#pragma once

#include "web/editing/filing.hpp"
#include "web/lobby.hpp"
#include "web/reviews.hpp"
#include "web/workshop.hpp"

namespace parlor::host {

// Every route starts with this. The number rises when a route changes its meaning.
inline constexpr std::string_view api_prefix = "/api/1/";

struct ApiReply {
  int status;
  std::string json;
};

// The exception that is being handled, as {"code": ..., "message": ...}.
ApiReply refusal_reply();
ApiReply body_too_large();
ApiReply no_such_route(std::string_view method, std::string_view path);

struct ApiSettings {
  Milliseconds pause{0};                // before a bot's move, so that the eye can follow
  std::optional<std::uint64_t> seed{};  // of every new game, instead of a fresh one
  std::optional<Featured> featured{};
  bool watches = false;  // live games follow their modules and variants
};

struct ApiRequest {
  std::string game{};  // the id in the path
  std::multimap<std::string, std::string> query{};
  std::string_view body{};
};

// Safe on many threads.
class Api {
 public:
  // `games` is from probe_games.
  Api(Library library, Listing games, const ApiSettings& settings);

  class Call;

  struct Route {
    std::string_view method;
    std::string_view path;  // after the prefix; "ID" stands for a game's
    Json (Api::*answer)(const Call&);
  };

  static std::span<const Route> routes();

  // Whatever goes wrong is a reply too.
  ApiReply handle(const Route& route, const ApiRequest& request);

  Lobby& lobby() { return lobby_; }
  const fs::path& data_folder() const { return library_.folders().data; }

 private:
  Json variants(const Call& call);
  Json check_draft(const Call& call);
  Json edit_draft(const Call& call);
  Json save_draft(const Call& call);
  Json plan_draft(const Call& call);
  Json variant_dependents(const Call& call);
  Json rename_variant(const Call& call);
  Json remove_variant(const Call& call);
  Json rename_profile(const Call& call);
  Json remove_profile(const Call& call);
  Json remove_save(const Call& call);
  Json count_games(const Call& call);
  Json open_file(const Call& call);
  Json download(const Call& call);
  Json draw(const Call& call);
  Json scores(const Call& call);
  Json saved_games(const Call& call);
  Json load_copy(const Call& call);
  Json changes(const Call& call);
  Json create_game(const Call& call);
  Json game(const Call& call);
  Json rules(const Call& call);
  Json frame(const Call& call);
  Json keep_copy(const Call& call);
  Json play_again(const Call& call);
  Json move(const Call& call);
  Json roll(const Call& call);
  Json undo(const Call& call);
  Json resign(const Call& call);
  Json hint(const Call& call);
  Json turn(const Call& call);
  Json branch(const Call& call);
  Json start_review(const Call& call);
  Json review(const Call& call);
  Json stop_review(const Call& call);
  Json retry_move(const Call& call);
  Json review_file(const Call& call);

  Json start(Record record);
  Saves saves() const { return Saves(data_folder()); }

  const Library library_;
  const std::optional<std::uint64_t> seed_;
  const Workshop workshop_;
  const Filing filing_{library_, workshop_};
  const Store store_;
  const Saves copies_;  // those that people save by name, which takes the place of an id
  Lobby lobby_;
  Reviews reviews_;
};

}  // namespace parlor::host
