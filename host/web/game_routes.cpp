// The routes that start a game, play it and review it.
#include "os/writing.hpp"
#include "table/stakes.hpp"
#include "web/call.hpp"
#include "web/exchange.hpp"
#include "web/game_json.hpp"
#include "web/refusal.hpp"

namespace parlor::host {
namespace {

constexpr Milliseconds longest_wait{25'000};

// Only bots by their plain names: no command, and no setting that would think for a day.
Lineup lineup_from(const Json& players, const Variant& variant) {
  const std::vector<std::string> bots = bot_names(variant);
  Lineup lineup;
  for (const std::string& text : players.get<std::vector<std::string>>()) {
    Who who(text);
    if (!who.is_person() && std::ranges::count(bots, text) == 0) {
      throw Error(Code::bad_argument, quote(text), " cannot be seated from the page, only human, ",
                  "human:NAME, ", listed(bots));
    }
    lineup.push_back({std::move(who)});
  }
  return lineup;
}

}  // namespace

Json Api::changes(const Call& call) {
  const Lobby::Changes now = lobby_.changes(call.number("after", UINT64_MAX), longest_wait);
  return {{"count", now.count}, {"revisions", now.revisions}, {"shared", now.shared}};
}

Json Api::start(Record record) {
  std::vector<std::string> warnings{enrol(record.players, record.session.rules(), store_)};
  std::erase(warnings, "");
  return {{"id", lobby_.open({std::move(record)}, std::move(warnings))->id()}};
}

Json Api::create_game(const Call& call) {
  const VariantPtr variant = workshop_.build(call.body());
  Lineup lineup = lineup_from(call.body().at("players"), *variant);
  const auto symbols = call.body().value("symbols", std::vector<std::string>());
  for (std::size_t seat = 0; seat < std::min(symbols.size(), lineup.size()); ++seat)
    lineup[seat].symbol = symbols[seat];
  Record record = new_game(variant, seed_.value_or(fresh_seed()), std::move(lineup));
  set_stakes(record, workshop_.filed(variant->name));
  if (call.body().contains("clock"))
    set_clock(record, clock_called(call.body()["clock"].get<std::string>()));
  record.is_practice = record.is_practice || call.body().value("practice", false);
  return start(std::move(record));
}

Json Api::game(const Call& call) {
  const auto holder = call.number("seat", max_seats);
  const SnapshotPtr now = call.table().snapshot();
  Json json =
      game_json(*now, holder ? static_cast<int>(*holder) : no_seat, call.game().step_list());
  json["revision"] = call.game().page_revision(*now);
  json["shared"] = lobby_.is_shared(call.game());
  return json;
}

Json Api::rules(const Call& call) {
  return rules_help_json(call.table().snapshot()->session().variant());
}

Json Api::frame(const Call& call) {
  const SnapshotPtr now = call.table().snapshot();
  return frame_json(*now, call.number("steps", now->session().steps().size()).value_or(0));
}

Json Api::download(const Call& call) {
  return exported(call.table().snapshot()->record, call.text("format") == "own", library_);
}

Json Api::keep_copy(const Call& call) {
  const std::string name = file_stem_in(call.body());
  const fs::path file = copies_.unfinished_file(name);
  make_own_folders(file.parent_path());
  try {
    write_file(file, record_text(call.table().snapshot()->record),
               call.body().value("replace", false) ? with_consent : never_replace);
  } catch (const WouldLose&) {
    throw HttpRefusal(HttpRefusal::exists, "there is a saved position ", quote(name), " already");
  }
  return {{"name", name}};
}

Json Api::play_again(const Call& call) {
  return start(rematch(call.table().snapshot()->record, seed_.has_value()));
}

Json Api::move(const Call& call) {
  call.table().submit(call.asker(), call.body().at("move").get<std::string>());
  return game(call);
}

Json Api::roll(const Call& call) {
  call.table().roll(call.asker());
  return game(call);
}

Json Api::undo(const Call& call) {
  Asker asker = call.asker();
  if (const int undoer = call.table().snapshot()->undoer(); undoer != no_seat)
    asker.seat = call.body().value("seat", undoer);
  call.table().undo(asker);
  return game(call);
}

Json Api::resign(const Call& call) {
  call.table().resign(call.body().at("seat"));
  return game(call);
}

Json Api::draw(const Call& call) {
  call.table().agree_draw(call.asker());
  return game(call);
}

Json Api::hint(const Call& call) {
  const std::string name = call.table().hint(call.asker());
  Json json = game(call);
  json["hint"] = name;
  return json;
}

Json Api::turn(const Call& call) {
  return turn_json(call.table().snapshot()->record, call.number("step", UINT64_MAX).value_or(0));
}

Json Api::branch(const Call& call) {
  const SnapshotPtr now = call.table().snapshot();
  const std::size_t step = call.step();
  return start(branch_of(now->record, step, seat_for_trial(now->record, step)));
}

Json Api::start_review(const Call& call) { return reviews_.start(call.table().snapshot()->record); }
Json Api::review(const Call& call) { return reviews_.state(call.game().id()); }
Json Api::stop_review(const Call& call) { return reviews_.stop(call.game().id()); }
Json Api::review_file(const Call& call) { return reviews_.file(call.game().id()); }

Json Api::retry_move(const Call& call) {
  return reviews_.try_again(call.game().id(), call.step(),
                            call.body().at("move").get<std::string>());
}

}  // namespace parlor::host
