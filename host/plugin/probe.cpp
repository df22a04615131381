#include "plugin/probe.hpp"

#include "os/process.hpp"
#include "plugin/module.hpp"

namespace parlor::host {

Probe probe_module(const fs::path& file) {
  constexpr std::chrono::seconds patience(3);
  Child child([&](int output) {
    try {
      write_all(output, cat('+', Module::load(file).about().summary));
    } catch (const Error& error) {
      write_all(output, cat('-', error.what()));
    }
  });
  const Run run = run_to_end(child, {}, patience);
  if (run.ending.is_success() && !run.output.empty()) {
    return {run.output[0] == '+', run.output.substr(1)};
  }
  return {false, cat("cannot load ", file.string(), ": it ", run.ending.words(), " while loading")};
}

}  // namespace parlor::host
