// The requests by name, and the form of their replies. handlers.cpp has what each one does.
#include "protocol/protocol.hpp"

#include <array>

#include "base/encoding.hpp"
#include "base/layout.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t any_number = SIZE_MAX;

// A reply holds no empty line and no trailing space.
Reply success(std::string_view body) {
  Reply reply{"="};
  reply.text.reserve(body.size() + 3);
  for (bool first = true; first || !body.empty(); first = false) {
    std::string_view line = body.substr(0, body.find('\n'));
    body.remove_prefix(std::min(line.size() + 1, body.size()));
    while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
    if (first || !line.empty()) reply.text.append(line) += '\n';
  }
  reply.text += '\n';
  return reply;
}

template <auto Handler>
std::string call(Protocol& protocol, std::span<const std::string> arguments) {
  return (protocol.*Handler)(arguments);
}

}  // namespace

Reply failure(const Error& error) {
  const std::string message = printable(join(lines_of(error.what()), "; "));
  return {cat("? ", name_of(error.code()), ": ", trim(message), "\n\n"), true,
          dynamic_cast<const GameRefusal*>(&error) != nullptr};
}

std::span<const Protocol::Request> Protocol::requests() {
  using P = Protocol;
  // clang-format off
  static constexpr auto all = std::to_array<Request>({
      {"new", "VARIANT [KEY=VALUE]...", 1, any_number, call<&P::new_game>, "start a game; seed, chance and position are keys too"},
      {"moves", "", 0, 0, call<&P::moves>, "the legal moves, in byte order"},
      {"play", "MOVE...", 1, any_number, call<&P::play>, "play all of them or none, and list the events"},
      {"roll", "", 0, 0, call<&P::roll>, "with chance=manual, draw the pending outcome"},
      {"undo", "[N]", 0, 1, call<&P::undo>, "take back moves"},
      {"status", "", 0, 0, call<&P::status>, "whose turn it is, or how the game ended"},
      {"score", "", 0, 0, call<&P::score>, "each seat's score"},
      {"ranks", "", 0, 0, call<&P::ranks>, "each seat's rank as it stands"},
      {"as", "SEAT|public|referee", 1, 1, call<&P::as>, "choose whose eyes the replies are for"},
      {"board", "", 0, 0, call<&P::board>, "the board as text"},
      {"position", "", 0, 0, call<&P::position>, "the position on one line"},
      {"setup", "TEXT", 1, any_number, call<&P::setup>, "start again from a position"},
      {"view", "", 0, 0, call<&P::view>, "the view, as JSON"},
      {"history", "", 0, 0, call<&P::history>, "the moves and outcomes so far"},
      {"events", "", 0, 0, call<&P::events>, "what the last new, setup, play, roll or go did"},
      {"go", "[WHO]", 0, 1, call<&P::go>, "let a bot move"},
      {"hint", "[WHO]", 0, 1, call<&P::hint>, "name a bot's move"},
      {"solve", "[nodes=N] [threads=N] [lead=true]", 0, 3, call<&P::solve>, "the result and a move under perfect play"},
      {"perft", "DEPTH", 1, 1, call<&P::perft>, "count the sequences of that many moves"},
      {"divide", "DEPTH", 1, 1, call<&P::divide>, "the same, under each move"},
      {"check", "", 0, 0, call<&P::check>, "test the rules' promises on the random game of this seed"},
      {"save", "FILE [replace=true]", 1, any_number, call<&P::save>, "write a record of the game"},
      {"load", "FILE [game=N] [variant=NAME]", 1, any_number, call<&P::load>, "go on from a record"},
      {"resign", "[SEAT]", 0, 1, call<&P::resign>, "give up, for the seat to act unless one is named"},
      {"end", "", 0, 0, call<&P::end>, "stop, and score the game as it stands"},
      {"list", "", 0, 0, call<&P::list>, "the games and variants"},
      {"describe", "[VARIANT]", 0, 1, call<&P::describe>, "the rules, the notation and the options"},
      {"help", "", 0, 0, call<&P::help>, "this list"},
      {"quit", "", 0, 0, call<&P::quit>, "stop reading"},
  });
  // clang-format on
  return all;
}

std::optional<Reply> Protocol::answer(std::string_view line) {
  line = trim(line);
  if (line.empty() || line.front() == '#') return std::nullopt;
  try {
    return success(dispatch(line));
  } catch (const Error& error) {
    return failure(error);
  } catch (const fs::filesystem_error& error) {
    return failure(Error(Code::io, error.path1().string(), ": ", error.code().message()));
  }
}

std::string Protocol::dispatch(std::string_view line) {
  if (!is_utf8(line)) throw Error(Code::bad_argument, not_utf8);
  const std::string name = lower(line.substr(0, line.find_first_of(" \t")));
  for (const Request& request : requests()) {
    if (request.name != name) continue;
    if (line.find('\0') != std::string_view::npos)
      throw Error(Code::bad_argument, "a request is text, without NUL");
    const std::vector<std::string> arguments = split_arguments(line.substr(name.size()));
    if (arguments.size() < request.fewest_arguments || arguments.size() > request.most_arguments) {
      throw Error(Code::bad_argument, "usage: ", name, ' ', request.usage);
    }
    return request.handle(*this, arguments);
  }
  std::vector<std::string> names;
  for (const Request& request : requests()) names.emplace_back(request.name);
  const std::string nearest = suggestion(name, names);
  throw Error(Code::unknown_command, quote(name), " is no request",
              nearest.empty() ? "; `help` lists them" : nearest);
}

std::string Protocol::help(Arguments /*none*/) {
  std::vector<std::vector<std::string>> rows;
  for (const Request& request : requests()) {
    rows.push_back({cat(request.name, ' ', request.usage), std::string(request.help)});
  }
  return '\n' + tabulate(rows);
}

}  // namespace parlor::host
