// A plain twin of Ludo and its house rules, which shares no code with the plugin. Its tokens walk
// the board one square at a time.
#pragma once

#include <algorithm>
#include <optional>
#include <parlor/text.hpp>
#include <parlor/value.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace parlor::test {

class LudoModel {
 public:
  explicit LudoModel(Value options)
      : options_(std::move(options)),
        seats_(options_["players"].integer(), {std::vector<Place>(options_["tokens"].integer())}) {}

  // The rules that have come into play.
  std::set<std::string> seen;

  bool is_over() const {
    if (!is_on("teams")) return finished_.size() + 1 == seats_.size();
    return (has_finished(0) && has_finished(2)) || (has_finished(1) && has_finished(3));
  }

  std::vector<std::string> moves() const {
    if (is_over()) return {};
    if (is_rolling_) return {"1", "2", "3", "4", "5", "6"};
    std::vector<std::string> all;
    for (std::size_t token = 0; token < seats_[mover_].tokens.size(); ++token) {
      for (const int die : std::set(dice_.begin(), dice_.end())) {
        if (walk(seats_[mover_].tokens[token], die)) all.push_back(cat(token + 1, ':', die));
      }
    }
    return all;
  }

  void play(const std::string& move) {
    is_rolling_ ? roll(move[0] - '0') : spend(move[0] - '1', move[2] - '0');
    if (is_rolling_ || !moves().empty()) return;
    if (!owes_roll_ || has_finished(mover_)) {
      pass_turn();
      return;
    }
    dice_.clear();
    owes_roll_ = false;
    is_rolling_ = true;
  }

  std::string position() const {
    std::vector<std::string> groups;
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
      std::vector<std::string> places;
      for (const Place& place : seats_[seat].tokens) places.push_back(name_of(seat, place));
      groups.push_back(join(places, ",") +
                       (is_on("capture_first") && seats_[seat].has_captured ? "*" : ""));
    }
    std::string text = cat(join(groups, "/"), ' ', names[mover_], ' ', dice_text());
    for (const int seat : finished_) text += cat(' ', names[seat]);
    return text;
  }

 private:
  static constexpr std::array names{"red", "green", "blue", "yellow"};

  enum class Area { base, track, lane };
  struct Place {
    Area area = Area::base;
    int at = 0;  // a square of the track, or 1 to 6 in a lane, where 6 is home
    friend bool operator==(const Place&, const Place&) = default;
  };
  static constexpr Place home{Area::lane, 6};

  struct Player {
    std::vector<Place> tokens;
    bool has_captured = false;
  };

  bool is_on(const char* option) const { return options_[option].boolean(); }
  bool is(const char* option, const char* choice) const {
    return options_[option].text() == choice;
  }
  bool lists(const char* option, const Value& item) const {
    return std::ranges::count(options_[option].items(), item) > 0;
  }

  int entry(int seat) const { return seat * (seats_.size() == 2 ? 26 : 13); }
  int steps_made(int seat, Place place) const { return (place.at - entry(seat) + 52) % 52; }
  bool has_finished(int seat) const { return std::ranges::count(finished_, seat) > 0; }

  bool is_friend(int seat) const {
    return seat == mover_ || (is_on("teams") && seat == (mover_ + 2) % 4);
  }

  bool is_barred(Place place) const {
    if (!is_on("blockades") || place.area != Area::track) return false;
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
      if (!is_friend(seat) && std::ranges::count(seats_[seat].tokens, place) > 1) return true;
    }
    return false;
  }

  std::optional<Place> walk(Place place, int die) const {
    if (place == home) return std::nullopt;
    if (place.area == Area::base) {
      place = {Area::track, entry(mover_)};
      return lists("enter_on", die) && !is_barred(place) ? std::optional(place) : std::nullopt;
    }
    const bool may_turn_in = !is_on("capture_first") || seats_[mover_].has_captured;
    for (int direction = 1; die > 0; --die) {
      if (place == home && is("finish", "exact")) return std::nullopt;
      if (place == home) direction = is("finish", "bounce") ? -1 : 0;
      if (place.area == Area::lane) {
        place.at += direction;
      } else if (may_turn_in && steps_made(mover_, place) == 50) {
        place = {Area::lane, 1};
      } else {
        place.at = (place.at + 1) % 52;
      }
      if (is_barred(place)) return std::nullopt;
    }
    return place;
  }

  void roll(int die) {
    sixes_in_a_row_ = die == 6 ? sixes_in_a_row_ + 1 : 0;
    if (sixes_in_a_row_ == 3) {
      seen.insert(cat(options_["three_sixes"].text(), is_on("move_each_roll") ? " late" : ""));
      if (is("three_sixes", "send-back")) send_back();
      if (!is("three_sixes", "roll-on")) {
        pass_turn();
        return;
      }
    }
    dice_.push_back(die);
    is_rolling_ = die == 6 && !is_on("move_each_roll") && dice_.size() < 3;
    owes_roll_ = die == 6 && !is_rolling_;
  }

  void send_back() {
    // The square before the entry counts as the start of a lap.
    const auto lead = [&](Place place) {
      return place.area == Area::track ? (steps_made(mover_, place) + 1) % 52 : -1;
    };
    Place& foremost = *std::ranges::max_element(seats_[mover_].tokens, {}, lead);
    if (foremost.area == Area::track) foremost = {};
  }

  void spend(int token, int die) {
    std::vector<Place>& tokens = seats_[mover_].tokens;
    const Place to = *walk(tokens[token], die);
    if (tokens[token].area == Area::lane && tokens[token].at + die > 6) {
      seen.insert(options_["finish"].text());
    }
    if (to.area == Area::track && steps_made(mover_, to) == 51) seen.insert("end of lap");
    if (to.area == Area::track && is_barred({Area::track, (to.at + 1) % 52})) seen.insert("barred");
    if (to.area == Area::track && !lists("safe", to.at % 13)) capture_on(to);
    tokens[token] = to;
    dice_.erase(std::ranges::find(dice_, die));
    if (to == home) earn_roll("home");
    if (std::ranges::count(tokens, home) == std::ssize(tokens)) finished_.push_back(mover_);
  }

  void capture_on(Place square) {
    std::vector<std::pair<int, Place*>> there;
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
      for (Place& place : seats_[seat].tokens) {
        if (place == square) there.emplace_back(seat, &place);
      }
    }
    if (there.size() != 1) return;
    if (there[0].first != mover_ && is_friend(there[0].first)) seen.insert("partner spared");
    if (is_friend(there[0].first)) return;
    *there[0].second = {};
    seats_[mover_].has_captured = true;
    earn_roll("capture");
  }

  void earn_roll(const char* deed) {
    if (!lists("bonus_roll", deed)) return;
    owes_roll_ = true;
    seen.insert(deed);
  }

  void pass_turn() {
    dice_.clear();
    is_rolling_ = true;
    owes_roll_ = false;
    sixes_in_a_row_ = 0;
    do {
      mover_ = (mover_ + 1) % static_cast<int>(seats_.size());
    } while (has_finished(mover_));
  }

  std::string name_of(int seat, Place place) const {
    if (place.area == Area::base) return "b";
    if (place.area == Area::lane) return cat(50 + place.at);
    return steps_made(seat, place) == 51 ? "e" : cat(steps_made(seat, place));
  }

  std::string dice_text() const {
    std::string text = join(dice_, "");
    const bool one_by_one = is_on("move_each_roll");
    if (one_by_one && sixes_in_a_row_ > 0 && !is("three_sixes", "roll-on")) {
      text.assign(sixes_in_a_row_, '6');
    }
    if (text.empty()) return "-";
    if (is_rolling_) return text + '+';
    return owes_roll_ && !one_by_one ? text + '!' : text;
  }

  Value options_;
  std::vector<Player> seats_;
  std::vector<int> finished_;
  std::vector<int> dice_;
  int mover_ = 0;
  int sixes_in_a_row_ = 0;
  bool is_rolling_ = true;
  bool owes_roll_ = false;
};

}  // namespace parlor::test
