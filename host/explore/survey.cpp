#include "explore/survey.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "session/view_json.hpp"
#include "variant/convert.hpp"
#include "variant/parameters.hpp"

namespace parlor::host {
namespace {

// In moves tried, so that every machine finds the same. A close look costs ten times as much.
constexpr std::size_t close_effort = 350'000;
constexpr std::size_t quick_effort = 1'500'000;
constexpr std::size_t longest_game = 3000;
constexpr std::size_t positions_a_count = 5;
// Sentences that name things of which the start knows nothing may be of countless kinds.
constexpr int most_kinds = 150;

Moment moment_of(const Session& session, const std::string& request) {
  Moment moment{.seed = session.seed(), .request = request};
  if (request.starts_with("setup ")) return {.request = request};
  for (std::size_t step = 0; step < session.steps().size(); ++step)
    moment.steps.push_back(session.name_of(step, session.rules().referee()));
  return moment;
}

}  // namespace

std::vector<Option> settings_of(const Variant& variant) {
  std::vector<Option> all = variant.module().about().options;
  for (Option& parameter : parameters_of(variant.options, variant.module())) {
    if (parameter.minimum > -type::max_parameter && parameter.maximum < type::max_parameter)
      all.push_back(std::move(parameter));
  }
  return all;
}

Survey::Survey(VariantPtr variant, std::uint64_t seed)
    : variant_(std::move(variant)),
      features_(variant_),
      random_(mix(seed, 1)),
      wanderer_(mix(seed, 2)),
      mistakes_(mix(seed, 3)) {
  for (const std::string& setting : extreme_settings(settings_of(*variant_)))
    moments_[Features::option(setting)];
  constexpr std::size_t most_games = 4000;
  while (effort_ < close_effort && games_ < most_games) wander(true);
  while (effort_ < close_effort + quick_effort && games_ < most_games) wander(false);
}

void Survey::wander(bool looks_closely) {
  // Small seeds read well, and most games need none.
  const Rules& rules = *variant_->rules;
  const bool needs_seed = rules.outline().secrets || rules.outline().seeded_start ||
                          rules.key(rules.start(1)) != rules.key(rules.start(2));
  const bool is_whole_game = !moments_.contains(Features::whole_game());
  Session session(variant_, needs_seed ? random_.below(10'000) : 0);
  wanderer_.begin_game();
  // In a long game, the end would get nearly all the attention.
  constexpr std::size_t opening = 80;
  const std::size_t longest = games_++ % 4 != 0 && looks_closely ? opening : longest_game;
  while (!session.is_over() && session.steps().size() < longest) {
    look_ahead(session, looks_closely);
    if (looks_closely) look_around(session);
    if (session.actor().is_chance()) {
      session.play(
          is_whole_game
              ? session.draw()
              : session.moves()[rules.draw(session.state(), session.moves().all(), random_)]);
    } else if (looks_closely) {
      std::vector<std::string> names;
      for (const Move move : session.moves())
        names.push_back(rules.name_move(session.state(), move, rules.referee()));
      try_refusals(session, mistakes_.lapsed(names));
      session.play(session.moves()[wanderer_.choose(names)]);
    } else {
      session.play(
          session.moves()[random_.below(static_cast<std::uint32_t>(session.moves().size()))]);
    }
    if (!looks_closely) {
      for (const Feature& feature : Features::of_step(session, session.steps().size() - 1))
        offer(feature, session);
    }
  }
  if (!session.is_over()) return;
  offer(features_.ending(session), session);
  offer(*of_attempt(session, "play pass"), session, "play pass");
  if (is_whole_game) offer(Features::whole_game(), session);
}

// Every move is tried, not only the one that the game goes on with.
void Survey::look_ahead(Session& session, bool looks_closely) {
  const Rules& rules = session.rules();
  constexpr std::size_t most_tried = 64;
  std::vector<Move> moves(session.moves().begin(), session.moves().end());
  for (; moves.size() > most_tried; moves.pop_back())
    moves[random_.below(static_cast<std::uint32_t>(moves.size()))] = moves.back();
  effort_ += moves.size() + 2;
  State next;
  for (const Move move : moves) {
    if (!looks_closely) {
      rules.play(next = session.state(), move);
      if (!rules.turn(next).actor.is_over()) continue;
    }
    session.play(move);
    for (const Feature& feature : of_last_step(session)) offer(feature, session);
    session.rewind(session.steps().size() - 1);
  }
}

void Survey::look_around(const Session& session) {
  const Rules& rules = session.rules();
  if (random_.below(8) == 0) try_refusals(session, mistakes_.at(session));
  if (!session.actor().is_seat()) return;
  sample_counts(session);
  // By then each seat has done something that another may not know of.
  if (session.turn() <= rules.seat_count()) return;
  offer(Features::view(rules, no_seat), session);
  if (rules.outline().seat_secrets) offer(Features::view(rules, session.actor().seat), session);
}

void Survey::try_refusals(const Session& session, const std::vector<std::string>& requests) {
  if (session.must_pass()) return;  // the move would be taken for the next seat's
  for (const std::string& request : requests) {
    ++effort_;
    if (const auto feature = of_attempt(session, request)) offer(*feature, session, request);
  }
}

// Each position is as likely to be kept as any other, so they come from many games.
void Survey::sample_counts(const Session& session) {
  const Feature feature = Features::move_counts(session);
  std::vector<Moment>& kept = moments_[feature];
  const std::size_t place = random_.below(++sightings_[feature]);
  if (kept.size() < positions_a_count) {
    kept.push_back(moment_of(session, {}));
  } else if (place < kept.size()) {
    kept[place] = moment_of(session, {});
  }
}

void Survey::offer(const Feature& feature, const Session& session, const std::string& request) {
  const auto found = moments_.find(feature);
  if (found == moments_.end()) {
    if (++kind_counts_[feature.sort] <= most_kinds)
      moments_[feature] = {moment_of(session, request)};
    return;
  }
  Moment& best = found->second.front();
  const std::size_t steps = request.starts_with("setup ") ? 0 : session.steps().size();
  if (std::pair(steps, request.size()) < std::pair(best.steps.size(), best.request.size()))
    best = moment_of(session, request);
}

std::vector<Feature> Survey::of_last_step(const Session& session) {
  if (session.steps().empty()) return {};
  const std::size_t last = session.steps().size() - 1;
  std::vector<Feature> found = Features::of_step(session, last);
  for (const Event& event : session.events_since(last, session.rules().referee()))
    found.push_back(features_.event(name_of(event.effect), event.words));
  if (session.is_over()) found.push_back(features_.ending(session));
  return found;
}

std::optional<Feature> Survey::of_attempt(const Session& session,
                                          const std::string& request) const {
  const std::string_view typed = std::string_view(request).substr(request.find(' ') + 1);
  try {
    request.starts_with("setup ") ? void(session.rules().parse_position(typed, 0))
                                  : void(session.parse(typed));
    return std::nullopt;
  } catch (const GameRefusal& refusal) {
    return features_.refusal(name_of(refusal.code()), refusal.what(), typed);
  } catch (const Error& error) {
    if (error.code() == Code::plugin_fault)
      throw Error(error.code(), error.what(), ", in the request ", quote(request));
    return features_.refusal(name_of(error.code()), std::nullopt, typed);
  }
}

std::optional<Session> Survey::replay(const Moment& moment) const {
  try {
    Session session(variant_, moment.seed, moment.position);
    for (const std::string& step : moment.steps) session.play(session.parse(step));
    return session;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::vector<Moment> Survey::short_moments(const Feature& feature) {
  std::vector<Moment> moments = moments_.at(feature);
  if (feature.sort == Feature::Sort::game || feature.sort == Feature::Sort::view) return moments;
  const Rules& rules = *variant_->rules;
  const auto position_after = [&](const Moment& moment) -> std::optional<std::string> {
    const std::optional<Session> session = replay(moment);
    if (!session || !rules.has_positions()) return std::nullopt;
    const std::string position = rules.position(session->state(), rules.referee());
    return position.find('"') == std::string::npos ? std::optional(position) : std::nullopt;
  };
  const auto shows = [&](const Moment& moment) {
    const std::optional<Session> session = replay(moment);
    if (!session) return false;
    if (!moment.request.empty())
      return !session->must_pass() && of_attempt(*session, moment.request) == feature;
    if (feature.sort == Feature::Sort::count)
      return session->actor().is_seat() && Features::move_counts(*session) == feature;
    return std::ranges::count(of_last_step(*session), feature) > 0;
  };
  for (Moment& moment : moments) {
    if (feature.sort != Feature::Sort::count) {
      moment = shrunk(moment, {shows, position_after});
      continue;
    }
    // These are to be varied, so only the way to them may be shorter.
    const Moment direct{.seed = moment.seed, .position = position_after(moment)};
    if (direct.position && direct.length() < moment.length() && shows(direct)) moment = direct;
  }
  return moments;
}

}  // namespace parlor::host
