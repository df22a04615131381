// Answers the page's requests, apart from any network. docs/browser.md lists the routes.
#pragma once

#include "web/lobby.hpp"
#include "web/workshop.hpp"

namespace parlor::host {

// Every route starts with this. The number rises when a route changes its meaning.
inline constexpr std::string_view api_prefix = "/api/1/";

struct ApiReply {
  int status;
  std::string json;
};

// The exception that is being handled, as {"code": ..., "message": ...}.
ApiReply refusal_reply();
ApiReply body_too_large();

struct ApiSettings {
  Milliseconds pause{0};                // before a bot's move, so that the eye can follow
  std::optional<std::uint64_t> seed{};  // of every new game, instead of a fresh one
  std::optional<Draft> featured{};      // the variant that the command line names
};

// Safe on many threads.
class Api {
 public:
  // `games` is from probe_games.
  Api(Library library, Listing games, const ApiSettings& settings);

  // `target` is a path, and perhaps a query. Whatever goes wrong is a reply too.
  ApiReply handle(std::string_view method, std::string_view target, std::string_view body);

  Lobby& lobby() { return lobby_; }

 private:
  class Request;

  Json route(const Request& request);
  Json route_game(const Request& request);
  Json start(Record record);
  Json create_game(const Json& request);
  Json saved_games() const;
  Json scores() const;
  Json keep_position(const Snapshot& snapshot, const Json& request) const;
  Json load_position(const Json& request);

  const Library library_;
  const std::optional<std::uint64_t> seed_;
  const Workshop workshop_;
  const Store store_;
  const Saves positions_;  // those that people save by name, which takes the place of an id
  Lobby lobby_;
};

}  // namespace parlor::host
