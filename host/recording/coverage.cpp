#include "recording/coverage.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "explore/survey.hpp"
#include "variant/variant_file.hpp"

namespace parlor::host {
namespace {

std::string identity_of(const std::string& variant) {
  return looks_like_path(variant) ? fs::weakly_canonical(fs::absolute(variant)).string()
                                  : lower(variant);
}

std::vector<Exchange> exchanges_of_suite_case(const GoldenCase& golden,
                                              const GoldenSettings& settings) {
  const std::vector<std::string> arguments = suite_arguments(golden.suite, settings);
  if (arguments[0] != "pipe" || !is_file(golden.beside("outputs"))) return {};
  std::vector<Exchange> exchanges;
  if (arguments.size() > 1 && !arguments[1].starts_with('-')) {
    Subject subject{arguments[1]};
    std::uint64_t seed = 0;
    for (std::size_t at = 2; at + 1 < arguments.size(); ++at) {
      if (arguments[at] == "--set") subject.settings.push_back(arguments[at + 1]);
      if (arguments[at] == "--position")
        subject.settings.push_back("position=" + arguments[at + 1]);
      if (arguments[at] == "--seed") seed = parse_number(arguments[at + 1], "--seed");
    }
    exchanges.push_back({subject.opening(seed), 0, {"="}});
  }
  const std::vector<Lines> replies =
      replies_in(read_text(golden.beside("outputs"), limits::golden_file) + "\n\n");
  auto reply = replies.begin();
  const std::string input = read_text(golden.file, limits::golden_file);
  for (const std::string_view line : lines_of(input)) {
    if (!trim(line).empty() && !trim(line).starts_with('#') && reply != replies.end())
      exchanges.push_back({std::string(trim(line)), 0, *reply++});
  }
  return exchanges;
}

bool has_settings(const std::vector<std::string>& settings,
                  const std::vector<std::string>& wanted) {
  const auto lacks = [&](const std::string& setting) {
    return std::ranges::count(settings, setting) == 0;
  };
  return std::ranges::none_of(wanted, lacks);
}

// The end of a range is pinned by a game that sets it in place of the subject's own value.
void add_features(std::set<Feature>& pinned, const std::set<Feature>& features,
                  bool has_same_settings) {
  for (const Feature& feature : features) {
    if (has_same_settings || feature.sort == Feature::Sort::option) pinned.insert(feature);
  }
}

}  // namespace

bool is_game_of(const Subject& game, const Subject& subject) {
  return identity_of(game.variant) == identity_of(subject.variant) &&
         has_settings(game.settings, subject.settings);
}

void Coverage::add(const GoldenCase& golden, const GoldenSettings& settings) {
  if (!golden.fault.empty()) return;
  const std::vector<Exchange> exchanges = golden.suite.empty()
                                              ? read_transcript(golden.file).exchanges()
                                              : exchanges_of_suite_case(golden, settings);
  const TestSite site(golden.folder(), from_flags_);
  for (PinnedGame& game : games_pinned_by(exchanges, site.library())) {
    Played& played = variants_[identity_of(game.subject.variant)];
    played.folder = fs::current_path();
    ++played.games;
    for (const std::string& setting : game.subject.settings) ++played.setting_counts[setting];
    played.by_settings[game.subject.settings].merge(game.features);
  }
}

std::set<Feature> Coverage::pinned_of(const Subject& subject) const {
  std::set<Feature> pinned;
  const auto played = variants_.find(identity_of(subject.variant));
  if (played == variants_.end()) return pinned;
  for (const auto& [settings, features] : played->second.by_settings)
    add_features(pinned, features, has_settings(settings, subject.settings));
  return pinned;
}

Coverage::Report Coverage::report() const {
  Report report;
  const fs::path here = fs::current_path();
  for (const auto& [name, played] : variants_) {
    // What most of its games set is part of the variant under test.
    Subject subject{name};
    for (const auto& [setting, count] : played.setting_counts) {
      if (2 * count > played.games) subject.settings.push_back(setting);
    }
    const TestSite site(played.folder, from_flags_);
    VariantPtr variant;
    try {
      variant = subject.load(site.library());
    } catch (const Error&) {
      continue;  // the files pin that it is refused
    }
    const Survey survey(variant, 0);
    const std::set<Feature> pinned = pinned_of(subject);
    std::string gaps;
    std::size_t missing = 0;
    for (const auto& [feature, moments] : survey.moments()) {
      if (pinned.contains(feature)) continue;
      gaps += cat("  ", printable(feature.text), '\n');
      ++missing;
    }
    if (looks_like_path(name)) subject.variant = fs::path(name).lexically_proximate(here);
    const std::size_t all = survey.moments().size();
    report.text += cat(printable(shortened(subject.text(), 100)), ": ", all - missing, " of ", all,
                       " features are pinned", missing == 0 ? "\n" : ". These are not:\n", gaps);
    report.missing += missing;
  }
  return report;
}

}  // namespace parlor::host
