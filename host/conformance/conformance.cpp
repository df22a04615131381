#include "conformance/conformance.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>

#include "base/text.hpp"
#include "conformance/clauses.hpp"
#include "conformance/logbook.hpp"
#include "conformance/properties.hpp"
#include "os/console.hpp"
#include "plugin/loader.hpp"
#include "session/requests.hpp"
#include "variant/convert.hpp"
#include "variant/judging.hpp"
#include "variant/variant_file.hpp"

namespace parlor::host {
namespace {

void check_declarations(const Module& module) {
  const About& about = module.about();
  if (about.summary.empty() || about.how_to_play.empty())
    throw module.fault("it needs a `summary` and a `how_to_play`");
  for (const Option& option : about.options) {
    if (option.help.empty()) throw module.fault("the option ", option.name, " has no help");
    if (!option.default_value.present()) continue;
    Problems problems;
    convert_fields(node_from(Value::map().set(option.name, option.default_value)), about.options,
                   "", "option", problems);
    if (!problems.empty())
      throw module.fault("a default does not fit its option: ", problems.front().text());
  }
}

class Check {
 public:
  // `subject` is what `new` takes.
  Check(std::string subject, Library library, const ConformanceSettings& settings)
      : subject_(std::move(subject)), library_(std::move(library)), settings_(settings) {}

  // `examine` returns what was tested, and throws what is wrong.
  Conformance run(const std::function<std::string()>& examine) {
    const auto conclude = [&]() -> Conformance {
      try {
        return {true, examine()};
      } catch (const Error& error) {
        return {false, error.what()};
      }
    };
    Conformance found = settings_.forks ? watch_child(conclude) : conclude();
    if (found.passed || logbook_.promise().empty()) return found;
    return {false, cat("broken promise: ", logbook_.promise(), '\n', printable_lines(found.text),
                       '\n', transcript())};
  }

  std::string examine_module() {
    logbook_.note({.promise = "the module loads, and its declarations are sound"});
    const Module& module = library_.module(subject_);
    check_declarations(module);
    std::vector<std::string> tested{"the defaults"};
    play_games({}, settings_.games);
    for (const std::string& setting : extreme_settings(module.about().options)) {
      try {
        play_games({setting}, (settings_.games + 3) / 4);
        tested.push_back(setting);
      } catch (const VariantError&) {
        continue;  // with the other defaults, it makes no game
      }
    }
    return cat(counted(games_played_, "game"), " at ", listed(tested, "and"));
  }

  std::string examine_variant() {
    library_.load(subject_);  // its faults are told as they are, and break no promise
    play_games({}, (settings_.games + 3) / 4);
    return examine_clauses();
  }

 private:
  // A clause that these games never met may only be rare, so it fails nothing.
  std::string examine_clauses() {
    logbook_.note({});
    const Draft draft = library_.draft(subject_);
    const VariantPtr variant = library_.build(draft);
    const ClauseFindings found =
        exercise_clauses(*variant->rules, Session(variant, 0).state(), [this] { logbook_.beat(); });
    const auto problem = [&](const Clause& clause, const std::string& more) {
      return located({clause.path, -1, clause.complaint + more}, draft, variant->module());
    };
    Problems gaps;
    for (const auto& [clause, moves] : found.gaps)
      gaps.push_back(problem(clause, cat("; to see it, play ", join(moves, " "))));
    if (!gaps.empty()) throw VariantError(std::move(gaps));
    std::string warnings;
    for (const Clause& clause : found.unused) {
      warnings +=
          '\n' + problem(clause, cat(" in ", counted(found.games, "game"), " (warning)")).text();
    }
    return warnings.empty() ? "" : counted(std::ssize(found.unused), "warning") + warnings;
  }

  void play_games(const std::vector<std::string>& settings, int games) {
    std::vector<std::string> by_hand = settings;
    by_hand.emplace_back("chance=manual");
    logbook_.begin_game(new_request(subject_, by_hand, 0));
    logbook_.note(
        {.promise = "options within their declarations make a game, or are refused with a fault"});
    const VariantPtr variant = library_.load(subject_, settings);
    for (int seed = 0; seed < games; ++seed, ++games_played_) {
      logbook_.begin_game(new_request(subject_, by_hand, seed));
      const auto breach =
          test_game(library_, variant,
                    {.seed = static_cast<std::uint64_t>(seed),
                     .on_progress = [this](const Trail& trail) { logbook_.note(trail); }});
      if (breach) throw Error(Code::plugin_fault, breach->detail);
    }
  }

  // A hang is a call that does not return, however long the whole check takes.
  Conformance watch_child(const std::function<Conformance()>& conclude) {
    Child child([&](int output) {
      const Conformance found = conclude();
      write_all(output, cat(found.passed ? '+' : '-', found.text));
    });
    std::string errors;
    std::uint64_t beats = 0;
    for (Clock::time_point deadline = Clock::now() + settings_.patience; Clock::now() < deadline;) {
      std::array<pollfd, 2> wanted{
          {{child.output.get(), POLLIN, 0}, {child.errors.get(), POLLIN, 0}}};
      poll(wanted.data(), wanted.size(), 100);
      if (wanted[0].revents != 0) {
        const Run run = run_to_end(child, {}, settings_.patience);
        if (run.ending.is_success() && !run.output.empty())
          return {run.output[0] == '+', run.output.substr(1)};
        return {false, cat("the module ", run.ending.words(), '\n', trim(errors + run.errors))};
      }
      std::array<char, 4096> piece;
      const ssize_t length =
          wanted[1].revents != 0 ? read(child.errors.get(), piece.data(), piece.size()) : 0;
      // The end of what it printed is what may explain a crash.
      errors.append(piece.data(), std::max<ssize_t>(length, 0));
      errors.erase(0, errors.size() - std::min(errors.size(), 2 * piece.size()));
      if (std::exchange(beats, logbook_.beats()) != logbook_.beats())
        deadline = Clock::now() + settings_.patience;
    }
    return {false, cat("the module hangs: a call has not returned after ",
                       settings_.patience.count() / 1000, " s")};
  }

  // It expects what a sound module answers, so it fails until the fault is mended.
  std::string transcript() const {
    const std::vector<std::string> requests = logbook_.requests();
    if (requests.empty()) return {};
    const fs::path folder =
        library_.find_module(library_.draft(subject_).game).value_or("").parent_path();
    std::string text =
        cat("\n# To see it again, save this as fault.golden. It fails until the fault is "
            "mended:\n#   parlor test fault.golden",
            folder == shipped_modules() ? "" : " --plugin-dir " + shell_word(folder), "\n> ",
            requests.front(), "\n=\n");
    if (requests.size() > 1) text += "# In `parlor pipe`, these requests lead to it:\n";
    for (const std::string& request : std::span(requests).subspan(1))
      text += cat("#   ", request, '\n');
    return text + "> check\n=\n";
  }

  std::string subject_;
  Library library_;
  ConformanceSettings settings_;
  Logbook logbook_;
  int games_played_ = 0;
};

}  // namespace

Conformance check_module(const fs::path& file, const Folders& folders,
                         const ConformanceSettings& settings) {
  // The game's name must mean this module's defaults, not a variant file.
  Folders own = folders;
  own.plugins = {file.has_parent_path() ? file.parent_path() : "."};
  own.configs.clear();
  // A process can load only one of them.
  const bool has_choice = settings.forks && std::getenv("PARLOR_CPU_LEVEL") == nullptr;
  const auto builds = builds_of(file);
  Conformance found;
  for (const auto& [level, build] : builds) {
    Check check(file.stem(), Library(own), settings);
    found = check.run([&] {
      if (has_choice) setenv("PARLOR_CPU_LEVEL", level.c_str(), 1);
      return check.examine_module();
    });
    if (!found.passed && has_choice && level != builds.front().first)
      found.text += cat("# Only with PARLOR_CPU_LEVEL=", level, '\n');
    if (!found.passed || !has_choice) break;
  }
  return found;
}

Conformance check_variant(const fs::path& file, const Library& library,
                          const ConformanceSettings& settings) {
  Check check(looks_like_path(file.string()) ? file : "." / file, library, settings);
  return check.run([&] { return check.examine_variant(); });
}

}  // namespace parlor::host
