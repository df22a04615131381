// The usual pack of 52 playing cards: sets of them, their names and their looks. dealer.hpp deals.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "parlor/bits.hpp"
#include "parlor/dealer.hpp"
#include "parlor/text.hpp"
#include "parlor/view.hpp"

namespace parlor::cards {

// From 0 to 51. It serves as a Move, and within a suit a higher number is a higher card.
using Card = int;

// Black and red take turns, as they do in a sorted hand.
enum Suit : std::uint8_t { diamonds, clubs, hearts, spades };

// The ranks below these are their numbers, from 2.
enum Rank : std::uint8_t { jack = 11, queen, king, ace };

inline constexpr int suit_size = 13;
inline constexpr Cards pack{(std::uint64_t{1} << (4 * suit_size)) - 1};

constexpr Card card_of(int rank, Suit suit) { return (suit * suit_size) + rank - 2; }
constexpr Suit suit_of(Card card) { return static_cast<Suit>(card / suit_size); }
constexpr int rank_of(Card card) { return (card % suit_size) + 2; }

constexpr Cards all_of_suit(Suit suit) { return {std::uint64_t{0x1FFF} << (suit * suit_size)}; }
constexpr Cards all_of_rank(int rank) { return {std::uint64_t{0x8004002001} << (rank - 2)}; }

// "QS", and "TH" for the ten of hearts.
inline std::string name_of(Card card) {
  return cat("23456789TJQKA"[rank_of(card) - 2], "DCHS"[suit_of(card)]);
}

// "Q♠", "10♥".
inline std::string face_of(Card card) {
  constexpr std::array signs{"♦", "♣", "♥", "♠"};
  return cat(rank_of(card) == 10 ? "10" : name_of(card).substr(0, 1), signs.at(suit_of(card)));
}

inline std::string suit_name(Suit suit) {
  return std::array{"diamonds", "clubs", "hearts", "spades"}.at(suit);
}

// "queen of spades".
inline std::string label_of(Card card) {
  constexpr std::array courts{"jack", "queen", "king", "ace"};
  const int rank = rank_of(card);
  return cat(rank < jack ? cat(rank) : courts.at(rank - jack), " of ", suit_name(suit_of(card)));
}

// Reads a name or a face, in any letter case, and 10 for T. Anything else is a Refusal.
inline Card parse_card(std::string_view text) {
  std::string wanted = lower(text);
  if (wanted.size() == 3 && wanted.starts_with("10")) wanted.replace(0, 2, "t");
  for (const Card card : pack) {
    if (wanted == lower(name_of(card)) || wanted == lower(face_of(card))) return card;
  }
  throw Refusal(text, " is no card; write a rank and a suit, as in QS or 10H");
}

// On a site or in a panel. Its id is its name, so Pick::token(name_of(card)) picks it.
inline Token face_up(Card card, std::string site, int seat = no_seat) {
  const bool is_red = suit_of(card) == diamonds || suit_of(card) == hearts;
  return {.site = std::move(site),
          .seat = seat,
          .look = Look::card,
          .id = name_of(card),
          .glyph = face_of(card),
          .letter = name_of(card),
          .label = label_of(card),
          .ink = is_red ? Colour{0xC8102E} : Colour{0x161616}};
}

// One card or a pile of them.
inline Token face_down(std::string site, int count = 1, int seat = no_seat) {
  return {.site = std::move(site), .seat = seat, .look = Look::card, .count = count};
}

// A seat's hand: face up and sorted if the viewer may see it, and else a pile that lies face down.
inline void add_hand(View& view, const Viewer& viewer, int seat, std::string title, Cards hand) {
  const std::string panel = cat("hand", seat);
  view.panels.push_back({.name = panel, .title = std::move(title), .seat = seat});
  if (viewer.knows_secrets_of(seat)) {
    for (const Card card : hand) view.tokens.push_back(face_up(card, panel, seat));
  } else if (hand.any()) {
    view.tokens.push_back(face_down(panel, hand.count(), seat));
  }
}

}  // namespace parlor::cards
