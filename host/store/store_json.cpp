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
  if (award.best_share) json["best_share"] = in_hundredths(*award.best_share);
  return json;
}

Json to_json(const Leaderboard& leaderboard) {
  Json entries = Json::array();
  for (const Leaderboard::Entry& entry : leaderboard.entries) {
    entries.push_back({{"rank", entry.rank},
                       {"name", entry.name},
                       {"wins", entry.wins},
                       {"played", entry.played}});
    if (leaderboard.by_share) entries.back()["share"] = in_hundredths(entry.share);
  }
  return {{"name", leaderboard.name},
          {"by", leaderboard.by_share ? "share" : "wins"},
          {"entries", entries}};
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
