// The grammar of GTP version 2: commands and responses, written and read.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::host::gtp {

struct Command {
  std::string id;  // empty if it has none
  std::string name;
  std::vector<std::string> arguments;
};

// Nothing for a line that is empty but for a comment.
std::optional<Command> read_command(std::string_view line);

struct Response {
  bool is_success;
  std::string text;
};

// With the empty line that ends it.
std::string write_response(const Command& command, const Response& response);

// From its first line; nothing if the line starts none.
std::optional<Response> read_response(std::string_view line);

// GTP's columns skip the letter I, so from the ninth on a square has another name there.
bool is_vertex(std::string_view text);
std::string write_vertex(std::string_view move);
std::string read_vertex(std::string_view vertex);

}  // namespace parlor::host::gtp
