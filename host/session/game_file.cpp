#include "session/game_file.hpp"

#include <algorithm>

#include "os/text.hpp"
#include "variant/listing.hpp"

namespace parlor::host {
namespace {

constexpr std::string_view person = "human:";

VariantPtr reader_of(const fs::path& file, const Library& library, const VariantPtr& named) {
  const std::string suffix = lower(file.extension().string());
  const auto writes_it = [&](const Module& module) {
    return module.has_files() && "." + module.about().file_suffix == suffix;
  };
  if (named && writes_it(named->module())) return named;
  // A suffix as common as .txt says less than the variant that the user named.
  const bool named_can_read = named && named->module().has_files();
  if (!named_can_read || suffix != ".txt") {
    for (const Listing::Game& game : probe_games(library).games) {
      if (writes_it(library.module(game.name))) return library.load(game.name);
    }
  }
  if (named_can_read) return named;
  throw Error(Code::unsupported,
              "this is no record of Parlor's; name a variant whose game reads it");
}

void replay(Session& session, const ReadGame& game) {
  for (const auto& move : game.moves) {
    try {
      session.play_text(move.text);
    } catch (const Error& error) {
      if (error.code() != Code::illegal_move && error.code() != Code::game_over) throw;
      throw Error(Code::illegal_move, "line ", move.line, ": ", error.what());
    }
  }
  if (session.is_over() || std::ssize(game.ranks) != session.rules().seat_count()) return;
  const auto last = std::max_element(game.ranks.begin(), game.ranks.end());
  session.stop({.loser = *last > 1 ? static_cast<int>(last - game.ranks.begin()) : no_seat,
                .reason = "by the result in the file",
                .drawn = *last <= 1});
}

}  // namespace

std::string game_file_text(const Record& record) {
  const Session& session = record.session;
  PlayedGame game{.variant = session.variant().name, .tags = record.tags};
  for (const Session::Step& step : session.steps()) game.moves.push_back(step.move);
  for (const RecordedPlayer& player : record.players) {
    game.players.push_back(player.who.substr(player.who.starts_with(person) ? person.size() : 0));
  }
  game.players.resize(session.rules().seat_count());
  if (session.is_over()) game.ranks = session.result().ranks;
  return session.rules().write_file(session.state_before(0), game);
}

Record parse_game_file(const std::string& text, const fs::path& file, const Library& library,
                       const Import& import, std::size_t* game_count) {
  VariantPtr variant = reader_of(file, library, import.variant);
  const std::vector<ReadGame> games = variant->module().read_file(text);
  if (game_count != nullptr) *game_count = games.size();
  if (import.number < 1 || import.number > games.size()) {
    throw Error(Code::bad_argument, "the file holds ", counted(std::ssize(games), "game"));
  }
  const ReadGame& game = games[import.number - 1];
  if (!game.options.items().empty()) {
    Draft draft = variant->draft();
    draft.set_position("");
    for (const Value& value : game.options.items()) draft.set(value.key(), value);
    variant = library.build(draft);
  }

  Record record{.session = Session(variant, 0, game.position), .tags = game.tags};
  replay(record.session, game);
  for (const std::string& name : game.players) {
    record.players.push_back({.who = name.empty() ? "human" : cat(person, name)});
  }
  if (!record.players.empty())
    record.players.resize(variant->rules->seat_count(), {.who = "human"});
  return record;
}

}  // namespace parlor::host
