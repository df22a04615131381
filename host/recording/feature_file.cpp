#include "recording/feature_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "recording/script.hpp"
#include "variant/convert.hpp"

namespace parlor::host {
namespace {

using Sort = Feature::Sort;

// A suite must run in a moment, even for a module that was built without the optimiser.
constexpr std::uint64_t leaves_of_a_count = 100'000;
constexpr std::uint64_t leaves_in_passing = 10'000;

class FeatureScript {
 public:
  FeatureScript(const Library& library, const Subject& subject, const Feature& feature)
      : script_(library, comment_for(feature)),
        subject_(subject),
        variant_(subject.load(library)) {}

  // The dice come from the seed here, which pins how they are drawn.
  void whole_game(const Moment& moment) {
    script_.open(subject_.opening(moment.seed));
    std::vector<std::string> moves;
    Session session(variant_, moment.seed);
    for (const std::string& step : moment.steps) {
      if (session.actor().is_seat()) moves.push_back(step);
      session.play(session.parse(step));
    }
    script_.require("board");
    constexpr std::size_t parts = 4;
    for (std::size_t part = 0; part < parts; ++part) {
      const std::size_t first = moves.size() * part / parts;
      script_.lead(std::span(moves).subspan(first, (moves.size() * (part + 1) / parts) - first));
      pin_result();
    }
  }

  void counts(const Moment& moment) {
    set(moment, moment.steps.size());
    constexpr std::size_t most_listed = 40;
    if (script_.session().moves().size() <= most_listed) script_.require("moves");
    script_.pin_perft(leaves_of_a_count);
  }

  void last_step(const Moment& moment) {
    set(moment, moment.steps.size() - 1);
    script_.require("play " + moment.steps.back());
    pin_result();
    script_.pin_perft(leaves_in_passing);
  }

  void refusal(const Moment& moment) {
    set(moment, moment.steps.size());
    script_.pin(moment.request);
  }

  void view(const Moment& moment, bool is_public) {
    set(moment, moment.steps.size());
    const Session& session = script_.session();
    if (session.rules().outline().secrets) {
      script_.require("as " +
                      (is_public ? "public" : session.rules().seat_name(session.actor().seat)));
      for (const char* request : {"events", "history", "moves"}) script_.pin(request);
      if (session.rules().has_positions()) script_.require("position");
    }
    script_.require("board");
    // The board's sites are long to read, and the same for all.
    is_public ? script_.require("view") : script_.pin_view({"seats", "tokens", "panels", "moves"});
  }

  // A short game at the end of the range, and the refusal just past it.
  void option(const std::string& setting, const Library& library) {
    if (!Protocol(library).answer(subject_.opening(0, {setting})).value_or(Reply{}).failed) {
      script_.open(subject_.opening(0, {setting}));
      script_.pin_perft(leaves_in_passing);
      sample_game();
    } else {
      script_.pin(subject_.opening(0, {setting}));
    }
    for (const Option& option : settings_of(*variant_)) {
      if (option.type != Option::Type::integer) continue;
      for (const auto& [end, past] :
           {std::pair(option.minimum, -1), std::pair(option.maximum, 1)}) {
        if (setting == cat(option.name, '=', end) && end != INT64_MIN && end != INT64_MAX)
          script_.pin(subject_.opening(0, {cat(option.name, '=', end + past)}));
      }
    }
  }

  const std::string& text() const { return script_.text(); }

 private:
  void set(const Moment& moment, std::size_t steps) {
    // A `setup` keeps the seed and the viewer.
    if (!moment.position || seed_ != moment.seed) {
      script_.open(variant_->rules->outline().chance
                       ? subject_.opening(moment.seed, {"chance=manual"})
                       : subject_.opening(moment.seed));
    }
    seed_ = moment.seed;
    if (moment.position) script_.require("setup " + *moment.position);
    script_.lead(std::span(moment.steps).first(steps));
  }

  void pin_result() {
    script_.pin_state();
    script_.require("status");
    script_.require("score");
    if (script_.session().is_over() || script_.session().rules().seat_count() > 2)
      script_.require("ranks");
    if (script_.session().is_over() && !script_.session().shows_all()) {
      for (const char* request : {"as public", "board", "as referee"}) script_.require(request);
    }
  }

  // The opening of a random game. A large board fills only later, so it then skips ahead.
  void sample_game() {
    constexpr std::size_t opening = 40;
    constexpr std::size_t longest = 3000;
    Session session = script_.session();
    const Rules& rules = session.rules();
    Random random(0);
    std::vector<std::string> moves;
    std::vector<std::string> positions;
    while (!session.is_over() && moves.size() < (rules.has_positions() ? longest : 10 * opening)) {
      if (rules.has_positions())
        positions.push_back(rules.position(session.state(), rules.referee()));
      const auto named = session.named_moves();
      const auto& [name, move] = named[random.below(static_cast<std::uint32_t>(named.size()))];
      moves.push_back(name);
      session.play(move);
      session.settle();
    }
    const std::size_t led = positions.empty() ? moves.size() : std::min(moves.size(), opening);
    script_.lead(std::span(moves).first(led));
    pin_result();
    script_.pin_perft(leaves_of_a_count);
    for (const std::size_t later : {moves.size() / 2, moves.size() * 7 / 8}) {
      if (later <= led) continue;
      script_.require("setup " + as_argument(positions[later]));
      script_.pin_perft(leaves_of_a_count);
    }
  }

  Script script_;
  const Subject& subject_;
  VariantPtr variant_;
  std::optional<std::uint64_t> seed_;
};

}  // namespace

std::string comment_for(const Feature& feature) { return cat("Pins ", feature.text, '.'); }

std::string file_name_for(const Feature& feature) {
  std::string letters = lower(feature.text);
  for (char& c : letters) c = is_letter(c) || is_digit(c) ? c : ' ';
  std::vector<std::string_view> kept;
  for (const std::string_view word : words(letters)) {
    constexpr std::size_t longest = 60;
    if (join(kept, "-").size() + word.size() > longest) break;
    if (word != "the" && word != "a" && word != "s") kept.push_back(word);
  }
  return join(kept, "-");
}

std::string record_feature(const Library& library, const Subject& subject, Survey& survey,
                           const Feature& feature) {
  FeatureScript script(library, subject, feature);
  if (feature.sort == Sort::option)
    script.option(feature.text.substr(Features::option("").text.size()), library);
  for (const Moment& moment : survey.short_moments(feature)) {
    switch (feature.sort) {
      case Sort::game:
        script.whole_game(moment);
        break;
      case Sort::count:
        script.counts(moment);
        break;
      case Sort::refusal:
        script.refusal(moment);
        break;
      case Sort::view:
        script.view(moment, feature == Features::view(*subject.load(library)->rules, no_seat));
        break;
      default:
        script.last_step(moment);
    }
  }
  return script.text();
}

}  // namespace parlor::host
