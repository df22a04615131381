#include <algorithm>
#include <ctime>
#include <map>

#include "base/limits.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "session/game_file.hpp"

namespace parlor::host {
namespace {

constexpr const char* date_tag = "Date";

// Whether `later` is the same game, as far as `earlier` goes.
bool goes_on_from(const Session& earlier, const Session& later) {
  const Rules& then = earlier.rules();
  const Rules& now = later.rules();
  if (earlier.steps().size() > later.steps().size()) return false;
  if (then.has_positions() && then.position(earlier.state_before(0), then.viewer()) !=
                                  now.position(later.state_before(0), now.viewer()))
    return false;
  for (std::size_t step = 0; step < earlier.steps().size(); ++step) {
    if (earlier.name_of(step, then.referee()) != later.name_of(step, now.referee()) ||
        then.turn(earlier.state_before(step)).move_count !=
            now.turn(later.state_before(step)).move_count)
      return false;
  }
  return true;
}

bool ends_alike(const Session& one, const Session& other) {
  return one.is_over() == other.is_over() &&
         (!one.is_over() || one.result().ranks == other.result().ranks);
}

// The first word of `old` that `again` lacks. Spacing, and the dots of move numbers, do not count.
std::optional<std::string> dropped_word(std::string old, std::string again) {
  std::ranges::replace(old, '.', ' ');
  std::ranges::replace(again, '.', ' ');
  std::map<std::string_view, int> kept;
  for (const std::string_view word : words(again)) ++kept[word];
  for (const std::string_view word : words(old)) {
    if (--kept[word] < 0) return std::string(word);
  }
  return std::nullopt;
}

}  // namespace

GameFileWriter::GameFileWriter(Record record, fs::path file, const Library& library)
    : record_(std::move(record)), file_(std::move(file)), library_(library) {
  // A game that came with tags was not played today.
  if (record_.tags.empty()) record_.tags.push_back({date_tag, date()});
  text_ = game_file_text(record_);

  check_reading_back();
}

void GameFileWriter::check_reading_back() const {
  std::optional<Session> again;
  try {
    again = read(text_).record.session;
  } catch (const Error& error) {
    // A game may write a format for other programs that it does not read itself.
    log::warn(cat("Parlor cannot open ", file_.string(), " again: ", error.what()));
    return;
  }
  const Session& game = record_.session;
  while (again->steps().size() < game.steps().size() && again->must_pass())
    again->play(again->moves()[0]);
  if (again->steps().size() == game.steps().size() && goes_on_from(*again, game) &&
      ends_alike(*again, game))
    return;
  throw Error(Code::unsupported, "a ", file_.extension().string(),
              " file cannot hold all of this game; save it under a name that ends in .json");
}

Loaded GameFileWriter::read(std::string_view bytes) const {
  return parse_game_file(bytes, file_, library_, {record_.session.shared_variant()});
}

// The day on which this game was first saved there, or else today.
std::string GameFileWriter::date() const {
  try {
    const Record old =
        read(fs::is_regular_file(file_) ? read_bytes(file_, limits::record) : "").record;
    const auto tag = std::ranges::find(old.tags, date_tag, &Tag::name);
    if (tag != old.tags.end() && goes_on_from(old.session, record_.session)) return tag->value;
  } catch (const Error& error) {
    if (error.code() == Code::plugin_fault) throw;
  }
  const std::time_t now = std::time(nullptr);
  std::tm today{};
  std::array<char, 16> text{};
  std::strftime(text.data(), text.size(), "%Y.%m.%d", localtime_r(&now, &today));
  return text.data();
}

std::optional<std::string> GameFileWriter::lost_from(const std::string& old) const {
  if (trim(old).empty() || old == text_) return std::nullopt;
  if (!is_utf8(old)) return "it is not UTF-8, and its letters would be lost";
  try {
    const Loaded loaded = read(old);
    const Record& earlier = loaded.record;
    if (loaded.games_in_file > 1) return "it holds several games";
    if (!goes_on_from(earlier.session, record_.session) ||
        earlier.session.rules().describe() != record_.session.rules().describe())
      return "it holds another game, or moves that this one lacks";
    if (earlier.session.is_over() && !ends_alike(earlier.session, record_.session))
      return "it holds another result";

    // As this game's tags and names would have made it, with the moves that it holds.
    Record ours = record_;
    ours.session = earlier.session;
    if (const auto word = dropped_word(plain_lines(old), game_file_text(ours)))
      return cat("it holds ", quote(*word), ", which saving would drop");
    return std::nullopt;
  } catch (const Error& error) {
    return cat("it is no game that Parlor could write again (", error.what(), ")");
  }
}

}  // namespace parlor::host
