#include "golden/recorder.hpp"

#include "base/text.hpp"
#include "golden/transcript.hpp"

namespace parlor::host {

std::string record_random_game(const Library& library, const std::string& opening,
                               std::uint64_t seed) {
  constexpr int moves_between_looks = 10;
  Protocol protocol(library);
  std::string transcript = "# A random game. `parlor test` checks that it still goes like this.\n";
  const auto record = [&](const std::string& request) {
    const Reply reply = protocol.answer(request).value();
    transcript += transcript_entry(request, reply.text);
    return reply;
  };
  const auto require = [&](const std::string& request) {
    const Reply reply = record(request);
    if (reply.failed) throw Error(Code::plugin_fault, "`", request, "` failed: ", trim(reply.text));
    return reply.text.substr(1);
  };
  const auto look = [&] {
    for (const char* request : {"board", "status", "score"}) require(request);
    if (!protocol.answer("position")->failed) require("position");
  };

  require(opening);
  Random random(seed);
  std::string previous = "nonsense";
  for (int count = 0; !protocol.answer("status")->text.starts_with("= over"); ++count) {
    if (count % moves_between_looks == 0) look();
    // Cards in a hand are listed only to the seat that holds them.
    if (protocol.answer("moves")->failed)
      require(cat("as ", words(protocol.answer("status")->text).at(2)));
    const std::string listed_moves = require("moves");
    const std::vector<std::string_view> moves = words(listed_moves);
    if (count % moves_between_looks == 0) {
      // The last move is mostly illegal now. Where it is not, its undo is pinned instead.
      if (!record("play " + previous).failed) require("undo");
      if (protocol.answer("moves")->text.substr(1) != listed_moves) continue;
    }
    previous = moves[random.below(static_cast<std::uint32_t>(moves.size()))];
    require("play " + previous);
  }
  look();
  require("ranks");
  require("history");
  record("play " + previous);
  return transcript;
}

}  // namespace parlor::host
