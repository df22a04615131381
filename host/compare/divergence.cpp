#include "compare/divergence.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "compare/pair.hpp"
#include "explore/wanderer.hpp"

namespace parlor::host {
namespace {

constexpr std::uint64_t usual_positions = 30'000;
constexpr std::size_t most_steps = 3000;

std::vector<std::string> words_after_sign(const Lines& reply) {
  const std::vector<std::string_view> all = words(reply[0]);
  return all[0] == "=" ? std::vector<std::string>(all.begin() + 1, all.end())
                       : std::vector<std::string>();
}

struct Finding {
  Moment moment;
  Disagreement first;
};

class Hunt {
 public:
  Hunt(Side& a, Side& b, const CompareSettings& settings)
      : pair_(a, b, settings.ignored), settings_(settings), wanderer_(settings.seed) {}

  Compared run() {
    std::optional<Finding> found;
    while (!found && (settings_.games ? compared_.games < *settings_.games
                                      : compared_.positions < usual_positions))
      found = play_game(most_steps);
    if (!found) return compared_;
    Finding best = made_short(*found);
    // Another game may come to it sooner.
    constexpr std::size_t short_enough = 4;
    const std::uint64_t end = compared_.positions + (usual_positions / 10);
    for (int more = 0; more < 3 && best.moment.steps.size() > short_enough && !hangs(best) &&
                       compared_.positions < end;) {
      found = play_game(best.moment.steps.size());
      if (!found) continue;
      ++more;
      if (Finding other = made_short(*found); other.moment.length() < best.moment.length())
        best = std::move(other);
    }
    compared_.divergence = explained(best);
    return compared_;
  }

 private:
  static bool hangs(const Finding& found) {
    return std::ranges::any_of(std::array{&found.first.a, &found.first.b}, [](const Lines* reply) {
      return (*reply)[0].find("did not answer") != std::string::npos;
    });
  }

  // The first two are what the next move is chosen from.
  std::vector<Query> looks(bool are_all, const std::string& viewer = {}) const {
    std::vector<Query> queries{
        {"moves", "moves"}, {"result", "status"}, {"score", "score"}, {"position", "position"}};
    if (are_all)
      queries.insert(queries.end(),
                     {{"score", "ranks"}, {"board", "board", viewer}, {"view", "view", viewer}});
    if (are_all && !viewer.empty())
      queries.insert(queries.end(),
                     {{"events", "events", viewer}, {"position", "position", viewer}});
    queries.erase(
        std::remove_if(queries.begin() + 2, queries.end(),
                       [this](const Query& query) { return !pair_.compares(query.aspect); }),
        queries.end());
    return queries;
  }

  // One count sees a fault in any of thousands of positions. How wide the game gets must be known.
  Query count() const {
    constexpr double most_leaves = 250'000;
    const int depth =
        compared_.games == 1
            ? 1
            : static_cast<int>(std::log(most_leaves) / std::log(static_cast<double>(most_moves_)));
    return {"moves", cat("perft ", std::clamp(depth, 1, pair_.deepest_count()))};
  }

  std::optional<Finding> play_game(std::size_t longest) {
    Moment moment{.seed = settings_.seed + compared_.games++};
    wanderer_.begin_game();
    std::vector<Query> queries = looks(true);
    queries.push_back({"", "score"});
    Pair::Answers answers = pair_.ask(queries, &moment);
    if (answers.disagreements.empty()) learn_viewers(answers.of_a.back());
    for (std::size_t first = 0;; first = 1) {
      ++compared_.positions;
      if (!answers.disagreements.empty()) return finding(moment, answers.disagreements[0]);
      const std::vector<std::string> moves = words_after_sign(answers.of_a[first]);
      most_moves_ = std::max(most_moves_, moves.size());
      queries = moves.empty() ? looks(true) : std::vector<Query>();
      if (answers.of_a[first + 1][0].starts_with("= chance")) queries.push_back({"events", "roll"});
      if (pair_.compares("moves") && (moves.empty() || compared_.positions % 3 == 0))
        queries.push_back(count());
      if (!queries.empty()) answers = pair_.ask(queries);
      if (!answers.disagreements.empty()) return finding(moment, answers.disagreements[0]);
      if (moves.empty() || moment.steps.size() + 1 >= longest) return std::nullopt;

      constexpr std::uint64_t positions_a_view = 23;
      queries = looks(compared_.positions % positions_a_view == 0,
                      viewers_[compared_.positions / positions_a_view % viewers_.size()]);
      moment.steps.push_back(moves[wanderer_.choose(moves)]);
      queries.insert(queries.begin(), {"events", "play " + moment.steps.back()});
      answers = pair_.ask(queries);
    }
  }

  void learn_viewers(const Lines& scores) {
    viewers_ = {"", "public"};
    const std::vector<std::string> all = words_after_sign(scores);
    for (std::size_t at = 0; at < all.size(); at += 2) viewers_.push_back(all[at]);
  }

  Finding finding(Moment moment, const Disagreement& first) {
    if (first.query.request.starts_with("play ")) moment.steps.pop_back();
    if (!first.query.request.starts_with("perft ") || hangs({moment, first}))
      return {moment, first};
    // Follows the counts down to the position that is the cause.
    Moment below = moment;
    for (auto depth = parse_number(words(first.query.request)[1], "the depth"); depth > 0;
         --depth) {
      const auto counts = pair_.ask({{"moves", cat("divide ", depth)}}, &below).disagreements;
      if (counts.empty()) break;
      const auto line = std::ranges::mismatch(counts[0].a, counts[0].b).in1;
      if (line == counts[0].a.end() || line == counts[0].a.begin()) break;
      below.steps.emplace_back(words(*line)[0]);
      if (const auto there = pair_.ask(looks(false), &below);
          there.is_legal && !there.disagreements.empty())
        return {below, there.disagreements[0]};
    }
    return {moment, first};
  }

  Finding made_short(Finding found) {
    if (hangs(found)) return found;
    const Disagreement first = found.first;
    const auto shows = [&](const Moment& moment) {
      const Pair::Answers answers = pair_.ask({first.query}, &moment);
      return answers.is_legal && !answers.disagreements.empty() &&
             answers.disagreements[0].a[0][0] == first.a[0][0] &&
             answers.disagreements[0].b[0][0] == first.b[0][0];
    };
    const auto position_after = [&](const Moment& moment) -> std::optional<std::string> {
      const std::string line = pair_.ask({{"", "position"}}, &moment).of_a[0][0];
      return line.starts_with("= ") ? std::optional(line.substr(2)) : std::nullopt;
    };
    found.moment = shrunk(found.moment, {shows, position_after});
    if (shows({0, found.moment.position, found.moment.steps})) found.moment.seed = 0;
    return found;
  }

  Divergence explained(const Finding& found) {
    Divergence divergence{found.moment, {found.first}, {}};
    if (hangs(found)) return divergence;
    if (const auto again = pair_.ask({found.first.query}, &found.moment).disagreements;
        !again.empty())
      divergence.disagreements = again;
    divergence.board = pair_.ask({{"", "board"}}, &found.moment).of_a[0];
    if (is_fault(found.first.a) || is_fault(found.first.b)) return divergence;
    std::vector<Query> queries = looks(true);
    const bool is_move = found.first.query.request.starts_with("play ");
    if (is_move) queries.insert(queries.begin(), found.first.query);
    if (is_move && found.first.a[0][0] != found.first.b[0][0]) return divergence;
    for (Disagreement& other : pair_.ask(queries, &found.moment).disagreements) {
      // A view would repeat the rest.
      if (other.query.aspect != "view" && other.query.request != found.first.query.request)
        divergence.disagreements.push_back(std::move(other));
    }
    return divergence;
  }

  Pair pair_;
  const CompareSettings& settings_;
  Wanderer wanderer_;
  Compared compared_;
  std::vector<std::string> viewers_;
  std::size_t most_moves_ = 2;
};

}  // namespace

const std::vector<std::string>& aspects() {
  static const std::vector<std::string> all{"moves",    "result", "score", "events",
                                            "position", "board",  "view"};
  return all;
}

Compared compare_sides(Side& a, Side& b, const CompareSettings& settings) {
  return Hunt(a, b, settings).run();
}

}  // namespace parlor::host
