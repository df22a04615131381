#include "plugin/loader.hpp"

// Boost.DLL 1.74 uses std::vector without including it.
#include <vector>
#define BOOST_DLL_USE_STD_FS
#include <boost/dll/library_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <cstdlib>
#include <optional>

#include "os/error.hpp"
#include "os/text.hpp"

namespace parlor::host {
namespace {

constexpr const char* entry_symbol = "parlor_game_entry";

// The levels that this processor runs, best first. The last is the module itself.
std::vector<std::string> supported_levels() {
  std::vector<std::string> levels;
#ifdef __x86_64__
  const bool v3 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                  __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool v4 = v3 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                  __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
                  __builtin_cpu_supports("avx512vl");
  if (v4) levels.emplace_back("x86-64-v4");
  if (v3) levels.emplace_back("x86-64-v3");
#endif
  levels.emplace_back("x86-64");
  return levels;
}

// dlopen dies of SIGBUS on a truncated file, so look before loading.
void inspect(const fs::path& file) {
  std::error_code failure;
  const auto size = fs::file_size(file, failure);
  if (failure) throw Error(Code::plugin_fault, "it cannot be read: ", lower(failure.message()));
  if (size == 0) throw Error(Code::plugin_fault, "the file is empty");
  std::optional<boost::dll::library_info> library;
  try {
    library.emplace(file);
  } catch (const std::exception&) {
    throw Error(Code::plugin_fault, "it is not a shared library for this system");
  }
  try {
    library->sections();
  } catch (const std::exception&) {
    throw Error(Code::plugin_fault, "the file is truncated or damaged");
  }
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

fs::path tuned_build(const fs::path& file) {
  std::vector<std::string> levels = supported_levels();
  if (const char* forced = std::getenv("PARLOR_CPU_LEVEL"); forced != nullptr && *forced != 0) {
    if (std::find(levels.begin(), levels.end(), forced) == levels.end()) {
      throw Error(Code::unsupported, "PARLOR_CPU_LEVEL is ", quote(forced),
                  ", but this processor runs ", listed(levels, "and"));
    }
    levels = {forced};
  }
  for (const std::string& level : levels) {
    fs::path build = file.parent_path() / level / file.filename();
    if (is_file(build)) return build;
  }
  return file;
}

const parlor_game& open_library(const fs::path& file) {
  inspect(file);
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
  const parlor_game* table = libraries.back().get<const parlor_game*()>(entry_symbol)();
  if (table == nullptr) throw Error(Code::plugin_fault, entry_symbol, " gave no table");
  return *table;
}

}  // namespace parlor::host
