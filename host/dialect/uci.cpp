#include "dialect/uci.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlor::host::uci {
namespace {

// The words between two keywords; to the end if the second is not there.
Words between(Words all, std::string_view first, std::string_view last) {
  const auto start = std::find(all.begin(), all.end(), first);
  return start == all.end() ? Words() : Words(start + 1, std::find(start + 1, all.end(), last));
}

std::optional<std::int64_t> number_after(Words all, std::string_view key) {
  const Words rest = between(all, key, "");
  return rest.empty() ? std::nullopt : parse_integer<std::int64_t>(rest.front());
}

}  // namespace

std::string write_position(const Session& session, const Vocabulary& words) {
  const Rules& rules = session.rules();
  // An engine's "startpos" is its own, which a variant's need not be.
  const bool is_usual = session.start_position().empty() && !rules.outline().seeded_start &&
                        session.variant().changed_options().items().empty();
  std::string line =
      is_usual || !rules.has_positions()
          ? "position startpos"
          : "position fen " + rules.position(session.state_before(0), rules.viewer());
  for (std::size_t step = 0; step < session.steps().size(); ++step) {
    line += cat(step == 0 ? " moves " : " ",
                words.write_move(rules, session.state_before(step), session.steps()[step].move));
  }
  return line;
}

Session read_position(Words arguments, const VariantPtr& variant, std::uint64_t seed,
                      const Vocabulary& words, const std::optional<std::string>& startpos) {
  const Words position = between(arguments, "fen", "moves");
  if (position.empty() &&
      std::find(arguments.begin(), arguments.end(), "startpos") == arguments.end()) {
    throw Error(Code::bad_position, "expected startpos, or fen and a position");
  }
  Session session(variant, seed, position.empty() ? startpos : std::optional(join(position, " ")));
  for (const std::string_view move : between(arguments, "moves", "")) {
    session.overrule_adjudication();
    session.play(words.read_move(session, move));
  }
  return session;
}

std::string write_go(const Go& go, const Vocabulary& words) {
  std::string line = "go";
  if (go.depth) line += cat(" depth ", *go.depth);
  if (go.nodes) line += cat(" nodes ", *go.nodes);
  if (go.move_time) line += cat(" movetime ", go.move_time->count());
  for (const int seat : {0, 1}) {
    const std::string& name = words.dialect().seats[seat];
    if (go.clocks[seat])
      line += cat(' ', name, "time ", go.clocks[seat]->count(), ' ', name, "inc ",
                  go.increments[seat].count());
  }
  return line;
}

Go read_go(Words arguments, const Vocabulary& words) {
  const auto number = [&](std::string_view key, std::int64_t least,
                          std::int64_t most) -> std::optional<std::int64_t> {
    const auto value = number_after(arguments, key);
    return value ? std::optional(std::clamp(*value, least, most)) : std::nullopt;
  };
  // A clock that has run over is negative.
  const auto time = [&](std::string_view key) -> std::optional<Milliseconds> {
    const auto value = number(key, 0, INT32_MAX);
    return value ? std::optional(Milliseconds(*value)) : std::nullopt;
  };
  const auto has = [&](std::string_view key) {
    return std::find(arguments.begin(), arguments.end(), key) != arguments.end();
  };

  Go go{.depth = number("depth", 1, 1000),
        .nodes = number("nodes", 1, INT64_MAX),
        .move_time = time("movetime"),
        .moves_to_go = number("movestogo", 1, 1000),
        .infinite = has("infinite"),
        .ponder = has("ponder")};
  for (const std::string_view move : between(arguments, "searchmoves", "")) {
    go.search_moves.emplace_back(move);
  }
  if (const auto moves = number("mate", 1, 500); moves && !go.depth) go.depth = 2 * *moves + 2;
  for (const int seat : {0, 1}) {
    go.clocks[seat] = time(words.dialect().seats[seat] + "time");
    go.increments[seat] = time(words.dialect().seats[seat] + "inc").value_or(Milliseconds(0));
  }
  return go;
}

std::string write_setoption(const Offer& offer, std::string_view value) {
  return cat("setoption name ", offer.name,
             offer.is_button ? "" : cat(" value", value.empty() ? "" : " ", value));
}

std::string variant_name(std::string name) {
  std::erase(name, '-');
  return lower(name);
}

std::optional<std::pair<std::string, std::uint64_t>> read_perft_move(std::string_view line) {
  const std::vector<std::string_view> all = words(line);
  const auto count = all.size() == 2 && all[0].ends_with(':') ? parse_integer<std::uint64_t>(all[1])
                                                              : std::nullopt;
  if (!count) return std::nullopt;
  return std::pair(std::string(all[0].substr(0, all[0].size() - 1)), *count);
}

bool ends_perft(std::string_view line) { return lower(line).starts_with("nodes searched"); }

Setting read_setoption(Words arguments) {
  return {join(between(arguments, "name", "value"), " "),
          join(between(arguments, "value", ""), " ")};
}

std::optional<Offer> read_option(std::string_view line) {
  const std::vector<std::string_view> all = words(line);
  if (all.empty() || all.front() != "option") return std::nullopt;
  Offer offer{join(between(all, "name", "type"), " ")};
  const Words details = between(all, "type", "");
  const std::string_view type = details.empty() ? "" : details.front();
  offer.is_button = type == "button";
  if (type == "check") offer.choices = {"true", "false"};
  if (type == "spin") {
    const auto least = number_after(details, "min");
    const auto most = number_after(details, "max");
    if (least && most) offer.range = {*least, *most};
  }
  for (Words rest = details; type == "combo" && !between(rest, "var", "").empty();) {
    const Words choice = between(rest, "var", "var");
    offer.choices.push_back(join(choice, " "));
    rest = Words(choice.end(), rest.end());
  }
  return offer;
}

std::optional<std::string> Offer::spelling_of(std::string_view value) const {
  const auto number = parse_integer<std::int64_t>(value);
  if (range && (!number || *number < range->first || *number > range->second)) return std::nullopt;
  for (const std::string& choice : choices) {
    if (lower(choice) == lower(value)) return choice;
  }
  return choices.empty() ? std::optional(std::string(value)) : std::nullopt;
}

std::string Offer::values() const {
  return range ? cat(range->first, " to ", range->second) : listed(choices);
}

std::optional<int> read_score(std::string_view line) {
  constexpr std::int64_t mate = 30'000;
  const std::vector<std::string_view> all = words(line);
  if (all.size() < 2 || all[0] != "info" || all[1] == "string" ||
      number_after(all, "multipv").value_or(1) != 1)
    return std::nullopt;
  const Words score = between(all, "score", "pv");
  if (const auto moves = number_after(score, "mate")) return *moves > 0 ? mate : -mate;
  const auto value = number_after(score, "cp");
  return value ? std::optional(static_cast<int>(std::clamp(*value, -mate, mate))) : std::nullopt;
}

std::optional<std::string> read_bestmove(std::string_view line) {
  const std::vector<std::string_view> all = words(line);
  if (all.empty() || all.front() != "bestmove") return std::nullopt;
  return std::string(all.size() > 1 ? all[1] : "");
}

}  // namespace parlor::host::uci
