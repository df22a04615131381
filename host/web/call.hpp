// One request to a route, with its body read and its game found.
#pragma once

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "web/api.hpp"

namespace parlor::host {

class Api::Call {
 public:
  Call(const Route& route, const ApiRequest& request, Lobby& lobby) : query_(request.query) {
    if (route.method == "POST") body_ = parse_json(request.body);
    if (route.path.find("ID") != std::string_view::npos) game_ = lobby.find(request.game);
  }

  const Json& body() const { return body_; }
  const LiveGame& game() const { return *game_; }
  Table& table() const { return game_->table(); }

  std::optional<std::string> text(const std::string& key) const {
    const auto found = query_.find(key);
    return found == query_.end() ? std::nullopt : std::optional(found->second);
  }

  std::optional<std::uint64_t> number(const std::string& key, std::uint64_t maximum) const {
    return text(key) ? std::optional(parse_number(*text(key), key, 0, maximum)) : std::nullopt;
  }

  std::size_t step() const { return parse_number(json_text(body_.at("step")), "\"step\""); }

  // Unless the body names a seat, it is the person whom the screen serves.
  Asker asker() const {
    return {body_.value("seat", table().snapshot()->person()),
            game_->table_revision(body_.at("revision"))};
  }

 private:
  const std::multimap<std::string, std::string>& query_;
  Json body_;
  LiveGamePtr game_;
};

}  // namespace parlor::host
