#include "plugin/loader.hpp"

// Boost.DLL 1.74 uses std::vector without including it.
#include <vector>
#define BOOST_DLL_USE_STD_FS
#include <fcntl.h>
#include <boost/dll/library_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <cstdlib>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/crash.hpp"
#include "os/descriptor.hpp"
#include "os/folders.hpp"
#include "plugin/detach.hpp"

namespace parlor::host {
namespace {

constexpr const char* entry_symbol = "parlor_game_entry";

// The levels that this processor runs, best first. The last is the module itself.
std::vector<std::string> supported_levels() {
  std::vector<std::string> levels;
#ifdef __x86_64__
  const bool v2 = __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("sse4.2");
  const bool v3 = v2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                  __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool v4 = v3 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                  __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
                  __builtin_cpu_supports("avx512vl");
  if (v4) levels.emplace_back("x86-64-v4");
  if (v3) levels.emplace_back("x86-64-v3");
  if (v2) levels.emplace_back("x86-64-v2");
#endif
  levels.emplace_back("x86-64");
  return levels;
}

// dlopen dies of SIGBUS on a truncated file, so look before loading.
std::vector<std::string> sections_of(const fs::path& file) {
  if (!Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC)).is_open())
    throw Error(Code::plugin_fault, system_error("read it").what());
  std::error_code failure;
  const auto size = fs::file_size(file, failure);
  if (failure) throw Error(Code::plugin_fault, "it is no plain file");
  if (size == 0) throw Error(Code::plugin_fault, "the file is empty");
  std::optional<boost::dll::library_info> library;
  try {
    library.emplace(file);
  } catch (const std::exception&) {
    throw Error(Code::plugin_fault, "it is not a shared library for this system");
  }
  try {
    return library->sections();
  } catch (const std::exception&) {
    throw Error(Code::plugin_fault, "the file is truncated or damaged");
  }
}

// parlor_add_game() marks the builds that it makes together with one section's name.
std::optional<std::string> stamp_of(const fs::path& file) try {
  for (std::string& section : sections_of(file)) {
    if (section.starts_with(".parlor.")) return std::move(section);
  }
  return std::nullopt;
} catch (const Error&) {
  return std::nullopt;  // loading it will tell the cause
}

// Boost wraps dlerror's words as "... (dlerror system message: WORDS): Bad file descriptor".
std::string loader_words(std::string_view message) {
  constexpr std::string_view opening = "(dlerror system message: ";
  const std::size_t start = message.find(opening);
  if (start == std::string_view::npos) return std::string(message);
  message.remove_prefix(start + opening.size());
  return std::string(message.substr(0, message.rfind("): ")));
}

}  // namespace

std::vector<std::pair<std::string, fs::path>> builds_of(const fs::path& file) {
  const fs::path target = behind_links(file);
  const std::vector<std::string> levels = supported_levels();
  const std::optional<std::string> stamp = stamp_of(target);
  std::vector<std::pair<std::string, fs::path>> builds;
  for (const std::string& level : levels) {
    const fs::path build = target.parent_path() / level / target.filename();
    if (stamp && is_file(build) && stamp_of(build) == stamp) builds.emplace_back(level, build);
  }
  builds.emplace_back(levels.back(), target);
  return builds;
}

bool has_slow_pext() {
#ifdef __x86_64__
  return __builtin_cpu_is("amdfam17h");  // Zen 1 and 2
#else
  return false;
#endif
}

fs::path tuned_build(const fs::path& file, bool is_pext_slow) {
  const auto builds = builds_of(file);
  const char* forced = std::getenv("PARLOR_CPU_LEVEL");
  if (forced == nullptr || *forced == 0) {
    return std::ranges::find_if(
               builds,
               [&](const auto& build) { return !is_pext_slow || build.first < "x86-64-v3"; })
        ->second;
  }
  if (const std::vector<std::string> levels = supported_levels();
      std::ranges::count(levels, forced) == 0) {
    throw Error(Code::unsupported, "PARLOR_CPU_LEVEL is ", quote(forced),
                ", but this processor runs ", listed(levels, "and"));
  }
  for (const auto& [level, build] : builds) {
    if (level == forced) return build;
  }
  return builds.back().second;
}

bool is_level_folder(const fs::path& folder) {
  return folder.filename().string().starts_with("x86-64-v");
}

const parlor_game& open_library(const fs::path& file) {
  sections_of(file);
  // Kept to the end, since states and exceptions may point into a module.
  static auto& libraries = *new std::vector<boost::dll::shared_library>();
  try {
    libraries.emplace_back(fs::absolute(file),
                           boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local);
  } catch (const std::exception& failure) {
    throw Error(Code::plugin_fault, loader_words(failure.what()));
  }
  if (!libraries.back().has(entry_symbol)) {
    throw Error(Code::plugin_fault, "it lacks the symbol ", entry_symbol,
                ", so it is no Parlor game");
  }
  auto& entry = libraries.back().get<const parlor_game*()>(entry_symbol);
  blame_crashes_in(reinterpret_cast<const void*>(&entry),
                   printable(cat("the module ", file.string())));
  // What ships is replaced by renaming, and should start as fast as it can.
  if (!file.string().starts_with(shipped_modules().string())) detach_from_file(file);
  const parlor_game* table = entry();
  if (table == nullptr) throw Error(Code::plugin_fault, entry_symbol, " gave no table");
  return *table;
}

}  // namespace parlor::host
