#include "store/store_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "parlor/text.hpp"

namespace parlor::host {
namespace {

Json symbol_list(std::string_view symbols) {
  Json list = Json::array();
  for (const char symbol : symbols) list.push_back(cat(symbol));
  return list;
}

double in_hundredths(double percentage) { return std::round(percentage * 100) / 100; }

Json mark_json(double mark, Ranking ranking) {
  return ranking == Ranking::score ? Json(std::lround(mark)) : Json(in_hundredths(mark));
}

}  // namespace

Json to_json(const Profile& profile) {
  return {{"name", profile.name},
          {"level", profile.level()},
          {"xp", profile.xp},
          {"played", profile.played},
          {"won", profile.won},
          {"win_percentage", in_hundredths(profile.win_percentage())},
          {"symbols", symbol_list(profile.symbols())},
          {"symbol", profile.symbol}};
}

Json to_json(const Award& award) {
  Json json{{"profile", to_json(award.after)},
            {"xp", award.after.xp - award.before.xp},
            {"unlocked", symbol_list(award.unlocked())}};
  if (award.best)
    json[cat("best_", name_of(award.ranking))] = mark_json(*award.best, award.ranking);
  return json;
}

Json to_json(const Leaderboard& leaderboard) {
  Json entries = Json::array();
  for (const Leaderboard::Entry& entry : leaderboard.entries) {
    entries.push_back({{"rank", entry.rank},
                       {"name", entry.name},
                       {"wins", entry.wins},
                       {"played", entry.played}});
    if (leaderboard.ranking != Ranking::wins)
      entries.back()[name_of(leaderboard.ranking)] = mark_json(entry.best, leaderboard.ranking);
  }
  return {{"name", leaderboard.name}, {"by", name_of(leaderboard.ranking)}, {"entries", entries}};
}

std::string json_text_of(const Profile& profile) { return json_text(to_json(profile)) + '\n'; }
std::string json_text_of(const std::vector<Profile>& profiles) {
  return json_text(list_json(profiles)) + '\n';
}

std::string json_text_of(const Leaderboard& leaderboard) {
  return json_text(to_json(leaderboard)) + '\n';
}

std::string json_text_of(const std::vector<Leaderboard>& leaderboards) {
  return json_text(list_json(leaderboards)) + '\n';
}

}  // namespace parlor::host
