#include "match/resume.hpp"

#include "base/text.hpp"
#include "match/match_file.hpp"

namespace parlor::host {
namespace {

std::optional<std::string> difference_today(const MatchHeading& match, const GameResult& game,
                                            const VariantPtr& variant) {
  Session session = start_of(game, variant);
  std::uint64_t choices = 0;
  for (const std::string_view move : words(game.moves)) {
    choices += session.actor().is_seat() ? session.moves().size() : 0;
    try {
      session.play(session.parse(move));
    } catch (const Error& error) {
      if (error.code() == Code::plugin_fault) throw;
      return cat("at its move ", session.steps().size() + 1, ", ", error.what());
    }
  }
  const Result result = result_in(match, session);
  const bool was_stopped = game.is_stopped;
  if (session.is_over() == was_stopped)
    return was_stopped ? "it is over now" : "it is not over now";
  if (!was_stopped && result.ranks != game.result.ranks) return "it ends with other ranks";
  if (result.scores != game.result.scores) return "it ends with other scores";
  if (choices != game.choices) return "other moves were on offer";
  return std::nullopt;
}

}  // namespace

void resume_match(const fs::path& file, const VariantPtr& variant, const MatchRun& slice,
                  bool keeps_opening, std::span<Tally> tallies) {
  bool is_first = true;
  read_results(file, [&](const MatchHeading& stored, const GameResult& game) {
    for (Tally& tally : std::exchange(is_first, false) ? tallies : std::span<Tally>()) {
      MatchHeading& match = tally.heading;
      // A fingerprint of one part mixes the options with all else, so only the games can tell.
      const std::vector<std::string_view> parts = split(stored.fingerprint, '-');
      if (parts.size() == 1 || parts[0] == split(match.fingerprint, '-')[0])
        match.fingerprint = stored.fingerprint;
      // The first release had no models, and its matches go on with today's bots.
      if (stored.models.empty() && parts.size() == 1) match.models.clear();
      if (!keeps_opening) match.opening = stored.opening;
    }
    const auto paired = std::ranges::find_if(
        tallies, [&](const Tally& one) { return one.heading.pairing == stored.pairing; });
    Tally& tally = paired == tallies.end() ? tallies.front() : *paired;
    require_same_match(stored, tally.heading);
    if (const auto difference = difference_today(tally.heading, game, variant)) {
      throw Error(Code::bad_argument,
                  "this game was played by other rules than today's: ", *difference,
                  "; give --out another file");
    }
    if (game.number >= slice.first && game.number < slice.end) tally.add(game);
  });
}

}  // namespace parlor::host
