#include "match/export.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "base/text.hpp"
#include "match/match.hpp"
#include "session/game_file.hpp"

namespace parlor::host {

GameExport::GameExport(const fs::path& file, VariantPtr variant)
    : name_(file.string()), variant_(std::move(variant)) {
  const Module& module = variant_->module();
  if (!module.has_files())
    throw Error(Code::unsupported, module.name(),
                " has no file format of its own; --out keeps the games");
  require_game_file(file, module);
  file_ = Descriptor(open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!file_.is_open()) throw system_error("write " + name_);
}

void GameExport::append(const MatchHeading& match, const GameResult& game,
                        const std::vector<std::string>& names) {
  Record record{.session = start_of(game, variant_), .tags = {{"Round", cat(game.number + 1)}}};
  Session& session = record.session;
  for (const std::string_view move : words(game.moves)) session.play(session.parse(move));
  const std::vector<int>& ranks = game.result.ranks;
  if (!session.is_over()) {
    const auto last = std::ranges::max_element(ranks);
    session.stop({.loser = *last > 1 ? static_cast<int>(last - ranks.begin()) : no_seat,
                  .reason = game.result.reason,
                  .drawn = *last == 1});
    record.tags.push_back({"Termination", game.result.reason});
  }
  if (!match.clock.empty()) record.tags.push_back({"TimeControl", match.clock});
  record.players.resize(names.size());
  for (std::size_t player = 0; player < names.size(); ++player)
    record.players[match.seat_of(player, game.number)].who = Who::person(names[player]);
  const bool is_first = lseek(file_.get(), 0, SEEK_END) <= 0;
  if (!write_all(file_.get(), (is_first ? "" : "\n") + game_file_text(record)))
    throw system_error("write " + name_);
}

}  // namespace parlor::host
