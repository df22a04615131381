#include "train/games_file.hpp"

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "search/values.hpp"

namespace parlor::host {
namespace {

constexpr int games_format = 1;
constexpr std::string_view games_kind = "self-play";

SelfPlayed game_in(const Json& json, const VariantPtr& variant) {
  SelfPlayed played{parse_number(json_text(json.at("game")), "game", 1) - 1,
                    Session(variant, parse_number(json.at("seed").get<std::string>(), "the seed")),
                    {}};
  const std::string text = json.at("moves");
  const std::vector<std::string_view> moves = words(text);
  const Json& values = json.at("values");
  if (moves.size() != values.size() || moves.size() > limits::game_length)
    throw Error(Code::bad_argument, "it has ", counted(moves.size(), "move"), " and ",
                counted(values.size(), "value"));
  for (std::size_t step = 0; step < moves.size(); ++step) {
    played.game.play(played.game.parse(moves[step]));
    const std::optional<int> value = parse_integer(json_text(values.at(step)));
    if (!values.at(step).is_null() && (!value || *value < -win_value || *value > win_value))
      throw Error(Code::bad_argument, quote(json_text(values.at(step))),
                  " is no value of a position");
    played.opinions.push_back({value});
  }
  for (const Json& step : json.at("random")) {
    const std::uint64_t number =
        parse_number(json_text(step), "a random move's number", 1, moves.size());
    played.opinions[number - 1].is_random = true;
  }
  return played;
}

std::uint64_t count_in_heading(std::string_view line, const Variant& variant, const Fit& fit) {
  if (!line.starts_with('{') || line.find(games_kind) == line.npos)
    throw Error(Code::bad_argument,
                "these are no games of self-play; `parlor train --shard` makes them");
  const Json heading = parse_json(line);
  require_format(heading, games_format);
  if (const auto misfit = fit_in(heading.at("fit")).misfit_in(fit))
    throw Error(Code::bad_argument, "the file does not fit ", quote(variant.name), ": ", *misfit);
  return parse_number(json_text(heading.at("games")), "games");
}

}  // namespace

std::string games_heading(const Fit& fit, std::uint64_t count) {
  return json_text({{"kind", games_kind},
                    {"format", games_format},
                    {"fit", to_json(fit)},
                    {"games", count}}) +
         '\n';
}

std::string game_line(const SelfPlayed& played) {
  const Session& game = played.game;
  std::vector<std::string> moves;
  Json values = Json::array();
  Json random = Json::array();
  for (const Opinion& opinion : played.opinions) {
    const std::size_t step = moves.size();
    moves.push_back(game.rules().name_move(game.state_before(step), game.steps()[step].move,
                                           game.rules().referee()));
    values.push_back(opinion.value ? Json(*opinion.value) : Json());
    if (opinion.is_random) random.push_back(step + 1);
  }
  return json_text({{"game", played.number + 1},
                    {"seed", cat(game.seed())},
                    {"moves", join(moves, " ")},
                    {"values", values},
                    {"random", random}}) +
         '\n';
}

void read_games(std::string_view text, const std::string& name, const VariantPtr& variant,
                const Fit& fit, const std::function<void(SelfPlayed)>& take) {
  std::optional<std::uint64_t> stated;
  std::uint64_t count = 0;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    const std::string_view line = trim(text.substr(0, end));
    text.remove_prefix(end);
    if (line.empty()) continue;
    std::optional<SelfPlayed> played;
    try {
      if (line.size() > 4 * limits::mebibyte)
        throw Error(Code::too_large, "the line is longer than 4 MiB");
      if (stated) played = game_in(parse_json(line), variant);
      if (!stated) stated = count_in_heading(line, *variant, fit);
    } catch (const Error& error) {
      throw Error(error.code(), printable(name), ':', number, ": ", error.what());
    } catch (const Json::exception& failure) {
      throw Error(Code::bad_argument, printable(name), ':', number, ": ", json_complaint(failure));
    }
    count += played ? 1 : 0;
    if (played) take(std::move(*played));
  }
  if (!stated) throw Error(Code::bad_argument, printable(name), " is empty");
  if (count < *stated)
    throw Error(Code::bad_argument, printable(name), " is cut short: it has ", count, " of its ",
                counted(*stated, "game"));
}

}  // namespace parlor::host
