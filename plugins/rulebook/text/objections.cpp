#include "text/objections.hpp"

#include "engine/moves.hpp"
#include "engine/positions.hpp"
#include "text/notation.hpp"

namespace rulebook {

using namespace parlor;

namespace {

class Objector {
 public:
  Objector(const Book& book, const Position& position)
      : book_(book),
        position_(position),
        role_(book.roles[position.seat]),
        legal_(legal_moves(book, position)) {}

  std::string against(int from, int to, int kind) const {
    for (const int site : {from, to}) {
      if (site != no_site && book_.board.gaps.has(site))
        return cat(name(site), " is a gap in the board");
    }
    if (kind >= 0 && has(book_.from_hand, kind) && position_.hands[position_.seat][kind] == 0)
      return cat("there is no ", book_.pieces[kind].name, " in hand");
    for (int number = 0; number < std::ssize(role_.moves); ++number) {
      const MoveRule& rule = role_.moves[number];
      if (rule.pieces == 0 || rule.travels() != (from != no_site) || !has(on_offer(), number))
        continue;
      const int start = rule.travels() ? from
                        : !rule.adds() ? 0
                        : kind >= 0    ? kind
                                       : std::countr_zero(rule.pieces);
      if (targets_of(book_, position_, number, start).has(to))
        return against_possible({number, start, to});
    }
    if (position_.after != no_rule &&
        (from == no_site ? has_only(true) : has_only(false) || is_other_piece(from)))
      return must_go_on();
    return from == no_site ? against_one_site(to) : against_travel(from, to);
  }

  std::string must_go_on() const {
    const bool is_chain =
        role_.moves[position_.after].is_chain && Action::of(legal_[0]).rule == position_.after;
    return cat("this turn is not over: ",
               is_chain ? cat("the piece on ", name(position_.moved), " goes on")
                        : words_of(Action::of(legal_[0]).rule),
               ", as in ", example());
  }

  std::string example() const { return move_name(book_, position_, legal_[0]); }

 private:
  const std::string& name(int site) const { return book_.board.names[site]; }

  std::string words_of(int rule) const {
    std::string words = book_.moves[rule].words;
    words[0] = lower(words[0]);
    return words;
  }

  Mask on_offer() const {
    Mask rules = 0;
    for (const Priority priority : {Priority::forced, Priority::usual, Priority::last_resort})
      rules |= candidates(book_, position_, priority);
    return rules;
  }

  // Whether the legal moves all travel, or all do not.
  bool has_only(bool travels) const {
    return std::ranges::none_of(legal_, [&](Move move) {
      return Action::of(move).has_rule() && role_.moves[Action::of(move).rule].travels() != travels;
    });
  }

  bool is_other_piece(int from) const {
    return role_.moves[position_.after].is_chain && from != position_.moved;
  }

  // A rule allows its way, so something else forbids it.
  std::string against_possible(Action action) const {
    const MoveRule& rule = role_.moves[action.rule];
    const bool is_active = active(book_, position_, bit(action.rule)) != 0;
    if (is_active && position_.bans_of(action.rule, action.from).has(action.to))
      return "that would repeat an earlier position";
    if (!is_active || !has_fit_result(book_, position_, action))
      return cat("that is against the rule: ", words_of(action.rule));
    const Action best = Action::of(legal_[0]);
    if (best.has_rule() && role_.moves[best.rule].priority == rule.priority)
      return cat("the longest chain must be made, and it begins with ", example());
    if (rule.priority == Priority::last_resort)
      return cat("that is only for when there is no other move, such as ", example());
    return cat("another move is forced, such as ", example());
  }

  // What the rules that could apply say.
  std::string rules_for(bool travels, Mask pieces) const {
    std::vector<std::string> all;
    Mask rules = 0;
    for (int number = 0; number < std::ssize(role_.moves); ++number) {
      const MoveRule& rule = role_.moves[number];
      if (has(on_offer(), number) && rule.travels() == travels && (rule.pieces & pieces) != 0)
        rules |= bit(number);
    }
    if (const Mask now = active(book_, position_, rules); now != 0) rules = now;
    for (; rules != 0 && all.size() < 3; rules &= rules - 1)
      all.push_back(words_of(std::countr_zero(rules)));
    return join(all, "; or ");
  }

  std::string against_one_site(int to) const {
    if (has_only(true))
      return cat("name where a piece stands and where it goes, as in ", example());
    const auto removes = [&](Move move) {
      const Action action = Action::of(move);
      return action.has_rule() && (role_.moves[action.rule].kind == MoveRule::Kind::remove ||
                                   role_.moves[action.rule].capture != Capture::none);
    };
    if (position_.occupied.has(to) && std::ranges::none_of(legal_, removes))
      return cat(name(to), " is taken");
    return cat(name(to), " is not possible: ", rules_for(false, ~Mask{0}));
  }

  std::string against_travel(int from, int to) const {
    if (has_only(false)) return cat("no piece can be moved now; name one site, as in ", example());
    if (position_.walls.has(from) && !rules_for(true, bit(wall)).empty())
      return cat("the wall on ", name(from), " cannot go to ", name(to), ": ",
                 rules_for(true, bit(wall)));
    if (!position_.occupied.has(from) || position_.walls.has(from))
      return cat("there is no piece on ", name(from));
    const std::string& piece = book_.pieces[position_.kind_of(from)].name;
    if (const int owner = position_.owner_of(from); owner != position_.seat)
      return cat("the ", piece, " on ", name(from), " belongs to ", book_.seats[owner].name);
    const bool can_push =
        std::ranges::count(role_.moves, MoveRule::Kind::push, &MoveRule::kind) > 0;
    if ((position_.owned[position_.seat].has(to) && !can_push) || position_.walls.has(to))
      return cat(name(to), " is taken");
    const std::string rules = rules_for(true, bit(position_.kind_of(from)));
    if (rules.empty()) return cat("the ", piece, " on ", name(from), " cannot move now");
    return cat("the ", piece, " on ", name(from), " cannot go to ", name(to), ": ", rules);
  }

  const Book& book_;
  const Position& position_;
  const Role& role_;
  std::vector<Move> legal_;
};

}  // namespace

std::string objection(const Book& book, const Position& position, int from, int to, int kind) {
  if (const std::vector<Move> legal = legal_moves(book, position); !Action::of(legal[0]).has_rule())
    return cat("there is no move but ", move_name(book, position, legal[0]));
  return Objector(book, position).against(from, to, kind);
}

std::string objection_to_word(const Book& book, const Position& position, std::string_view word) {
  const Objector objector(book, position);
  if (word == "swap")
    return book.swap_image.empty() ? "this game has no swap"
                                   : "only the second seat may swap, in place of its first move";
  if (position.after != no_rule) return objector.must_go_on();
  if (word == "stop") return "no turn is under way that could be stopped";
  return cat(
      book.passing == Passing::never ? "this game has no passing" : "there is a move to make",
      "; one would be ", objector.example());
}

}  // namespace rulebook
