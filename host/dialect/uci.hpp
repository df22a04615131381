// The grammar of UCI, which UAI and UGI share: each command, written and read.
#pragma once

#include <array>
#include <span>

#include "base/clock.hpp"
#include "dialect/vocabulary.hpp"

namespace parlor::host::uci {

using Words = std::span<const std::string_view>;

// "position startpos moves ...", or "position fen ... moves ...".
std::string write_position(const Session& session, const Vocabulary& words);
// Without a `startpos`, that word means the variant's own start.
Session read_position(Words arguments, const VariantPtr& variant, std::uint64_t seed,
                      const Vocabulary& words, const std::optional<std::string>& startpos);

struct Go {
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  std::optional<Milliseconds> move_time{};
  std::array<std::optional<Milliseconds>, 2> clocks{};  // by seat
  std::array<Milliseconds, 2> increments{};
  std::optional<int> moves_to_go{};
  bool infinite = false;
  bool ponder = false;
  std::vector<std::string> search_moves{};  // and whatever follows them on the line
};

// Writes the limits of one move, and the clocks.
std::string write_go(const Go& go, const Vocabulary& words);
// Passes over what it does not know, as the protocol asks.
Go read_go(Words arguments, const Vocabulary& words);

struct Setting {
  std::string name;  // it may hold spaces
  std::string value;
};

Setting read_setoption(Words arguments);

// What an engine's line "option name NAME type ... var A var B" offers.
struct Offer {
  std::string name;
  std::vector<std::string> choices{};
  std::optional<std::pair<std::int64_t, std::int64_t>> range{};

  bool is_button = false;

  // The value as the engine spells it, or nothing if it does not take it.
  std::optional<std::string> spelling_of(std::string_view value) const;
  // What it takes, in words.
  std::string values() const;
};

std::string write_setoption(const Offer& offer, std::string_view value);

// Engines write the names of variants without hyphens.
std::string variant_name(std::string name);

// The lines of an answer to `go perft`: "MOVE: COUNT", and then the total.
std::optional<std::pair<std::string, std::uint64_t>> read_perft_move(std::string_view line);
bool ends_perft(std::string_view line);

std::optional<Offer> read_option(std::string_view line);

// The value of the best line in "info ... score cp N", where a mate is worth more than any other.
std::optional<int> read_score(std::string_view line);

// The move in a line "bestmove MOVE ...", which is empty if the line lacks it.
std::optional<std::string> read_bestmove(std::string_view line);

}  // namespace parlor::host::uci
