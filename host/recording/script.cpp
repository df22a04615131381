#include "recording/script.hpp"

#include <array>

#include "base/text.hpp"
#include "golden/transcript.hpp"
#include "golden/views.hpp"

namespace parlor::host {

Script::Script(const Library& library, std::string_view comment)
    : protocol_(library), text_(cat("# ", printable(comment), '\n')) {}

Reply Script::answer(const std::string& request, bool must_succeed) {
  Reply reply = protocol_.answer(request).value_or(Reply{});
  if (reply.failed &&
      (must_succeed || refusal_in(reply.text).ends_with(name_of(Code::plugin_fault))))
    throw Error(Code::plugin_fault, "`", request, "` failed: ", trim(reply.text));
  return reply;
}

Reply Script::pin(const std::string& request) {
  Reply reply = answer(request, false);
  text_ += reply.failed && !reply.is_games_refusal
               ? cat("> ", request, '\n', refusal_in(reply.text), ": ", any_lines, '\n')
               : transcript_entry(request, reply.text);
  return reply;
}

void Script::require(const std::string& request) {
  text_ += transcript_entry(request, answer(request, true).text);
}

void Script::pin_view(const std::vector<std::string>& keys) {
  text_ += transcript_entry("view", view_with_keys(trim(answer("view", true).text), keys) + "\n\n");
}

void Script::lead(std::span<const std::string> moves) {
  if (moves.empty()) return;
  const std::string request = "play " + join(moves, " ");
  answer(request, true);
  text_ += cat("> ", request, '\n', any_lines, '\n');
}

void Script::open(const std::string& request) {
  require(request);
  if (session().rules().outline().secrets) require("as referee");
}

void Script::pin_state() { require(session().rules().has_positions() ? "position" : "board"); }

void Script::pin_perft(std::uint64_t most_leaves) {
  if (session().is_over()) return;
  constexpr int deepest = 12;
  const Rules& rules = session().rules();
  int depth = 1;
  // The next count is foreseen from the growth of the last two, so that it need not be made.
  std::array<double, 3> counts{1, 1, static_cast<double>(session().moves().size())};
  while (depth < deepest && counts[2] * std::max(counts[2] / counts[1], counts[1] / counts[0]) <=
                                static_cast<double>(most_leaves)) {
    const std::uint64_t count = rules.perft(session().state(), depth + 1);
    if (count == 0 || count > most_leaves) break;
    counts = {counts[1], counts[2], static_cast<double>(count)};
    ++depth;
  }
  require(cat("perft ", depth));
}

}  // namespace parlor::host
