#include "compare/telling.hpp"

#include "base/text.hpp"
#include "golden/difference.hpp"
#include "golden/transcript.hpp"

namespace parlor::host {

std::string divergence_text(const Divergence& divergence) {
  const auto& [scene, disagreements, board] = divergence;
  std::string text =
      scene.steps.empty()
          ? cat("A and B differ ", scene.position ? "in this position" : "at the start")
          : cat("A and B differ after ", counted(std::ssize(scene.steps), "move"));
  text += cat(scene.seed == 0 ? "" : cat(", with seed ", scene.seed),
              scene.position || !scene.steps.empty() ? ":\n" : ".\n");
  if (scene.position) text += cat("  setup ", printable(*scene.position), '\n');
  if (!scene.steps.empty()) text += cat("  play ", join(scene.steps, " "), '\n');
  for (std::size_t row = 1; row < board.size(); ++row)
    text += cat(row == 1 ? "\n" : "", "  ", printable(unescaped(board[row])), '\n');
  for (const auto& [probe, a, b] : disagreements) {
    text += cat('\n', probe.aspect.empty() ? "a fault" : probe.aspect,
                probe.aspect == probe.request ? "" : cat(" (`", probe.request, "`)"),
                probe.viewer.empty() ? "" : " as " + printable(probe.viewer),
                probe.request == "board" ? ":\n" : ", - in A and + in B:\n",
                shown_difference(probe.request, a, b, {"A", "B"}));
  }
  return text;
}

std::string divergence_file(const Divergence& divergence, const Subject& subject,
                            const Outline& outline, bool trusts_b) {
  const Scene& scene = divergence.scene;
  std::string text =
      "# A game in which `parlor diff` found a difference. The replies are those of ";
  text += trusts_b ? "the engine.\n" : "A.\n";
  const auto add = [&](const std::string& request, const Lines& reply) {
    text += cat("> ", request, '\n', join(reply, "\n"), '\n');
  };
  add(outline.chance ? subject.opening(scene.seed, {"chance=manual"}) : subject.opening(scene.seed),
      {"="});
  if (outline.secrets) add("as referee", {"="});
  if (scene.position) add("setup " + as_argument(*scene.position), {"="});
  if (!scene.steps.empty()) add("play " + join(scene.steps, " "), {std::string(any_lines)});
  for (const auto& [probe, a, b] : divergence.disagreements) {
    for (const std::string& request : probe.requests())
      add(request, request != probe.request ? Lines{"="} : trusts_b ? b : a);
  }
  return text;
}

}  // namespace parlor::host
