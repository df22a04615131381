#include "players/player.hpp"
namespace parlor::host {
namespace {
struct RandomBot : Player {
  Move choose(const Session& session, const Control&) override {
    return session.named_moves()[Random(session.bot_seed()).below(session.moves().size())].second;
  }
};
struct OwnBot : Player {
  Move choose(const Session& session, const Control&) override {
    return session.rules().choose(session.state(), 0, 0);
  }
};
}  // namespace
std::unique_ptr<Player> make_player(std::string_view who, const Variant&, Engines) {
  if (who == "heuristic") return std::make_unique<OwnBot>();
  if (who != "random") throw Error(Code::bad_argument, "there is no bot ", who);
  return std::make_unique<RandomBot>();
}
}  // namespace parlor::host
