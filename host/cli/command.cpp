#include "cli/command.hpp"

#include <sys/resource.h>
#include <array>
#include <charconv>

#include "base/log.hpp"
#include "base/text.hpp"
#include "match/match.hpp"
#include "os/console.hpp"
#include "os/crash.hpp"
#include "os/janitor.hpp"
#include "os/parallel.hpp"
#include "players/seating.hpp"

namespace parlor::host {

std::span<const Flag> common_flags() {
  static constexpr auto flags = std::to_array<Flag>({
      {"plugin-dir", Flag::Takes::many, "DIR",
       "look for modules, and variants beside them, here first"},
      {"config-dir", Flag::Takes::many, "DIR", "look for variant files here first"},
      {"data-dir", Flag::Takes::one, "DIR", "keep profiles and saved games here"},
      {"color", Flag::Takes::one, "WHEN", "auto, always or never"},
      {"log-level", Flag::Takes::one, "LEVEL", "trace, debug, info, warn (default), error or off"},
      {"help", Flag::Takes::nothing, "", "show the help"},
  });
  return flags;
}

std::vector<Flag> Command::own_flags() const {
  std::vector<Flag> all = flags;
  if (takes_variant) {
    all.push_back({"set", Flag::Takes::many, "KEY=VALUE",
                   "override an option, or with dots one entry of it; the value is YAML"});
    all.push_back({"position", Flag::Takes::one, "TEXT", "start from this position"});
    all.push_back({"seed", Flag::Takes::one, "N",
                   "the seed of secrets, chance and bots (default: 0, but a fresh one in `play`)"});
  }
  return all;
}

const std::vector<std::string>& Invocation::all(std::string_view flag) const {
  static const std::vector<std::string> none;
  const auto found = values_.find(flag);
  return found == values_.end() ? none : found->second;
}

std::optional<std::string> Invocation::text(std::string_view flag) const {
  return has(flag) ? std::optional(all(flag).back()) : std::nullopt;
}

std::optional<std::uint64_t> Invocation::number(std::string_view flag, std::uint64_t minimum,
                                                std::uint64_t maximum) const {
  if (!has(flag)) return std::nullopt;
  return parse_number(all(flag).back(), cat("--", flag), minimum, maximum);
}

std::optional<Milliseconds> Invocation::time(std::string_view flag, Milliseconds unit) const {
  if (!has(flag)) return std::nullopt;
  const std::string& given = all(flag).back();
  double units = 0;
  const auto [end, failure] = std::from_chars(given.data(), given.data() + given.size(), units);
  const bool is_in_range = units > 0 && units <= 100'000;
  if (failure != std::errc() || end != given.data() + given.size() || !is_in_range)
    throw Error(Code::bad_argument, "--", flag,
                " is a number above 0 and up to 100000, such as 10 or 0.5, not ", quote(given));
  return std::chrono::ceil<Milliseconds>(units * unit);
}

std::pair<std::uint64_t, std::uint64_t> Invocation::shard(std::uint64_t games) const {
  const std::string given = text("shard").value_or("1/1");
  const std::vector<std::string_view> parts = split(given, '/');
  if (parts.size() != 2)
    throw Error(Code::bad_argument, "--shard is I/N, such as 1/4, not ", quote(given));
  const std::uint64_t count = parse_number(parts[1], "the N of --shard", 1, most_games);
  const std::uint64_t index = parse_number(parts[0], "the I of --shard", 1, count);
  return {games * (index - 1) / count, games * index / count};
}

int Invocation::threads() const {
  // A thread may start children, and each takes descriptors.
  constexpr rlim_t descriptors_a_thread = 16;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  return static_cast<int>(
      std::min<std::uint64_t>(number("threads", 1, 1024).value_or(core_count()),
                              std::max<rlim_t>(files.rlim_cur / descriptors_a_thread, 1)));
}

std::optional<fs::path> Invocation::report_file(std::string_view flag, const Loss& loss) const {
  std::optional<fs::path> file = text(flag);
  if (file) check_replacing(*file, loss);
  return file;
}

void Invocation::configure_output() const {
  if (const auto level = text("log-level")) log::set_level(*level);
  const std::string when = lower(text("color").value_or("auto"));
  if (when != "auto" && when != "always" && when != "never") {
    throw Error(Code::bad_argument, "--color is auto, always or never, not ", quote(when));
  }
  if (when != "auto") choose_colour(when == "always" ? ColourChoice::always : ColourChoice::never);
}

Folders Invocation::flag_folders() const {
  Folders folders{.data = text("data-dir").value_or("")};
  for (const std::string& folder : all("plugin-dir"))
    require_folder(folders.plugins.emplace_back(folder), "--plugin-dir");
  for (const std::string& folder : all("config-dir"))
    require_folder(folders.configs.emplace_back(folder), "--config-dir");
  return folders;
}

Draft Invocation::draft(const Library& library, std::string_view name) const {
  Draft found = library.draft(name);
  for (const std::string& assignment : all("set")) found.set(assignment);
  if (all("player").size() > 1 && library.find_module(found.game)) {
    fit_seat_count(found, library.module(found.game), all("player"), all("set"));
  }
  if (const auto position = text("position")) found.set_position(*position);
  return found;
}

VariantPtr Invocation::variant(const Library& library) const {
  return library.build(draft(library, operands_.at(0)));
}

std::vector<std::string> Invocation::settings() const {
  std::vector<std::string> found = all("set");
  if (const auto position = text("position")) found.push_back("position=" + *position);
  return found;
}

int run_guarded(const std::function<int()>& body) {
  constexpr int failed_run = 1;
  constexpr int wrong_call = 2;
  claim_stdout();
  report_crashes();
  janitor::hire();
  const CrashNote note(
      [] { return "`parlor check VARIANT` looks for the moves that lead to such a crash\n"; });
  try {
    return body();
  } catch (const OutputClosed&) {
    return 0;
  } catch (const VariantError& error) {
    // Lines that start with a file's name are for editors to jump to.
    for (const auto line : lines_of(error.what())) {
      print_error(cat(error.problems().front().place.file ? "" : "parlor: ", line, '\n'));
    }
    return wrong_call;
  } catch (const Error& error) {
    print_error(cat("parlor: ", printable_lines(error.what()), '\n'));
    return error.code() == Code::plugin_fault ? failed_run : wrong_call;
  } catch (const std::exception& exception) {
    print_error(cat("parlor: ", printable(exception.what()), '\n'));
    return failed_run;
  }
}

}  // namespace parlor::host
