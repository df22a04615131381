// The kinds of bomb, and where a variant hides them.
#pragma once

#include <array>
#include <cstdint>
#include <parlor/options.hpp>
#include <vector>

#include "reversi/variant.hpp"

namespace othello_bomb {

enum Kind : std::uint8_t { evil, silly, nice };

inline constexpr std::array<Kind, 3> kinds{evil, silly, nice};

struct KindLook {
  const char* name;
  const char* glyph;
  const char* letter;
};

inline constexpr std::array<KindLook, kinds.size()> looks{
    {{"evil", "✸", "E"}, {"silly", "⇄", "S"}, {"nice", "♥", "N"}}};

parlor::Token bomb_token(Kind kind);

struct Bomb {
  parlor::Coordinates at;
  Kind kind;
};

class Minefield {
 public:
  // Reads `place`, `counts` and `bombs`.
  Minefield(const parlor::Value& options, const reversi::Variant& variant, parlor::Faults& faults);

  int bomb_count() const { return static_cast<int>(placed_.size() + seeded_.size()); }

  // Hides `count` bombs, for which the board must have room: first those of `place` whose squares
  // are vacant, and then as the seed picks.
  std::vector<Bomb> lay(const reversi::Diagram& board, int count, std::uint64_t seed) const;

  // Hides them as a player might suspect, who knows the options but not the secret `place`.
  std::vector<Bomb> guess(const reversi::Diagram& board, int count, std::uint64_t seed) const;

 private:
  // The kind of a bomb, unless the seed picks it.
  using Order = std::optional<Kind>;

  static void scatter(const reversi::Diagram& board, std::vector<Order> orders, int count,
                      std::uint64_t seed, std::vector<Bomb>& bombs);

  std::vector<Bomb> placed_;
  std::vector<Order> seeded_;
};

}  // namespace othello_bomb
