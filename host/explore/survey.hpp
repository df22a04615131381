// Searches seeded games for all that a variant can do.
#pragma once

#include <map>

#include "explore/features.hpp"
#include "explore/mistakes.hpp"
#include "explore/moment.hpp"
#include "explore/wanderer.hpp"

namespace parlor::host {

// The options whose ends are features: those of the game, and parameters that have both limits.
std::vector<Option> settings_of(const Variant& variant);

class Survey {
 public:
  // The same seed gives the same moments.
  Survey(VariantPtr variant, std::uint64_t seed);

  // An option has none. Move counts have several, and all others the shortest that was met.
  const std::map<Feature, std::vector<Moment>>& moments() const { return moments_; }

  // As short as they can be made.
  std::vector<Moment> short_moments(const Feature& feature);

  std::size_t game_count() const { return games_; }

 private:
  void wander(bool looks_closely);
  void look_ahead(Session& session, bool looks_closely);
  void look_around(const Session& session);
  void try_refusals(const Session& session, const std::vector<std::string>& requests);
  void sample_counts(const Session& session);
  void offer(const Feature& feature, const Session& session, const std::string& request = {});

  std::vector<Feature> of_last_step(const Session& session);
  std::optional<Feature> of_attempt(const Session& session, const std::string& request) const;
  std::optional<Session> replay(const Moment& moment) const;

  VariantPtr variant_;
  Features features_;
  Random random_;
  Wanderer wanderer_;
  Mistakes mistakes_;
  std::map<Feature, std::vector<Moment>> moments_;
  std::map<Feature::Sort, int> kind_counts_;
  std::map<Feature, std::uint32_t> sightings_;
  std::size_t games_ = 0;
  std::size_t effort_ = 0;  // moves tried
};

}  // namespace parlor::host
