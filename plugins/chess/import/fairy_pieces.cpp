// Its directions differ from Parlor's in places: `fN` is only the two narrow leaps, for one.
#include "import/fairy_pieces.hpp"

#include <algorithm>
#include <array>

#include <parlor/text.hpp>

namespace parlor::chess {
namespace {

constexpr std::array<FairyType, 36> known_types{{
    {"pawn", "fmWfcF"},
    {"knight", "N"},
    {"bishop", "B"},
    {"rook", "R"},
    {"queen", "Q"},
    {"fers", "F"},
    {"alfil", "A"},
    {"fersAlfil", "FA"},
    {"silver", "FfW"},
    {"aiwok", "RNF"},
    {"bers", "RF"},
    {"archbishop", "BN"},
    {"chancellor", "RN"},
    {"amazon", "QN"},
    {"knibis", "mNcB"},
    {"biskni", "mBcN"},
    {"kniroo", "mNcR"},
    {"rookni", "mRcN"},
    {"shogiPawn", "fW"},
    {"lance", "fR"},
    {"shogiKnight", "ffN"},
    {"gold", "WfF"},
    {"dragonHorse", "BW"},
    {"clobber", "cW"},
    {"breakthrough", "fmWfF"},
    {"immobile", ""},
    {"cannon", "mRcpR"},
    {"janggiCannon", "pR"},
    {"soldier", "fsW"},
    {"horse", "nN"},
    {"elephant", "nA"},
    {"banner", "RcpRnN"},
    {"wazir", "W"},
    {"commoner", "K"},
    {"centaur", "KN"},
    {"king", "K"},
}};

// One of the eight images of a step that goes `far` one way and `near` the other, and the
// directions that select it.
struct Image {
  bool is_steep;  // `far` runs along the file
  int file_sign;
  int rank_sign;
  std::string_view directions;
};

constexpr std::array<Image, 8> images{{
    {true, 1, 1, "ff vv rf rv fh rh hr"},
    {true, -1, 1, "ff vv lf lv fh lh hl"},
    {true, 1, -1, "bb vv rb rv bh rh hl"},
    {true, -1, -1, "bb vv lb lv bh lh hr"},
    {false, 1, 1, "rr ss fr fs fh rh hl"},
    {false, -1, 1, "ll ss fl fs fh lh hr"},
    {false, 1, -1, "rr ss br bs bh rh hr"},
    {false, -1, -1, "ll ss bl bs bh lh hl"},
}};

bool is_in(std::string_view letters, char letter) {
  return letters.find(letter) != std::string_view::npos;
}

// A letter on its own counts as that letter twice.
std::vector<std::string> direction_pairs(std::string_view prefixes, bool is_straight) {
  const auto is_vertical = [](char c) { return is_in("fbvh", c); };
  const auto is_sideways = [](char c) { return is_in("rlsh", c); };
  std::vector<std::string> pairs;
  for (std::size_t i = 0; i < prefixes.size(); ++i) {
    const char first = prefixes[i];
    if (!is_vertical(first) && !is_sideways(first)) continue;
    const char next = i + 1 < prefixes.size() ? prefixes[i + 1] : ' ';
    const bool is_pair = next == first || (is_vertical(first) && is_sideways(next)) ||
                         (is_sideways(first) && is_vertical(next));
    pairs.push_back({first, is_pair && !is_straight ? next : first});
    if (is_pair && !is_straight) ++i;
  }
  return pairs;
}

void add_images(Movement& movement, Step step, const std::vector<std::string>& pairs) {
  const auto [far, near] = step.by;
  for (const Image& image : images) {
    const auto selects = [&](const std::string& pair) {
      return image.directions.find(pair) != std::string_view::npos;
    };
    if (!pairs.empty() && std::ranges::none_of(pairs, selects)) continue;
    step.by = {(image.is_steep ? near : far) * image.file_sign,
               (image.is_steep ? far : near) * image.rank_sign};
    movement.add(step);
  }
}

// One of an atom's steps, as the prefixes and the range change it. `range` is 0 if none is written.
Step prefixed(Step step, std::string_view prefixes, char atom, int range) {
  const auto has = [&](char prefix) { return is_in(prefixes, prefix); };
  const bool on_lines = is_in("WFKRBQ", atom);
  if (range > 0) step.range = range;
  bool is_played = on_lines || step.range == 1 || atom == 'N';
  if (has('p') || has('g')) {
    step.manner = Manner::hop;
    step.lands_behind = range > 0 ? range == 1 : has('g');
    if (range <= 1) step.range = unlimited;
    is_played = on_lines;
  } else if (has('n') && step.range == 1 && !on_lines) {
    step.manner = Manner::lame;
    is_played = is_in("DAN", atom);
  }
  if (!is_played)
    throw Refusal("Fairy-Stockfish itself does not play ", prefixes, atom, " as it is written");
  step.first = has('i');
  step.moves = has('m') || !has('c');
  step.captures = (has('c') || !has('m')) && !step.first;
  return step;
}

void add_fairy_term(Movement& movement, std::string_view prefixes, char atom, int range) {
  Movement plain;
  Flaws flaws;
  add_betza(plain, cat(atom), flaws);
  if (!flaws.empty()) throw Refusal("'", atom, "' is no atom");
  for (const Step& bare : plain.steps()) {
    if (bare.by.rank < 0 || bare.by.file < bare.by.rank) continue;
    const Step step = prefixed(bare, prefixes, atom, range);
    if (!step.moves && !step.captures) continue;
    add_images(movement, step, direction_pairs(prefixes, step.by.rank == 0 && !is_in("KQ", atom)));
  }
}

}  // namespace

std::span<const FairyType> fairy_types() { return known_types; }

std::string name_of_type(std::string_view key) {
  if (key.starts_with(custom_type)) return "";
  std::string name;
  for (const char letter : key) name += is_upper(letter) ? cat(' ', lower(letter)) : cat(letter);
  return name;
}

Movement fairy_movement(std::string_view betza) {
  constexpr std::size_t longest = 200;
  if (betza.size() > longest) throw Refusal("a Betza text has at most ", longest, " characters");
  Movement movement;
  std::size_t start = 0;
  for (std::size_t at = 0; at < betza.size(); ++at) {
    const char atom = betza[at];
    if (!is_upper(atom)) continue;
    const std::string_view prefixes = betza.substr(start, at - start);
    const char next = at + 1 < betza.size() ? betza[at + 1] : ' ';
    const int range = next == atom || next == '0' ? unlimited : is_digit(next) ? next - '0' : 0;
    if (range > 0) ++at;
    add_fairy_term(movement, prefixes, atom, range);
    start = at + 1;
  }
  return movement;
}

Movement without_en_passant(const Movement& movement) {
  Movement plain;
  for (Step step : movement.steps()) {
    step.en_passant = false;
    plain.add(step);
  }
  return plain;
}

}  // namespace parlor::chess
