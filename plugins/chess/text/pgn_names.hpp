// What other programs write in the tag Variant, where that is not the variant's name.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include <parlor/text.hpp>

namespace parlor::chess {

struct PgnName {
  std::string_view variant;
  std::string_view tag;
};

// The first tag of a variant is the one to write: that of Lichess.
inline constexpr std::array<PgnName, 25> pgn_names{{
    {"chess", "Standard"},
    {"chess", ""},
    {"chess", "Normal"},
    {"chess", "Classical"},
    {"chess", "From Position"},
    {"chess960", "Chess960"},
    {"chess960", "960"},
    {"chess960", "Fischerandom"},
    {"chess960", "Fischer Random"},
    {"chess960", "Fischer Random Chess"},
    {"chess960", "Freestyle"},
    {"crazyhouse", "Crazyhouse"},
    {"atomic", "Atomic"},
    {"antichess", "Antichess"},
    {"horde", "Horde"},
    {"kingofthehill", "King of the Hill"},
    {"kingofthehill", "KotH"},
    {"racingkings", "Racing Kings"},
    {"3check", "Three-check"},
    {"3check", "3-check"},
    {"3check", "Three Checks"},
    {"seirawan", "Seirawan"},
    {"seirawan", "S-Chess"},
    {"duck", "Duck"},
    {"duck", "Duck Chess"},
}};

inline std::string variant_of_tag(std::string_view tag) {
  const auto bare = [](std::string_view name) {
    std::string text = lower(name);
    std::erase_if(text, [](char c) { return is_space(c) || c == '-' || c == '?'; });
    return text;
  };
  const std::string wanted = bare(tag);
  const auto* known = std::ranges::find_if(
      pgn_names, [&](const PgnName& name) { return bare(name.tag) == wanted; });
  return std::string(known == pgn_names.end() ? tag : known->variant);
}

inline std::string tag_of_variant(std::string variant) {
  const auto* known = std::ranges::find(pgn_names, variant, &PgnName::variant);
  if (known != pgn_names.end() && variant != "chess") return std::string(known->tag);
  std::erase(variant, '-');  // as other programs spell names
  return variant;
}

}  // namespace parlor::chess
