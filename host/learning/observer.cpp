#include "learning/observer.hpp"

namespace parlor::host {
namespace {

using Octet = std::array<std::uint8_t, 8>;

constexpr auto bytes_of_bits = [] {
  std::array<Octet, 256> all{};
  for (std::size_t bits = 0; bits < all.size(); ++bits) {
    for (std::size_t bit = 0; bit < 8; ++bit) all[bits][bit] = (bits >> bit) & 1;
  }
  return all;
}();

// `words` has one to spare.
std::uint8_t* spread(const std::uint64_t* words, std::size_t first, std::size_t length,
                     std::uint8_t* out) {
  for (; length > 0; first += 64) {
    const std::size_t shift = first % 64;
    std::uint64_t bits =
        (words[first / 64] >> shift) | (words[(first / 64) + 1] << 1 << (63 - shift));
    std::size_t part = std::min<std::size_t>(length, 64);
    length -= part;
    for (; part >= 8; part -= 8, bits >>= 8, out += 8)
      std::memcpy(out, bytes_of_bits[bits & 0xFF].data(), 8);
    for (; part > 0; --part, bits >>= 1) *out++ = bits & 1;
  }
  return out;
}

}  // namespace

Observer::Observer(const Rules& rules) : rules_(&rules), senses_(rules) {
  const FeatureLayout& layout = senses_.layout();
  board_ = layout.grid.area() > 0 ? layout.grid : Grid(layout.sites, layout.planes > 0 ? 1 : 0);
  for (int plane = 0; plane < layout.planes; ++plane) {
    for (int rank = 0; rank < board_.height(); ++rank)
      add_stretch((plane * layout.sites) + board_.square({0, rank}), board_.width());
  }
  add_stretch(static_cast<std::size_t>(layout.planes) * layout.sites, layout.extras);
  size_ += rules.seat_count() + 1;
}

void Observer::add_stretch(std::size_t first, std::size_t length) {
  if (stretches_.empty() || stretches_.back().first + stretches_.back().length != first)
    stretches_.push_back({first, 0});
  stretches_.back().length += length;
  size_ += length;
}

// Each imagined state depends only on what the seat knows, so no secret can show. What all of them
// share is nearly always known, and the rest would only mislead.
void Observer::read_known(const State& state, int seat, Room& room) const {
  constexpr int imagined_states = 16;
  room.imagined_words.resize(senses_.word_count());
  std::ranges::fill(room.words, ~std::uint64_t{0});
  for (int deal = 0; deal < imagined_states; ++deal) {
    room.imagined = state;
    rules_->redraw(room.imagined, seat, mix(deal, 0));
    senses_.read(*rules_, room.imagined, seat, room.imagined_words);
    for (std::size_t i = 0; i < senses_.word_count(); ++i) room.words[i] &= room.imagined_words[i];
  }
}

void Observer::write(const State& state, Actor actor, int seat, Room& room,
                     std::uint8_t* row) const {
  room.words.resize(senses_.word_count() + 1);
  if (rules_->outline().secrets) {
    read_known(state, seat, room);
  } else {
    senses_.read(*rules_, state, seat, std::span(room.words).first(senses_.word_count()));
  }
  for (const auto& [first, length] : stretches_)
    row = spread(room.words.data(), first, length, row);
  for (int other = 0; other < rules_->seat_count(); ++other) *row++ = other == seat ? 1 : 0;
  *row = actor.is_seat() && actor.seat == seat ? 1 : 0;
}

}  // namespace parlor::host
