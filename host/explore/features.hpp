// The things that a game can do, each of which a test may pin.
#pragma once

#include <compare>
#include <optional>

#include "explore/kinds.hpp"

namespace parlor::host {

struct Feature {
  // In the order in which a suite takes them up, since a file may pin later ones on its way.
  enum class Sort { game, count, option, ending, turn, chance, event, refusal, view };

  Sort sort;
  std::string text;  // as in "Pins TEXT."

  friend auto operator<=>(const Feature&, const Feature&) = default;
};

// Says which features a moment of a game shows. The search and the measure of a suite both ask it.
class Features {
 public:
  explicit Features(const VariantPtr& variant) : kinds_(variant) {}

  static Feature whole_game() { return {Feature::Sort::game, "a whole game from the start"}; }
  static Feature option(std::string_view setting);
  static Feature view(const Rules& rules, int seat);
  // By how many moves there are, and whether the seat is under threat.
  static Feature move_counts(const Session& session);

  // A pass, a double turn or an outcome of chance, if that step is one.
  static std::vector<Feature> of_step(const Session& session, std::size_t step);

  Feature event(std::string_view effect, const std::string& words);
  Feature ending(const Session& session) const;
  // One in the host's own words is known by its code alone.
  Feature refusal(std::string_view code, std::optional<std::string_view> games_words,
                  std::string_view typed) const;

 private:
  Kinds kinds_;
};

}  // namespace parlor::host
