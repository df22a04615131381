#include "compare/telling.hpp"

#include "base/text.hpp"
#include "golden/difference.hpp"
#include "golden/transcript.hpp"

namespace parlor::host {

std::string divergence_text(const Divergence& divergence) {
  const auto& [moment, disagreements, board] = divergence;
  std::string text =
      moment.steps.empty()
          ? cat("A and B differ ", moment.position ? "in this position" : "at the start")
          : cat("A and B differ after ", counted(std::ssize(moment.steps), "move"));
  text += cat(moment.seed == 0 ? "" : cat(", with seed ", moment.seed),
              moment.position || !moment.steps.empty() ? ":\n" : ".\n");
  if (moment.position) text += cat("  setup ", printable(*moment.position), '\n');
  if (!moment.steps.empty()) text += cat("  play ", join(moment.steps, " "), '\n');
  for (std::size_t row = 1; row < board.size(); ++row)
    text += cat(row == 1 ? "\n" : "", "  ", printable(unescaped(board[row])), '\n');
  for (const auto& [query, a, b] : disagreements) {
    text += cat('\n', query.aspect.empty() ? "a fault" : query.aspect,
                query.aspect == query.request ? "" : cat(" (`", query.request, "`)"),
                query.viewer.empty() ? "" : " as " + printable(query.viewer),
                query.request == "board" ? ":\n" : ", - in A and + in B:\n",
                shown_difference(query.request, a, b, {"A", "B"}));
  }
  return text;
}

std::string divergence_file(const Divergence& divergence, const Subject& subject,
                            const Outline& outline, bool trusts_b) {
  const Moment& moment = divergence.moment;
  std::string text =
      "# A game in which `parlor diff` found a difference. The replies are those of ";
  text += trusts_b ? "the engine.\n" : "A.\n";
  const auto add = [&](const std::string& request, const Lines& reply) {
    text += cat("> ", request, '\n', join(reply, "\n"), '\n');
  };
  add(outline.chance ? subject.opening(moment.seed, {"chance=manual"})
                     : subject.opening(moment.seed),
      {"="});
  if (outline.secrets) add("as referee", {"="});
  if (moment.position) add("setup " + as_argument(*moment.position), {"="});
  if (!moment.steps.empty()) add("play " + join(moment.steps, " "), {std::string(any_lines)});
  for (const auto& [query, a, b] : divergence.disagreements) {
    for (const std::string& request : query.requests())
      add(request, request != query.request ? Lines{"="} : trusts_b ? b : a);
  }
  return text;
}

}  // namespace parlor::host
