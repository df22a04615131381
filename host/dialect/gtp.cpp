#include "dialect/gtp.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "parlor/grid.hpp"

namespace parlor::host::gtp {

std::optional<Command> read_command(std::string_view line) {
  std::string kept(line.substr(0, line.find('#')));
  std::erase_if(
      kept, [](char c) { return c != '\t' && (static_cast<unsigned char>(c) < ' ' || c == 0x7F); });
  const std::vector<std::string_view> all = words(kept);
  if (all.empty()) return std::nullopt;
  Command command;
  auto word = all.begin();
  if (std::all_of(word->begin(), word->end(), is_digit)) command.id = *word++;
  if (word != all.end()) command.name = *word++;
  command.arguments.assign(word, all.end());
  return command;
}

std::string write_response(const Command& command, const Response& response) {
  std::string_view text = response.text;
  while (text.ends_with('\n')) text.remove_suffix(1);
  return cat(response.is_success ? '=' : '?', command.id, ' ', text, "\n\n");
}

std::optional<Response> read_response(std::string_view line) {
  if (!line.starts_with('=') && !line.starts_with('?')) return std::nullopt;
  const std::size_t text = std::min(line.find_first_not_of("0123456789", 1), line.size());
  return Response{line.front() == '=', std::string(trim(line.substr(text)))};
}

bool is_vertex(std::string_view text) { return parse_square(text) && lower(text[0]) != 'i'; }

std::string write_vertex(std::string_view move) {
  std::string vertex(move);
  if (parse_square(move))
    vertex[0] = static_cast<char>(upper(move[0]) + (lower(move[0]) >= 'i' ? 1 : 0));
  return vertex;
}

std::string read_vertex(std::string_view vertex) {
  std::string move = lower(vertex);
  if (parse_square(move) && !is_vertex(move)) return "no-column-i";
  if (is_vertex(move) && move[0] > 'i') --move[0];
  return move;
}

}  // namespace parlor::host::gtp
