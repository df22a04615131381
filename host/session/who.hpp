// Who plays a seat, as --player names it. This is the only place where that text is taken apart.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace parlor::host {

// UAI and UGI are UCI with other names; GTP is a grammar of its own.
enum class EngineProtocol { uci, uai, ugi, gtp };

std::optional<EngineProtocol> find_protocol(std::string_view name);
std::string_view name_of(EngineProtocol protocol);

class Who {
 public:
  using Settings = std::vector<std::pair<std::string, std::string>>;

  // A guest.
  Who() = default;
  // "human:Ada", "search:depth=4" or "uci:stockfish,ms=50". Only the form is checked here.
  explicit Who(std::string_view text);
  Who(const char* text) : Who(std::string_view(text)) {}
  static Who person(std::string_view profile) {
    return Who(profile.empty() ? "human" : "human:" + std::string(profile));
  }

  bool is_person() const { return method_ == "human"; }
  std::optional<EngineProtocol> protocol() const { return find_protocol(method_); }

  // What comes before the colon, in small letters.
  const std::string& method() const { return method_; }
  // Empty for all but a person who has one.
  const std::string& profile() const { return profile_; }
  // An engine's program and its arguments.
  const std::vector<std::string>& command() const { return command_; }
  const Settings& settings() const { return settings_; }

  // The same player, with a setting added or changed.
  Who with(std::string_view key, std::string_view value) const;

  // All of it, as it was given.
  const std::string& text() const { return text_; }
  // What others may be told: "Ada", "hard", "stockfish", or nothing for a guest. An engine's
  // folders, arguments and settings are the user's own affair.
  std::string name() const;

  friend bool operator==(const Who& one, const Who& other) { return one.text_ == other.text_; }

 private:
  std::string text_ = "human";
  std::string method_ = "human";
  std::string profile_;
  std::string program_;  // the command as it was given
  std::vector<std::string> command_;
  Settings settings_;
};

}  // namespace parlor::host
