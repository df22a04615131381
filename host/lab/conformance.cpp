#include "lab/conformance.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>

#include "lab/properties.hpp"
#include "lab/recorder.hpp"
#include "lab/transcript.hpp"
#include "os/console.hpp"
#include "os/text.hpp"
#include "players/player.hpp"
#include "protocol/protocol.hpp"
#include "variant/convert.hpp"

namespace parlor::host {
namespace {

// What the checking process is doing, in memory that its parent can still read after a crash.
class Logbook {
 public:
  Logbook()
      : page_(new(mmap(nullptr, sizeof(Page), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS,
                       -1, 0)) Page) {}
  Logbook(const Logbook&) = delete;
  Logbook& operator=(const Logbook&) = delete;
  ~Logbook() { munmap(page_, sizeof(Page)); }

  void begin_game(const std::string& opening) {
    put(page_->opening, opening);
    page_->moves[0] = 0;
    move_count_ = moves_length_ = 0;
  }

  void note(const Trail& trail) {
    if (trail.moves.size() < move_count_) page_->moves[move_count_ = moves_length_ = 0] = 0;
    for (; move_count_ < trail.moves.size(); ++move_count_) {
      moves_length_ +=
          put(std::span(page_->moves).subspan(moves_length_), ' ' + trail.moves[move_count_]);
    }
    put(page_->promise, trail.promise);
    put(page_->requests, join(trail.requests, "\n"));
    ++page_->beats;
  }

  std::uint64_t beats() const { return page_->beats; }
  std::string promise() const { return page_->promise.data(); }

  // None while the module is loading.
  std::vector<std::string> requests() const {
    if (page_->opening[0] == 0) return {};
    std::vector<std::string> all{page_->opening.data()};
    if (page_->moves[0] != 0) all.push_back(cat("play", page_->moves.data()));
    for (const std::string_view request : lines_of(page_->requests.data()))
      all.emplace_back(request);
    return all;
  }

 private:
  struct Page {
    std::atomic<std::uint64_t> beats;
    std::array<char, 256> promise;
    std::array<char, 4096> opening;
    std::array<char, 8192> requests;
    std::array<char, 1 << 19> moves;
  };

  static std::size_t put(std::span<char> room, std::string_view text) {
    const std::size_t length = text.copy(room.data(), room.size() - 1);
    room[length] = 0;
    return length;
  }

  Page* page_;
  std::size_t move_count_ = 0;
  std::size_t moves_length_ = 0;
};

// The ends of each range, and each value of a choice.
std::vector<std::string> extreme_settings(const std::vector<Option>& options) {
  std::vector<std::string> settings;
  for (const Option& option : options) {
    std::vector<Value> values;
    if (option.type == Option::Type::integer) values = {option.minimum, option.maximum};
    if (option.type == Option::Type::boolean) values = {false, true};
    for (const Option& choice : option.children) {
      if (option.type == Option::Type::choice) values.emplace_back(choice.name);
    }
    for (const Value& value : values) {
      if (value != option.default_value)
        settings.push_back(cat(option.name, '=', node_from(value).text));
    }
  }
  return settings;
}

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

class ModuleCheck {
 public:
  ModuleCheck(const fs::path& file, const Folders& folders, const ConformanceSettings& settings)
      : file_(file),
        name_(file.stem().string()),
        library_(with_only(file, folders)),
        settings_(settings) {}

  Conformance run() {
    Conformance found = settings_.forks ? watch_child() : examine();
    if (found.passed) return found;
    return {false, cat("broken promise: ", logbook_.promise(), '\n', printable_lines(found.text),
                       '\n', transcript())};
  }

 private:
  // The game's name must mean this module's defaults, not a variant file.
  static Library with_only(const fs::path& file, Folders folders) {
    folders.plugins = {fs::absolute(file).parent_path()};
    folders.configs.clear();
    return Library(folders);
  }

  Conformance examine() {
    try {
      logbook_.note({.promise = "the module loads, and its declarations are sound"});
      const Module& module = library_.module(name_);
      check_declarations(module);
      std::vector<std::string> tested{"the defaults"};
      if (auto detail = play_games({}, settings_.games)) return {false, *detail};
      for (const std::string& setting : extreme_settings(module.about().options)) {
        try {
          if (auto detail = play_games({setting}, (settings_.games + 3) / 4))
            return {false, *detail};
          tested.push_back(setting);
        } catch (const VariantError&) {
          continue;  // with the other defaults, it makes no game
        }
      }
      return {true, cat(counted(games_played_, "game"), " at ", listed(tested, "and"))};
    } catch (const Error& error) {
      return {false, error.what()};
    }
  }

  std::optional<std::string> play_games(std::vector<std::string> settings, int games) {
    const auto begin = [&](std::uint64_t seed) {
      settings.emplace_back("chance=manual");
      logbook_.begin_game(new_request(name_, settings, seed));
      settings.pop_back();
    };
    begin(0);
    logbook_.note(
        {.promise = "options within their declarations make a game, or are refused with a fault"});
    const VariantPtr variant = library_.load(name_, settings);
    for (int seed = 0; seed < games; ++seed, ++games_played_) {
      begin(seed);
      const auto breach =
          test_game(library_, variant,
                    {.seed = static_cast<std::uint64_t>(seed),
                     .on_progress = [this](const Trail& trail) { logbook_.note(trail); }});
      if (breach) return breach->detail;
    }
    begin(0);
    for (const std::string& bot : variant->module().about().bots) {
      logbook_.note(
          {.requests = {"go " + bot}, .promise = "the game's own bot picks a listed move"});
      Session session(variant, 0);
      session.settle();
      if (!session.is_over()) session.play(make_player(bot, *variant)->choose(session, {}));
    }
    return std::nullopt;
  }

  // A hang is a call that does not return, however long the whole check takes.
  Conformance watch_child() {
    Child child([this](int output) {
      const Conformance found = examine();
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

  // The replies come from a child too, since the requests may crash or hang again.
  std::string transcript() const {
    const std::vector<std::string> requests = logbook_.requests();
    if (requests.empty()) return {};
    Child child([&](int output) {
      Protocol protocol(library_);
      for (const std::string& request : requests) {
        const Reply reply = protocol.answer(request).value();
        const bool is_lead_in = request.starts_with("play") && &request == &requests[1] &&
                                requests.size() > 2 && !reply.failed;
        const bool is_long = reply.text.size() > 2000;
        write_all(output, transcript_entry(request, is_lead_in || is_long ? "" : reply.text) +
                              (is_lead_in || is_long ? "...\n" : ""));
      }
    });
    std::string text =
        run_to_end(child, {}, std::min(settings_.patience, Milliseconds(2000))).output;
    const std::vector<std::string_view> lines = lines_of(text);
    const auto answered = std::count_if(
        lines.begin(), lines.end(), [](std::string_view line) { return line.starts_with("> "); });
    if (answered < std::ssize(requests)) text += cat("> ", requests[answered], '\n');
    const std::string folder = file_.has_parent_path() ? file_.parent_path().string() : ".";
    return cat(
        "\n# To see it again, save this as fault.golden and run:\n#   parlor test fault.golden "
        "--plugin-dir ",
        printable(as_argument(folder)), '\n', text);
  }

  fs::path file_;
  std::string name_;
  Library library_;
  ConformanceSettings settings_;
  Logbook logbook_;
  int games_played_ = 0;
};

}  // namespace

Conformance check_module(const fs::path& file, const Folders& folders,
                         const ConformanceSettings& settings) {
  return ModuleCheck(file, folders, settings).run();
}

}  // namespace parlor::host
