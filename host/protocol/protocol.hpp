// The text protocol: one request a line, one reply each. docs/protocol.md is its manual.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "session/saving.hpp"

namespace parlor::host {

struct Reply {
  std::string text;  // with the empty line that ends it
  bool failed = false;
  bool is_games_refusal = false;  // the words are the game's, not the host's
};

Reply failure(const Error& error);

// The VALUE of KEY=VALUE, if it has that key.
std::optional<std::string> value_of(std::string_view key, const std::string& setting);

class Protocol {
 public:
  // `on_load` hears of each record that is opened, before its secrets can show.
  explicit Protocol(Library library, std::function<void(const Record&)> on_load = {})
      : library_(std::move(library)), on_load_(std::move(on_load)) {}

  // As `new` does.
  void start(VariantPtr variant, std::uint64_t seed, bool manual_chance = false);

  // Nothing for a blank line or a comment. A request that fails changes nothing.
  std::optional<Reply> answer(std::string_view line);

  bool has_quit() const { return has_quit_; }
  // Null before the first game.
  const Record* game_in_play() const { return game_ ? &*game_ : nullptr; }

 private:
  using Arguments = std::span<const std::string>;

  // A handler returns what follows the "=": " TEXT", or a newline and lines, or nothing.
  struct Request {
    std::string_view name;
    std::string_view usage;
    std::size_t fewest_arguments;
    std::size_t most_arguments;
    std::string (*handle)(Protocol&, Arguments);
    std::string_view help;
  };
  static std::span<const Request> requests();

  std::string dispatch(std::string_view line);
  Record& game();
  Session& session() { return game().session; }
  Viewer viewer();
  // Refuses to tell the moves on offer if they are a secret.
  void require_open_moves();
  void begin(Record record);

  // Runs `change` on the session, then resolves chance. If either fails, it takes all back.
  void advance(const std::function<void(Session&)>& change);

  std::string new_game(Arguments arguments);
  std::string play(Arguments moves);
  std::string roll(Arguments);
  std::string undo(Arguments arguments);
  std::string events(Arguments);
  std::string moves(Arguments);
  std::string score(Arguments);
  std::string ranks(Arguments);
  std::string status(Arguments);
  std::string as(Arguments arguments);
  std::string board(Arguments);
  std::string position(Arguments);
  std::string setup(Arguments arguments);
  std::string view(Arguments);
  std::string history(Arguments);
  std::string go(Arguments arguments);
  std::string hint(Arguments arguments);
  std::string solve(Arguments arguments);
  std::string perft(Arguments arguments);
  std::string divide(Arguments arguments);
  std::string check(Arguments);
  std::string save(Arguments arguments);
  std::string load(Arguments arguments);
  std::string resign(Arguments arguments);
  std::string end(Arguments);
  std::string list(Arguments);
  std::string describe(Arguments arguments);
  std::string help(Arguments);
  std::string quit(Arguments);

  Move ask_bot(Arguments arguments);

  Library library_;
  std::function<void(const Record&)> on_load_;
  std::optional<Record> game_;
  int viewer_seat_ = no_seat;
  bool is_referee_ = false;
  std::size_t last_change_ = 0;  // the first step of the last request that made any
  bool has_quit_ = false;
};

}  // namespace parlor::host
