// A subcommand as data. Its parsing, its help, the man page and bash completion all come from it.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.hpp"
#include "os/writing.hpp"
#include "variant/library.hpp"

namespace parlor::host {

struct Flag {
  enum class Takes { nothing, one, many, one_or_nothing };

  std::string_view name;
  Takes takes;
  std::string_view value;  // what to call it in the help
  std::string_view help;
};

struct Command;

// One call of a command, parsed. A wrong call is a bad-argument.
class Invocation {
 public:
  Invocation(const Command& command, const std::vector<std::string>& arguments);

  const std::vector<std::string>& arguments() const { return arguments_; }
  const std::vector<std::string>& operands() const { return operands_; }
  const std::vector<std::string>& after_dashes() const { return after_dashes_; }

  bool has(std::string_view flag) const { return values_.contains(flag); }
  const std::vector<std::string>& all(std::string_view flag) const;
  std::optional<std::string> text(std::string_view flag) const;
  std::optional<std::uint64_t> number(std::string_view flag, std::uint64_t minimum = 0,
                                      std::uint64_t maximum = UINT64_MAX) const;

  // Applies --color and --log-level.
  void configure_output() const;

  // Only those that flags name, and with all others.
  Folders flag_folders() const;
  Library library() const { return Library(Folders::find(flag_folders())); }

  // A variant with --set and --position, and with the number of seats that --player implies.
  Draft draft(const Library& library, std::string_view name) const;
  // The same for the first operand, built.
  VariantPtr variant(const Library& library) const;
  // --set and --position, as the protocol's `new` takes them.
  std::vector<std::string> settings() const;

  std::uint64_t seed() const { return number("seed").value_or(0); }
  std::optional<int> opening() const { return number("opening", 0, 1000); }
  // A number of those units, which may have a fraction.
  std::optional<Milliseconds> time(std::string_view flag, Milliseconds unit) const;
  // The first and the end of the slice that --shard takes of so many games.
  std::pair<std::uint64_t, std::uint64_t> shard(std::uint64_t games) const;
  // --threads, or all cores.
  int threads() const;

  // The file that a flag names for a report, which is refused before the work if something would be
  // lost.
  std::optional<fs::path> report_file(std::string_view flag, const Loss& loss) const;

 private:
  std::vector<std::string> arguments_;
  std::vector<std::string> operands_;
  std::vector<std::string> after_dashes_;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

struct Command {
  static constexpr std::size_t any_number = SIZE_MAX;

  std::string_view name{};
  std::string_view operands{};  // as the usage line shows them
  std::size_t fewest_operands = 0;
  std::size_t most_operands = 0;
  std::string_view summary{};  // one line
  std::string_view details{};
  bool takes_variant = false;        // and so --set, --position and --seed
  bool passes_on_arguments = false;  // those after "--"
  bool outlives_reader = false;      // its status and files count even if nobody reads its output
  std::vector<Flag> flags{};
  int (*run)(const Invocation&) = nullptr;  // returns the exit status

  // Its own, then those of a variant if it takes one.
  std::vector<Flag> own_flags() const;
};

std::span<const Flag> common_flags();

inline constexpr Flag html_flag{"html", Flag::Takes::one, "FILE",
                                "also write one self-contained page with charts"};
inline constexpr Flag json_flag{"json", Flag::Takes::nothing, "", "print JSON"};
inline constexpr Flag opening_flag{
    "opening", Flag::Takes::one, "N",
    "random moves that open each game (default: enough to vary them)"};
inline constexpr Flag threads_flag{"threads", Flag::Takes::one, "N",
                                   "use that many threads (default: all cores)"};

// Sets the process up, runs a program's body, and turns what it throws into a message and an exit
// status.
int run_guarded(const std::function<int()>& body);

}  // namespace parlor::host
