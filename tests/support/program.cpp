#include "support/program.hpp"

#include <gtest/gtest.h>

#include <csignal>

#include "base/limits.hpp"
#include "os/folders.hpp"
#include "os/writing.hpp"

namespace parlor::test {

fs::path source_folder() { return PARLOR_SOURCE_DIR; }
fs::path build_folder() { return host::install_prefix(); }
fs::path program() { return build_folder() / "bin/parlor"; }

fs::path Sandbox::write(const fs::path& file, std::string_view bytes) const {
  host::make_folders((path() / file).parent_path());
  host::write_file(path() / file, bytes, host::with_consent);
  return path() / file;
}

std::string Sandbox::read(const fs::path& file) const {
  return host::read_bytes(path() / file, host::limits::golden_file);
}

host::Launch Sandbox::launch(std::vector<std::string> arguments) const {
  host::Launch made{std::move(arguments), path(), environment};
  made.environment.emplace("HOME", path() / "home");
  for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "PARLOR_PLUGIN_PATH",
                           "PARLOR_CONFIG_PATH", "PARLOR_DATA_DIR", "NO_COLOR"}) {
    made.environment.emplace(name, "");
  }
  return made;
}

Outcome Sandbox::run(std::vector<std::string> arguments, std::string_view input) const {
  using Kind = host::Ending::Kind;
  host::Child child(launch(std::move(arguments)));
  std::signal(SIGPIPE, SIG_IGN);  // the program may end before it has read its input
  host::Run done = host::run_to_end(child, input, std::chrono::minutes(5));
  const auto [kind, number] = done.ending;
  // What it printed may be right all the same.
  EXPECT_NE(kind, Kind::timed_out) << done.output << done.errors;
  return {kind == Kind::exited      ? number
          : kind == Kind::signalled ? 128 + number
                                    : -1,
          std::move(done.output), std::move(done.errors)};
}

Outcome Sandbox::shell(const std::string& line, std::string_view input) const {
  return run({"bash", "-c", "PATH=$0:$PATH; " + line, program().parent_path()}, input);
}

Outcome Sandbox::parlor(std::vector<std::string> arguments, std::string_view input) const {
  arguments.insert(arguments.begin(), program());
  return run(std::move(arguments), input);
}

}  // namespace parlor::test
