#include "model/senses.hpp"

namespace parlor::host {

Senses::Senses(const Rules& rules) : seat_count_(rules.seat_count()) {
  if (std::optional<FeatureLayout> own = rules.feature_layout()) {
    layout_ = std::move(*own);
  } else {
    reads_bytes_ = true;
    layout_.extras =
        static_cast<int>(std::min<std::size_t>(64 * rules.start(0).size(), PARLOR_MAX_FEATURES));
  }
  word_count_ = words_for((layout_.planes * layout_.sites) + layout_.extras);
}

// A byte may be eight squares of a bitboard, or a small number. So its word has its bits, and then
// one for each small value. The bytes of a very large state share words.
void Senses::read_bytes_of(const State& state, std::span<std::uint64_t> words) {
  std::size_t word = 0;
  for (const std::uint8_t byte :
       std::span(static_cast<const std::uint8_t*>(state.data()), state.size())) {
    words[word] |= byte | (byte > 0 && byte <= 56 ? std::uint64_t{128} << byte : 0);
    word = word + 1 < words.size() ? word + 1 : 0;
  }
}

std::uint32_t Senses::input_of(std::size_t feature, int seat, std::size_t symmetry) const {
  const std::size_t sites = layout_.sites;
  if (feature < layout_.planes * sites) {
    std::size_t site = feature % sites;
    feature -= site;
    if (symmetry > 0) site = layout_.symmetries[symmetry - 1][site];
    feature += layout_.frames.empty() ? site : layout_.frames[seat][site];
  }
  return static_cast<std::uint32_t>(feature +
                                    (layout_.frames.empty() ? seat * feature_count() : 0));
}

}  // namespace parlor::host
