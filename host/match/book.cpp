#include "match/book.hpp"

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "session/game_file.hpp"

namespace parlor::host {
namespace {

void require_open(const Actor& actor) {
  if (actor.is_over())
    throw Error(Code::bad_argument, "the game is already over, so this is no opening");
}

// Nothing marks where the notes begin, so the position is as many of the words before them as fit.
BookLine opening_on(std::string_view line, const Rules& rules) {
  constexpr std::size_t most_words = 24;
  const std::size_t notes = line.find(';');
  std::vector<std::string_view> all = words(line.substr(0, notes));
  if (notes != line.npos && all.size() > most_words) all.resize(most_words);
  for (std::optional<Error> fault;; all.pop_back()) {
    const std::string position = join(all, " ");
    try {
      require_open(rules.turn(rules.parse_position(position, 0)).actor);
      return {position};
    } catch (const Error& error) {
      if (error.code() != Code::bad_position || notes == line.npos) throw;
      if (!fault) fault = error;
      if (all.size() <= 1) throw Error(*fault);
    }
  }
}

BookLine opening_of(const ReadGame& game, const VariantPtr& variant, std::size_t most_moves) {
  if (!game.fault.empty()) throw Error(Code::bad_argument, game.fault);
  Session session(variant, 0, game.position.empty() ? std::nullopt : std::optional(game.position));
  for (const auto& [text, line, clock] :
       std::span(game.moves).first(std::min(game.moves.size(), most_moves))) {
    try {
      session.play_text(text);
    } catch (const Error& error) {
      throw Error(error.code(), "line ", line, ": ", error.what());
    }
  }
  if (session.is_over())
    throw Error(Code::bad_argument,
                "it is played to its end; --book-moves takes only its first moves");
  const Rules& rules = session.rules();
  // The moves fit only the start that was dealt here.
  BookLine opening{rules.outline().seeded_start
                       ? rules.position(session.state_before(0), rules.referee())
                       : game.position};
  for (const Session::Step& step : session.steps()) opening.moves.push_back(step.move);
  return opening;
}

}  // namespace

OpeningBook read_book(const fs::path& file, const VariantPtr& variant, std::uint64_t seed,
                      std::size_t most_moves) {
  const std::string text = plain_lines(with_replacements(read_bytes(file, limits::record)));
  const Module& module = variant->module();
  OpeningBook book;
  std::string place;
  try {
    if (text.find('\0') != text.npos) throw Error(Code::bad_argument, not_utf8);
    // A file of positions may well be called .txt, as some games' records are.
    const bool has_games = is_game_file(file, module) &&
                           (module.about().file_suffix != "txt" || text.find('/') == text.npos);
    if (!has_games && most_moves != SIZE_MAX)
      throw Error(Code::bad_argument, "it holds positions, and --book-moves is for games");
    for (const ReadGame& game : has_games ? module.read_games(text) : std::vector<ReadGame>()) {
      place = cat(": game ", book.openings.size() + 1);
      book.openings.push_back(opening_of(game, variant, most_moves));
    }
    for (int number = 0;
         const std::string_view line : lines_of(has_games ? std::string_view() : text)) {
      place = cat(':', ++number);
      if (!trim(line).empty() && !line.starts_with("# "))
        book.openings.push_back(opening_on(line, *variant->rules));
    }
  } catch (const Error& error) {
    throw Error(error.code(), file.string(), place, ": ", error.what());
  }
  if (book.openings.empty()) throw Error(Code::bad_argument, file.string(), " holds no opening");
  std::uint64_t hash = 0;
  for (const auto& [position, moves] : book.openings)
    hash = mix(mix(hash, hash_bytes(position.data(), position.size())),
               hash_bytes(moves.data(), moves.size() * sizeof(Move)));
  book.fingerprint = cat(hash);
  Random(seed).shuffle(book.openings);
  return book;
}

}  // namespace parlor::host
