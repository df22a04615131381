// Reads and writes power-ups and lost pieces.
#include "text/power_fields.hpp"

#include "model/power_ups.hpp"

namespace parlor::chess {
namespace {

struct Entry {
  int square;
  Power power;  // none if it is hidden and the seed shall pick it
  bool hidden;
};

Entry read_entry(const Variant& variant, std::string_view written) {
  const std::string text = lower(written);
  const std::vector<std::string_view> parts = split(text, ':');
  const bool hidden = parts.size() > 1 && parts[1] == mystery_name;
  const Power power = power_named(parts.back());
  const bool named = power != Power::none;
  if ((!hidden && !named) || parts.size() != (hidden && named ? 3 : 2)) {
    throw Refusal("'", written, "' is no power-up; write a square and a kind, as in e4:clone");
  }
  const int square = variant.grid.parse(parts[0]);
  if (variant.gaps.has(square)) throw Refusal("the power-up on ", parts[0], " lies on a gap");
  // Bots rely on what the variant said about chance and secrets.
  if ((hidden && !variant.has_secrets) || (needs_chance(power) && !variant.has_chance)) {
    throw Refusal("this variant has no power-up of the kind ", parts[1]);
  }
  return {square, power, hidden};
}

void read_power_ups(const Variant& variant, std::string_view text, std::uint64_t seed,
                    Position& position) {
  Squares taken;
  for (const std::string_view written : split(text, ',')) {
    const Entry entry = read_entry(variant, written);
    if (taken.has(entry.square)) {
      throw Refusal(variant.grid.name(entry.square), " has two power-ups");
    }
    taken.add(entry.square);
    position.power_ups.set(entry.square, entry.power, entry.hidden);
  }
  draw_kinds(position, taken - position.power_ups.squares(), seed);
}

void read_lost(const Variant& variant, std::string_view text, Position& position) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool turned = text[at] == '+' && at + 1 < text.size();
    const char letter = text[turned ? ++at : at];
    const Piece piece = variant.pieces.piece(letter, turned);
    if (piece == no_piece || (variant[piece].is_sole_king && !variant.captures_explode)) {
      throw Refusal(quoted(letter), " is no piece that can be lost");
    }
    if (++position.lost[piece] == 0) throw Refusal("at most 255 pieces of a kind can be lost");
  }
}

void read_pending(const Variant& variant, std::string_view text, Position& position) {
  const Entry entry = read_entry(variant, text);
  Status& status = position.status;
  status.pending = entry.power;
  status.pending_square = entry.square;
  MoveList outcomes({});
  if (position.holds(entry.square, !status.side)) list_outcomes(variant, position, outcomes);
  if (outcomes.empty() || entry.hidden) {
    throw Refusal(side_name(!status.side), " cannot be waiting for an outcome of ", text);
  }
}

}  // namespace

void read_power_fields(const Variant& variant, std::span<const Fen::Field> fields,
                       std::uint64_t seed, Position& position) {
  if (fields.size() > 3) throw Refusal("a position with power-ups has at most nine fields");
  const auto has = [&](std::size_t i) { return i < fields.size() && fields[i].text != "-"; };
  if (has(0)) read_power_ups(variant, fields[0].text, seed, position);
  if (has(1)) read_lost(variant, fields[1].text, position);
  if (has(2)) read_pending(variant, fields[2].text, position);
}

std::string write_power_fields(const Variant& variant, const Position& position, bool reveal) {
  std::vector<std::string> entries;
  for (const int square : position.power_ups.squares()) {
    const bool hidden = position.power_ups.hidden.has(square);
    std::string& entry = entries.emplace_back(variant.grid.name(square));
    if (hidden) entry += cat(':', mystery_name);
    if (!hidden || reveal) entry += cat(':', type_of(position.power_ups.at(square)).name);
  }
  std::string lost;
  for (const Side side : {white, black}) {
    for (const Kind kind : variant.pieces.kinds()) {
      const Piece piece = piece_of(side, kind);
      for (int n = 0; n < position.lost[piece]; ++n) lost += variant.pieces.spelling(piece);
    }
  }
  std::string text =
      cat(entries.empty() ? "-" : join(entries, ","), ' ', lost.empty() ? "-" : lost);
  if (const Status& status = position.status; status.pending != Power::none) {
    text += cat(' ', variant.grid.name(status.pending_square), ':', type_of(status.pending).name);
  }
  return text;
}

}  // namespace parlor::chess
