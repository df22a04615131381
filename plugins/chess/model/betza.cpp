// Betza's notation for pieces: a row of terms such as `fmW`, `NN` or `R3`, each made of prefixes,
// an atom and a range.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "model/movement.hpp"

namespace parlor::chess {
namespace {

struct Atom {
  char letter;
  Coordinates by;
  int range = 1;
};

// A letter that stands here twice has both steps.
constexpr std::array<Atom, 17> atoms{{
    {'W', {1, 0}},
    {'F', {1, 1}},
    {'D', {2, 0}},
    {'N', {2, 1}},
    {'A', {2, 2}},
    {'H', {3, 0}},
    {'C', {3, 1}},
    {'Z', {3, 2}},
    {'G', {3, 3}},
    {'L', {3, 1}},
    {'J', {3, 2}},
    {'K', {1, 0}},
    {'K', {1, 1}},
    {'R', {1, 0}, unlimited},
    {'B', {1, 1}, unlimited},
    {'Q', {1, 0}, unlimited},
    {'Q', {1, 1}, unlimited},
}};

bool is_atom(char letter) {
  return std::any_of(atoms.begin(), atoms.end(),
                     [letter](const Atom& atom) { return atom.letter == letter; });
}

bool is_one_of(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

// How far a step goes in the direction that a prefix names.
int along(char direction, Coordinates by) {
  switch (direction) {
    case 'f':
      return by.rank;
    case 'b':
      return -by.rank;
    case 'r':
      return by.file;
    case 'l':
      return -by.file;
    case 'v':
      return std::abs(by.rank);
    case 's':
      return std::abs(by.file);
    default:
      return 0;
  }
}

bool goes_mainly(char direction, Coordinates by) {
  return along(direction, by) == std::max(std::abs(by.file), std::abs(by.rank));
}

bool form_a_pair(char first, char second) {
  return (is_one_of(first, "fb") && is_one_of(second, "lrsh")) ||
         (is_one_of(first, "lr") && is_one_of(second, "fbvh")) ||
         (first == 'h' && is_one_of(second, "lr"));
}

// In a pair, the first letter picks half of the steps and the second the main direction among
// them: `fsN` is the two wide steps forward, `fhN` all four. `hr` and `hl` pick those that bend
// to the right or left.
bool pair_selects(char first, char second, Coordinates by) {
  if (first == 'h') {
    const int bend = by.file * by.rank * (std::abs(by.rank) - std::abs(by.file));
    return second == 'r' ? bend > 0 : bend < 0;
  }
  return along(first, by) > 0 && (second == 'h' || goes_mainly(second, by));
}

bool selects(std::string_view directions, Coordinates by) {
  // Along a file or a rank one letter is exact, so `fsW` is forward and sideways.
  const bool straight = by.file == 0 || by.rank == 0;
  for (std::size_t i = 0; i < directions.size(); ++i) {
    const char first = directions[i];
    const char second = i + 1 < directions.size() ? directions[i + 1] : ' ';
    const bool paired = !straight && form_a_pair(first, second);
    if (paired ? pair_selects(first, second, by) : goes_mainly(first, by)) return true;
    if (paired || first == second) ++i;
  }
  return directions.empty();
}

struct Term {
  std::string directions;
  std::string modes;  // the other prefixes
  char atom = 0;
  int range = 0;  // 0 leaves the atom its own

  bool has(char mode) const { return is_one_of(mode, modes); }
};

Step step_of(const Term& term, const Atom& atom, Coordinates by) {
  const bool captures = term.has('c') || term.has('e');
  const bool hops = term.has('p') || term.has('g');
  const int range = term.range > 0 ? term.range : hops ? unlimited : atom.range;
  const bool lame = term.has('n') && range == 1 && !path_of(by).empty();
  return {.by = by,
          .range = range,
          .moves = term.has('m') || !captures,
          .captures = (captures || !term.has('m')) && !term.has('i'),
          .manner = hops   ? Manner::hop
                    : lame ? Manner::lame
                           : Manner::free,
          .first = term.has('i'),
          .en_passant = term.has('e'),
          .lands_behind = term.has('g')};
}

// Why the prefixes do not go together, if they don't.
const char* clash(const Term& term) {
  const bool hops = term.has('p') || term.has('g');
  const bool rides = term.range > 1 && !is_one_of(term.atom, "WFKRBQ");
  if (term.has('n') && (hops || rides)) return "n is for a single leap, not a hop or a ride";
  if (hops && term.range == 1) return "a hop needs a range of at least 2";
  if (term.has('i') && (term.has('c') || term.has('e'))) return "a first move, i, cannot capture";
  return nullptr;
}

// False if the prefixes leave no step.
bool add_term(Movement& movement, const Term& term) {
  bool any = false;
  for (const Atom& atom : atoms) {
    if (atom.letter != term.atom) continue;
    for (const Coordinates by : all_ways(atom.by)) {
      if (!selects(term.directions, by)) continue;
      any = true;
      movement.add(step_of(term, atom, by));
    }
  }
  return any;
}

// Reads what follows an atom, from `at` on: the atom again, a number, both or nothing.
void read_range(std::string_view text, std::size_t& at, Term& term, Flaws& flaws) {
  if (at < text.size() && text[at] == term.atom) {
    term.range = unlimited;
    ++at;
  }
  const std::size_t start = at;
  while (at < text.size() && is_digit(text[at])) ++at;
  if (at == start) return;
  const int range = parse_integer(text.substr(start, at - start)).value_or(unlimited + 1);
  if (range > unlimited) {
    flaws.push_back(
        {static_cast<int>(start), cat("a range is 1 to ", unlimited, ", or 0 for any")});
  }
  term.range = range == 0 ? unlimited : std::min(range, unlimited);
}

std::string mode_prefixes(const Step& step) {
  std::string term = step.first ? "i" : "";
  if (step.moves != step.captures || step.en_passant) {
    term += cat(step.moves ? "m" : "", step.captures ? "c" : "", step.en_passant ? "e" : "");
  }
  if (step.manner != Manner::free)
    term += step.manner == Manner::lame ? 'n' : step.lands_behind ? 'g' : 'p';
  return term;
}

}  // namespace

void add_betza(Movement& movement, std::string_view text, Flaws& flaws) {
  constexpr std::size_t longest = 1000;
  if (text.size() > longest) {
    flaws.push_back({longest, cat("a Betza text has at most ", longest, " characters")});
    return;
  }
  Term term;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const int offset = static_cast<int>(at);
    const char letter = text[at++];
    if (is_space(letter) && start + 1 == at) {
      start = at;
    } else if (is_one_of(letter, "mcepgni")) {
      term.modes += letter;
    } else if (is_one_of(letter, "fblrsvh")) {
      term.directions += letter;
    } else if (is_atom(letter)) {
      term.atom = letter;
      read_range(text, at, term, flaws);
      if (const char* reason = clash(term)) flaws.push_back({static_cast<int>(start), reason});
      if (!add_term(movement, term)) {
        flaws.push_back({static_cast<int>(start), cat("the prefix '", term.directions, "' leaves ",
                                                      letter, " no direction")});
      }
      term = {};
      start = at;
    } else {
      flaws.push_back({offset, cat(quoted(letter),
                                   " is not supported in Betza notation; the atoms are W F D N A H "
                                   "C Z G K R B Q, and the prefixes m c f b l r s v h p g n i e")});
      term = {};
      start = at;
    }
  }
  if (start < text.size()) {
    flaws.push_back({static_cast<int>(start), cat("the prefix '", text.substr(start),
                                                  "' needs an atom after it, as in fW")});
  }
}

Movement betza(std::string_view text) {
  Movement movement;
  Flaws none;
  add_betza(movement, text, none);
  return movement;
}

std::string betza_term(const Step& step, bool in_all_ways) {
  const int files = std::abs(step.by.file);
  const int ranks = std::abs(step.by.rank);
  const auto* atom = std::find_if(atoms.begin(), atoms.end(), [&](const Atom& candidate) {
    return candidate.by == Coordinates{std::max(files, ranks), std::min(files, ranks)};
  });
  if (atom == atoms.end()) return "";

  std::string term = mode_prefixes(step);
  if (!in_all_ways) {
    const char* vertical = ranks == 0 ? "" : step.by.rank > 0 ? "f" : "b";
    const char* sideways = files == 0 ? "" : step.by.file > 0 ? "r" : "l";
    term += ranks > files ? cat(sideways, vertical) : cat(vertical, sideways);
  }
  if (step.range == 1) return term + atom->letter;
  if (step.range != unlimited) return cat(term, atom->letter, step.range);
  if (atom->letter == 'W' || atom->letter == 'F') return term + (atom->letter == 'W' ? 'R' : 'B');
  return cat(term, atom->letter, atom->letter);
}

}  // namespace parlor::chess
