#include "recording/suite.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/writing.hpp"
#include "recording/coverage.hpp"
#include "recording/feature_file.hpp"
#include "recording/recorder.hpp"
#include "recording/witness.hpp"

namespace parlor::host {
namespace {

// The rare come first, since their files pin common ones on the way.
std::vector<Feature> in_order(const Survey& survey) {
  std::vector<Feature> features;
  for (const auto& entry : survey.moments()) features.push_back(entry.first);
  const auto rank = [&](const Feature& feature) {
    const std::vector<Moment>& moments = survey.moments().at(feature);
    return std::pair(feature.sort,
                     feature.sort == Feature::Sort::event ? -std::ssize(moments[0].steps) : 0);
  };
  std::ranges::stable_sort(features, {}, rank);
  return features;
}

fs::path unused_file(const std::string& stem) {
  fs::path file = stem + ".golden";
  for (int number = 2; is_entry(file); ++number) file = cat(stem, '-', number, ".golden");
  return file;
}

std::string first_comment(const std::string& text) {
  return text.starts_with("# ") ? std::string(trim(text.substr(2, text.find('\n') - 2))) : "";
}

}  // namespace

RecordedSuite record_suite(const fs::path& folder, const Subject& subject,
                           const Folders& from_flags, std::uint64_t seed) {
  Coverage coverage(from_flags);
  for (const GoldenCase& golden : find_cases({folder})) coverage.add(golden, {});
  const TestSite site(folder, from_flags);
  std::set<Feature> pinned = coverage.pinned_of(subject);
  const VariantPtr variant = subject.load(site.library());
  Survey survey(variant, seed);
  RecordedSuite suite{.feature_count = survey.moments().size(), .game_count = survey.game_count()};
  for (const Feature& feature : in_order(survey)) {
    if (pinned.contains(feature)) continue;
    const std::string text = record_feature(site.library(), subject, survey, feature);
    const fs::path file = unused_file(cat(variant->name, '-', file_name_for(feature)));
    write_file(file, text, never_replace);
    suite.files.push_back(folder / file);
    for (PinnedGame& game : games_pinned_by(Transcript(text, file).exchanges(), site.library())) {
      // Counts from several positions get a file of their own.
      std::erase_if(game.features, [&](const Feature& other) {
        return other.sort == Feature::Sort::count && feature.sort < other.sort;
      });
      if (is_game_of(game.subject, subject)) pinned.merge(game.features);
    }
  }
  return suite;
}

bool Rerecorder::can_record(const GoldenCase& golden) {
  if (!golden.suite.empty()) return false;
  const std::string comment = first_comment(read_text(golden.file, limits::golden_file));
  return comment.starts_with("Pins ") || comment == random_game_comment;
}

fs::path Rerecorder::record(const GoldenCase& golden) {
  Pin pin(golden.file, "the output");
  const std::string comment = first_comment(pin.expected);
  const std::string opening = read_transcript(golden.file).exchanges().at(0).request;
  if (std::ranges::any_of(lines_of(pin.expected.substr(1)),
                          [](std::string_view line) { return line.starts_with('#'); }))
    throw Error(Code::io, "it has comments that would be lost");
  Subject subject = Subject::of(opening);
  std::erase_if(subject.settings, [&](const std::string& setting) {
    return comment == comment_for(Features::option(setting));
  });
  {
    const TestSite site(golden.folder(), from_flags_);
    if (comment == random_game_comment) {
      const std::size_t seed = opening.rfind(" seed=");
      pin.actual = record_random_game(
          site.library(), subject,
          seed == std::string::npos
              ? 0
              : parse_number(words(std::string_view(opening).substr(seed + 6)).at(0), "the seed"));
    } else {
      Survey& survey =
          surveys_.try_emplace({fs::current_path(), subject}, subject.load(site.library()), 0)
              .first->second;
      const auto found = std::ranges::find(
          survey.moments(), comment, [](const auto& entry) { return comment_for(entry.first); });
      if (found == survey.moments().end())
        throw Error(Code::unsupported,
                    "no game shows what it pinned any more; if that is right, delete the file");
      pin.actual = record_feature(site.library(), subject, survey, found->first);
    }
  }
  // With its own suffix, the copy would be a case too.
  fs::path kept =
      keep_copy(golden.file.string() + ".old", read_bytes(golden.file, limits::golden_file),
                Folders::find(from_flags_).previous());
  pin.update();
  return kept;
}

}  // namespace parlor::host
