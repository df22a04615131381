// Shuffles and deals any pack of up to 64 cards or tiles, and deals the hidden ones anew for bots.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>

#include "parlor/bits.hpp"
#include "parlor/random.hpp"

namespace parlor::cards {

// A hand, a trick or a stock. A stock needs no order, since each card is drawn from it at random.
using Cards = Bits<1>;

// Keep it in the State. It is a secret that nobody knows.
class Dealer {
 public:
  static constexpr std::size_t max_piles = 16;

  explicit constexpr Dealer(std::uint64_t seed = 0) : random_(seed) {}

  // Takes so many cards out of the stock, or all if it has fewer.
  constexpr Cards deal(Cards& stock, int count) {
    Cards dealt;
    for (; count > 0 && stock.any(); --count) {
      const int card = stock.nth(static_cast<int>(random_.below(stock.count())));
      stock.remove(card);
      dealt.add(card);
    }
    return dealt;
  }

  // For a pile whose order matters.
  template <class Pile>
  constexpr void shuffle(Pile& pile) {
    random_.shuffle(pile);
  }

  // All that `redraw` usually has to do. `piles` are the hands by seat, and then those that
  // lie face down. Each but the seat's own hand gets as many cards anew. `barred` may tell, by
  // pile, which cards are known not to be there, such as a suit that a seat failed to follow.
  void redraw(std::span<Cards> piles, int seat, std::uint64_t seed,
              std::span<const Cards> barred = {}) {
    if (piles.size() > max_piles) throw std::length_error("a Dealer takes 16 piles at most");
    random_ = Random(seed);
    Deal deal{piles};
    Cards unknown;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
      if (static_cast<int>(pile) == seat) continue;
      unknown |= piles[pile];
      deal.room[pile] = piles[pile].count();
      deal.allowed[pile] = ~(pile < barred.size() ? barred[pile] : Cards{});
      piles[pile] = {};
    }
    std::array<int, Cards::capacity> room{};
    std::size_t count = 0;
    unknown.for_each([&](int card) { room[count++] = card; });
    std::span<int> order(room.data(), count);
    random_.shuffle(order);
    for (const int card : order) {
      std::uint32_t tried = 0;
      if (!deal.put(card, random_, tried))
        throw std::logic_error("a pile holds a card that is barred from it");
    }
  }

 private:
  struct Deal {
    std::span<Cards> piles;
    std::array<int, max_piles> room{};
    std::array<Cards, max_piles> allowed{};

    // Each free slot is as likely. Where all that allow the card are full, another card gives way.
    bool put(int card, Random& random, std::uint32_t& tried) {
      int slots = 0;
      for (std::size_t at = 0; at < piles.size(); ++at) slots += slots_for(card, at);
      if (slots == 0) return displace_for(card, random, tried);
      auto slot = static_cast<int>(random.below(slots));
      std::size_t at = 0;
      while ((slot -= slots_for(card, at)) >= 0) ++at;
      piles[at].add(card);
      --room[at];
      return true;
    }

    int slots_for(int card, std::size_t at) const { return allowed[at].has(card) ? room[at] : 0; }

    bool displace_for(int card, Random& random, std::uint32_t& tried) {
      for (std::size_t at = 0; at < piles.size(); ++at) {
        if (!allowed[at].has(card) || ((tried >> at) & 1U) != 0) continue;
        tried |= 1U << at;
        for (Cards rest = piles[at]; rest.any();) {
          const int other = rest.nth(static_cast<int>(random.below(rest.count())));
          rest.remove(other);
          if (!put(other, random, tried)) continue;
          piles[at].remove(other);
          piles[at].add(card);
          return true;
        }
      }
      return false;
    }
  };

  Random random_;
};

}  // namespace parlor::cards
