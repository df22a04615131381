// Writes a golden file by running its requests.
#pragma once

#include "protocol/protocol.hpp"

namespace parlor::host {

class Script {
 public:
  Script(const Library& library, std::string_view comment);

  // Pins the reply. Of a refusal in the host's words, which may change, it pins only the code.
  Reply pin(const std::string& request);
  // The same for a request that must succeed.
  void require(const std::string& request);
  // Pins only these keys of the view.
  void pin_view(const std::vector<std::string>& keys);
  // Plays moves, and leaves their events open.
  void lead(std::span<const std::string> moves);
  // Starts a game. The referee sees all, and is told why a move is refused.
  void open(const std::string& request);

  // The position on one line if the game has that, and else the board.
  void pin_state();
  // As deep as stays below that many leaves.
  void pin_perft(std::uint64_t most_leaves);

  const Session& session() const { return protocol_.game_in_play()->session; }
  const std::string& text() const { return text_; }

 private:
  Reply answer(const std::string& request, bool must_succeed);

  Protocol protocol_;
  std::string text_;
};

}  // namespace parlor::host
