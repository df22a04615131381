#include "display/events.hpp"

#include "engine/positions.hpp"
#include "engine/ways.hpp"
#include "text/phrases.hpp"

namespace rulebook {

using namespace parlor;

namespace {

class Teller {
 public:
  Teller(const Book& book, const Position& before, Move move, Events& events)
      : book_(book),
        before_(before),
        action_(Action::of(move)),
        events_(events),
        after_(before),
        expected_(before) {
    applied_ = play_move(book, after_, move);
  }

  void tell() {
    action_.has_rule() ? tell_move() : tell_other_move();
    if (action_.rule != Action::swap) tell_changes();
    const std::vector<EffectRule>& effects = book_.roles[before_.seat].effects;
    bool goes_again = false;
    for (int number = 0; number < std::ssize(effects); ++number)
      goes_again = goes_again ||
                   (has(applied_, number) && effects[number].kind == EffectRule::Kind::extra_turn);
    if (goes_again && !after_.is_over()) add(Effect::say, {}, "gets", "another turn");
    if (const int points = after_.points[before_.seat] - before_.points[before_.seat];
        points != 0 && action_.rule != Action::swap)
      add(Effect::say, {}, "scores", counted(points, "point"));
    for (int seat = 0; seat < book_.seat_count; ++seat) {
      if (after_.out[seat] != before_.out[seat])
        events_.push_back({Effect::say, seat, {}, capitalised(book_.seats[seat].name) + " is out"});
    }
  }

 private:
  Names names(const Sites& sites) const {
    Names all;
    for (const int site : sites) all.push_back(book_.board.names[site]);
    return all;
  }

  std::string piece(int kind) const {
    return with_article(kind == wall ? "wall" : spaced(book_.pieces[kind].name));
  }

  void add(Effect effect, Names sites, std::string_view verb, const std::string& rest = {}) {
    const std::string& seat = book_.seats[before_.seat].name;
    // "Attackers move", but "Black moves".
    if (seat.ends_with('s') && !seat.ends_with("ss"))
      verb.remove_suffix(verb == "passes" || verb == "pushes" ? 2 : 1);
    events_.push_back({effect, before_.seat, std::move(sites),
                       cat(capitalised(seat), ' ', verb, rest.empty() ? "" : " ", rest)});
  }

  void add_for(Effect effect, const Sites& sites, std::string_view verb,
               const std::string& preposition = {}) {
    constexpr int most_named = 8;
    if (sites.empty()) return;
    add(effect, names(sites), verb,
        preposition + (sites.count() > most_named ? cat(sites.count(), " sites")
                                                  : listed(names(sites), "and")));
  }

  void tell_other_move() {
    if (action_.rule == Action::roll) add(Effect::roll, {}, "rolls", cat(action_.to));
    if (action_.rule == Action::pass) add(Effect::say, {}, "passes");
    if (action_.rule == Action::stop) add(Effect::say, {}, "stops");
    if (action_.rule == Action::swap) add(Effect::convert, names(after_.occupied), "swaps");
  }

  // The far end of the row goes first, so that each piece finds room.
  void tell_push(int site, int direction) {
    const std::string& name = book_.board.names[site];
    const int next = book_.board.next(site, direction);
    if (next == no_site) {
      add(Effect::remove, {name}, "pushes", name + " off the board");
    } else {
      if (before_.occupied.has(next)) tell_push(next, direction);
      add(Effect::move, {name, book_.board.names[next]}, "pushes",
          cat(name, " to ", book_.board.names[next]));
      expected_.put(Sites::of(next), before_.owner_of(site), before_.kind_of(site));
    }
    expected_.clear(Sites::of(site));
  }

  // `expected_` becomes the board as it would be if nothing else happened.
  void tell_move() {
    const MoveRule& rule = book_.roles[before_.seat].moves[action_.rule];
    const std::string& to = book_.board.names[action_.to];
    const Sites landing = Sites::of(action_.to);
    if (!rule.adds() && !rule.travels()) {
      expected_.clear(landing);
      return add(Effect::remove, {to}, "removes", to);
    }
    const int kind = rule.travels() ? before_.kind_of(action_.from) : action_.from;
    if (rule.kind == MoveRule::Kind::push)
      tell_push(action_.to, push_direction(book_.board, before_, rule, action_));
    if (rule.travels()) {
      const std::string& from = book_.board.names[action_.from];
      add(Effect::move, {from, to}, rule.kind == MoveRule::Kind::hop ? "hops" : "moves",
          cat("from ", from, " to ", to));
      expected_.clear(Sites::of(action_.from));
    } else {
      add(Effect::place, {to}, "puts", cat(piece(kind), " on ", to));
    }
    if (expected_.occupied.has(action_.to)) add(Effect::say, {}, "captures", to);
    expected_.clear(landing);
    expected_.put(landing, before_.seat, kind);
  }

  void tell_changes() {
    const int seat = before_.seat;
    const Sites standing = after_.occupied - after_.walls;
    add_for(Effect::remove, expected_.occupied - expected_.walls - standing, "captures");
    add_for(Effect::remove, expected_.walls - after_.walls, "clears");
    add_for(Effect::convert, (after_.owned[seat] & expected_.occupied) - expected_.owned[seat],
            "flips");
    add_for(Effect::place, after_.walls - expected_.walls, "blocks");
    for (const int site : after_.owned[seat] & expected_.owned[seat]) {
      if (after_.kind_of(site) == expected_.kind_of(site)) continue;
      add(Effect::convert, {book_.board.names[site]}, "gets",
          cat(piece(after_.kind_of(site)), " on ", book_.board.names[site]));
    }
  }

  const Book& book_;
  const Position& before_;
  Action action_;
  Events& events_;
  Position after_;
  Position expected_;
  Mask applied_ = 0;
};

}  // namespace

void tell_events(const Book& book, const Position& before, Move move, Events& events) {
  Teller(book, before, move, events).tell();
}

}  // namespace rulebook
