#include "support/pipe.hpp"

#include <gtest/gtest.h>

#include "protocol/protocol.hpp"
#include "support/sanitized.hpp"

namespace parlor::test {

const host::Library& library() {
  const auto examples = host::install_prefix() / "examples/modules";
  static const host::Library shipped(
      {.plugins = {host::install_prefix() / "lib/parlor/plugins", examples,
                   host::install_prefix() / "tests/fixtures"},
       .configs = {host::shipped("configs"), examples}});
  return shipped;
}

bool is_of_large_family(const std::string& name) {
  return !std::filesystem::exists(host::shipped("configs") / (name + ".yaml"));
}

std::vector<std::string> shipped_variants() {
  std::vector<std::string> names = host::Library({.configs = {host::shipped("configs")}}).names();
  if (!is_sanitized) return names;
  const auto samples =
      words("atomic chess960 minishogi minixiangqi seirawan snailtrail spartan konane");
  std::erase_if(names, [&](const std::string& name) {
    return is_of_large_family(name) && std::ranges::find(samples, name) == samples.end();
  });
  return names;
}

Pipe::Pipe() : protocol_(std::make_unique<host::Protocol>(library())) {}
Pipe::Pipe(Pipe&&) noexcept = default;
Pipe::~Pipe() = default;

std::string Pipe::ask(std::string_view request) {
  const auto reply = protocol_->answer(request);
  return reply ? reply->text.substr(0, reply->text.size() - 2) : "";
}

std::string Pipe::ok(std::string_view request) {
  const std::string reply = ask(request);
  if (reply.starts_with('=')) return reply.substr(std::min<std::size_t>(2, reply.size()));
  ADD_FAILURE() << "> " << request << '\n' << reply;
  return {};
}

std::vector<std::string> Pipe::words(std::string_view request) {
  const std::string reply = ok(request);
  const std::vector<std::string_view> parts = parlor::words(reply);
  return {parts.begin(), parts.end()};
}

}  // namespace parlor::test
