#include "conformance/leaks.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"

namespace parlor::host {
namespace {

// Tells views apart. It is many times quicker than their JSON.
std::string view_text(const View& view) {
  std::string text;
  const auto add = [&text](const auto&... parts) { ((text += cat(parts), text += '|'), ...); };
  const auto fine = [](double length) { return static_cast<int>(1000 * length); };
  for (const Site& site : view.sites) {
    add(site.name, fine(site.x), fine(site.y), site.tint, site.mark.glyph, site.mark.letter,
        site.mark.label, site.alert);
  }
  for (const Token& token : view.tokens) {
    add(token.site, token.seat, static_cast<int>(token.look), token.count, token.id, token.glyph,
        token.letter, token.label, token.facing, token.ink);
  }
  for (const View::Line& line : view.lines)
    add(fine(line.x1), fine(line.y1), fine(line.x2), fine(line.y2));
  for (const Panel& panel : view.panels) add(panel.name, panel.title, panel.text);
  for (const Label& label : view.labels) add(label.text);
  return text;
}

// One way in which a move may have gone, and what the viewer is told of it.
struct Course {
  Course(const Rules& rules, const State& before, Move move, const Viewer& viewer)
      : after(before),
        name(cat(rules.name_move(before, move, viewer), ' ',
                 rules.name_move(before, move, viewer, Style::display))) {
    rules.play(after, move);
    for (const Event& event : rules.events(before, move, viewer)) {
      events += cat(events.empty() ? "" : ". ", event.words);
      details +=
          cat(static_cast<int>(event.effect), ' ', event.seat, ' ', join(event.sites, " "), '\n');
      reveals = reveals || event.effect == Effect::reveal;
    }
  }

  State after;
  std::string name;
  std::string events;
  std::string details;  // their effects, seats and sites
  bool reveals = false;
};

class MoveTest {
 public:
  MoveTest(const Rules& rules, const State& before, Move move, int seat, Random& random)
      : rules_(rules),
        before_(before),
        move_(move),
        viewer_(rules.viewer(seat)),
        random_(random),
        real_(rules, before, move, viewer_) {}

  std::optional<std::string> run() {
    if (real_.reveals || rules_.turn(real_.after).actor.is_over()) return std::nullopt;
    known_ = knowledge_of(real_.after);
    const bool is_own_secret = hides_itself();
    constexpr int deals = 3;
    for (int deal = 0; deal < deals; ++deal) {
      const State other = deal == 0 ? before_ : redrawn(before_);
      rules_.turn(other, moves_);
      const bool is_listed = moves_.contains(move_);
      std::vector<Move> tried(moves_.begin(), moves_.end());
      random_.shuffle(tried);
      tried.resize(is_listed && !is_own_secret ? 0 : std::min<std::size_t>(tried.size(), 8));
      if (is_listed && deal > 0) tried.push_back(move_);
      for (const Move move : tried) {
        if (auto leak = compare(Course(rules_, other, move, viewer_))) return leak;
      }
    }
    return std::nullopt;
  }

 private:
  State redrawn(State state) {
    rules_.redraw(state, viewer_.seat, random_.next());
    return state;
  }

  std::string truth_of(const State& state) const {
    return all_shown(rules_, state, rules_.referee()) + cat(rules_.key(state));
  }

  // Equal for states that the viewer cannot tell apart.
  std::string knowledge_of(State state) const {
    rules_.redraw(state, viewer_.seat, 0);
    return truth_of(state);
  }

  // Whether to know the move is to know a secret. That is not so of a move that is made in the open
  // and only stirs the secrets, as shuffling does: it may lead to any of them.
  bool hides_itself() {
    if (rules_.turn(before_).actor.is_chance() ||
        rules_.name_move(before_, move_, viewer_) !=
            rules_.name_move(before_, move_, rules_.referee()))
      return true;
    constexpr std::size_t deals = 48;
    std::set<std::uint64_t> by_this_move;
    for (std::size_t deal = 0; deal < deals; ++deal) {
      State other = redrawn(before_);
      rules_.turn(other, moves_);
      if (!moves_.contains(move_)) return true;
      rules_.play(other, move_);
      by_this_move.insert(rules_.key(other));
      if (by_this_move.size() > deals / 8) return false;  // too many to have seen them all
    }
    for (int deal = 0; deal < 8; ++deal) {
      if (!by_this_move.contains(rules_.key(redrawn(real_.after)))) return true;
    }
    return false;
  }

  std::optional<std::string> compare(const Course& other) const {
    if (other.reveals || (other.name == real_.name && other.events == real_.events &&
                          other.details == real_.details))
      return std::nullopt;
    if (knowledge_of(other.after) != known_ || truth_of(other.after) == truth_of(real_.after))
      return std::nullopt;
    if (other.name != real_.name)
      return cat("the name of a move, ", quote(real_.name), " and not ", quote(other.name), ',');
    if (other.events == real_.events)
      return cat("the effect, the seat or a site of an event, ", quote(real_.events), ',');
    return cat("an event that has not the effect `reveal`, ", quote(real_.events), " and not ",
               quote(other.events), ',');
  }

  const Rules& rules_;
  const State& before_;
  Move move_;
  Viewer viewer_;
  Random& random_;
  Course real_;
  std::string known_;
  Moves moves_;
};

}  // namespace

std::string all_shown(const Rules& rules, const State& state, const Viewer& viewer) {
  Moves moves;
  const Actor actor = rules.turn(state, moves);
  std::string text =
      cat(static_cast<int>(actor.kind), ' ', actor.seat, '\n', view_text(rules.view(state, viewer)),
          '\n', rules.own_board(state, viewer).value_or(""));
  if (rules.has_positions()) text += rules.position(state, viewer);
  if (actor.is_seat() && (!rules.outline().seat_secrets || viewer.knows_secrets_of(actor.seat))) {
    for (const Move move : moves) text += ' ' + rules.name_move(state, move, viewer);
  }
  const Standings standings = rules.standings(state);
  for (int seat = 0; seat < rules.seat_count(); ++seat)
    text += cat(' ', standings.ranks[seat], ':', standings.scores[seat]);
  return text;
}

std::optional<std::string> leak_in_move(const Rules& rules, const State& before, Move move,
                                        int seat, Random& random) {
  return MoveTest(rules, before, move, seat, random).run();
}

bool redraw_keeps_the_deal(const Rules& rules) {
  std::map<std::string, State> starts;  // by what the public sees
  for (std::uint64_t seed = 0; seed < 64; ++seed) {
    State start = rules.start(seed);
    const std::string shown = all_shown(rules, start, rules.viewer());
    rules.redraw(start, no_seat, 0);
    const auto [alike, is_new] = starts.emplace(shown, start);
    if (!is_new && rules.key(alike->second) != rules.key(start)) return true;
  }
  return false;
}

std::optional<int> hand_kept_for(const Rules& rules, const State& state, int seat) {
  const auto cards_of = [&](int owner, const State& in, int viewer) {
    std::multiset<std::string> cards;
    for (const Token& token : rules.view(in, rules.viewer(viewer)).tokens) {
      if (token.look == Look::card && token.seat == owner) cards.insert(token.glyph + token.letter);
    }
    return cards;
  };
  std::optional<int> kept;
  // One hand may follow from the seat's own, if there is no other and no stock.
  bool may_follow = seat != no_seat;
  bool is_first = true;
  for (int owner = 0; owner < rules.seat_count(); ++owner) {
    const auto held = cards_of(owner, state, owner);
    if (held == cards_of(owner, state, seat)) continue;
    bool stays = true;
    for (std::uint64_t deal = 0; stays && deal < 32; ++deal) {
      State other = state;
      rules.redraw(other, seat, deal);
      stays = cards_of(owner, other, owner) == held;
    }
    may_follow = may_follow && std::exchange(is_first, false);
    if (stays) kept = owner;
  }
  return may_follow ? std::nullopt : kept;
}

}  // namespace parlor::host
