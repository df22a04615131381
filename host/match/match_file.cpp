#include "match/match_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/line_reader.hpp"

namespace parlor::host {
namespace {

constexpr int results_format = 1;
constexpr std::string_view line_start = R"({"format":)";

bool is_cut_line(std::string_view line) {
  return (line.starts_with(line_start) || line_start.starts_with(line)) && !Json::accept(line);
}

void check(const MatchHeading& match, const GameResult& game) {
  const std::size_t seats = match.seats.size();
  std::vector<int> sorted = match.first_seats;
  std::sort(sorted.begin(), sorted.end());
  bool is_sound = seats >= 1 && seats <= max_seats && match.players.size() == seats &&
                  sorted.size() == seats && game.result.ranks.size() == seats &&
                  game.result.scores.size() == seats &&
                  (match.teams.empty() || match.teams.size() == seats) &&
                  game.number < match.games && game.turns <= limits::game_length;
  for (std::size_t i = 0; is_sound && i < seats; ++i) {
    const int rank = game.result.ranks[i];
    is_sound = sorted[i] == static_cast<int>(i) && rank >= 1 && rank <= std::max<int>(seats, 2);
  }
  const auto is_in_field = [&](int player) {
    return match.pairing[player] < std::ssize(match.field) &&
           match.field[match.pairing[player]] == match.players[player];
  };
  if (!match.field.empty())
    is_sound = is_sound && seats == 2 && match.field.size() <= most_in_field &&
               match.pairing[0] < match.pairing[1] && is_in_field(0) && is_in_field(1);
  if (match.test)
    is_sound = is_sound && match.test->is_sound() && seats == 2 && match.field.empty();
  if (!is_sound)
    throw Error(Code::bad_argument, "its players, seats, ranks and numbers do not fit together");
}

std::vector<int> scores_in(const Json& list) {
  std::vector<int> scores;
  for (const Json& item : list) {
    const std::optional<int> score = parse_integer(json_text(item));
    if (!score)
      throw Error(Code::bad_argument, "a score is a whole number, not ", quote(json_text(item)));
    scores.push_back(*score);
  }
  return scores;
}

class FileLock {
 public:
  explicit FileLock(int descriptor) : descriptor_(descriptor) { flock(descriptor_, LOCK_EX); }
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock() { flock(descriptor_, LOCK_UN); }

 private:
  int descriptor_;
};

}  // namespace

std::string result_line(const MatchHeading& match, const GameResult& game) {
  Json seated = Json::array();
  for (std::size_t player = 0; player < match.players.size(); ++player)
    seated.push_back(match.seats[match.seat_of(player, game.number)]);
  Json json{{"format", results_format},
            {"game", game.number + 1},
            {"seed", cat(game.seed)},
            {"seated", seated},
            {"ranks", game.result.ranks},
            {"scores", game.result.scores},
            {"reason", game.result.reason},
            {"forfeit", game.is_forfeit},
            {"turns", game.turns},
            {"choices", game.choices},
            {"match",
             {{"variant", match.variant},
              {"fingerprint", match.fingerprint},
              {"seed", cat(match.seed)},
              {"opening", match.opening},
              {"games", match.games},
              {"players", match.players},
              {"seats", match.seats},
              {"first_seats", match.first_seats}}},
            {"moves", game.moves}};
  if (!match.teams.empty()) json["match"]["teams"] = match.teams;
  for (const auto& [key, text] : {std::pair("book", match.book),
                                  {"clock", match.clock},
                                  {"resign", match.resign},
                                  {"models", match.models}}) {
    if (!text.empty()) json["match"][key] = text;
  }
  if (!match.field.empty()) {
    json["match"]["field"] = match.field;
    json["match"]["pairing"] = match.pairing;
  }
  if (match.test) json["match"]["sprt"] = {{"elo0", match.test->low}, {"elo1", match.test->high}};
  if (!game.position.empty()) json["position"] = game.position;
  if (game.is_stopped) json["stopped"] = true;
  return json_text(json) + '\n';
}

std::pair<MatchHeading, GameResult> parse_result_line(std::string_view line) {
  try {
    const Json json = parse_json(line);
    require_format(json, results_format);
    const Json& heading = json.at("match");
    MatchHeading match{.variant = heading.at("variant"),
                       .fingerprint = heading.at("fingerprint"),
                       .seed = parse_number(heading.at("seed").get<std::string>(), "the seed"),
                       .opening = static_cast<int>(
                           parse_number(json_text(heading.at("opening")), "opening", 0, INT32_MAX)),
                       .players = heading.at("players"),
                       .seats = heading.at("seats"),
                       .games = parse_number(json_text(heading.at("games")), "games"),
                       .teams = heading.value("teams", std::vector<std::string>()),
                       .book = heading.value("book", ""),
                       .clock = heading.value("clock", ""),
                       .resign = heading.value("resign", ""),
                       .models = heading.value("models", ""),
                       .field = heading.value("field", std::vector<std::string>())};
    for (std::size_t i = 0; i < match.pairing.size() && !match.field.empty(); ++i)
      match.pairing[i] = static_cast<int>(
          parse_number(json_text(heading.at("pairing").at(i)), "pairing", 0, most_in_field));
    if (const auto test = heading.find("sprt"); test != heading.end())
      match.test = Sprt{test->at("elo0"), test->at("elo1")};
    const std::string reason = json.at("reason");
    const auto small_numbers = [](const Json& list, const char* what) {
      std::vector<int> numbers;
      for (const Json& item : list)
        numbers.push_back(static_cast<int>(parse_number(json_text(item), what, 0, max_seats)));
      return numbers;
    };
    match.first_seats = small_numbers(heading.at("first_seats"), "a seat");
    const GameResult game{
        .number = parse_number(json_text(json.at("game")), "game", 1) - 1,
        .seed = parse_number(json.at("seed").get<std::string>(), "the seed"),
        .result = {small_numbers(json.at("ranks"), "a rank"), scores_in(json.at("scores")), reason},
        .is_forfeit = json.at("forfeit"),
        .turns = parse_number(json_text(json.at("turns")), "turns"),
        .choices =
            parse_number(json_text(json.at("choices")), "choices", 0, std::uint64_t{1} << 40),
        .moves = json.at("moves"),
        .position = json.value("position", ""),
        // The first release told it only by the reason.
        .is_stopped = json.value("stopped", reason.starts_with("stopped after ") ||
                                                reason.find(" forfeits: ") != reason.npos)};
    check(match, game);
    return {match, game};
  } catch (const Json::exception& failure) {
    throw Error(Code::bad_argument, "this is no result of a match: ", json_complaint(failure));
  }
}

void require_same_match(const MatchHeading& found, const MatchHeading& match) {
  if (const auto difference = found.difference_from(match))
    throw Error(Code::bad_argument, "this game is of a different match, with another ",
                *difference);
}

bool read_results(const fs::path& file,
                  const std::function<void(const MatchHeading&, const GameResult&)>& take) {
  if (is_folder(file)) throw Error(Code::io, "cannot read ", file.string(), ": it is a folder");
  const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (!input.is_open()) throw system_error("read " + file.string());
  LineReader lines(input.get(), limits::record);
  std::size_t cut_line = 0;
  for (std::size_t number = 1; const auto line = lines.next(); ++number) {
    const std::string_view text = trim(line->text);
    if (text.empty()) continue;
    if (cut_line != 0)
      throw Error(Code::bad_argument, file.string(), ':', cut_line,
                  ": this line is damaged or cut off, and is not the last");
    if (!line->too_long && is_cut_line(text)) {
      cut_line = number;

      continue;
    }
    try {
      if (line->too_long)
        throw Error(Code::too_large, "the line is longer than the limit of 16 MiB");
      if (!is_utf8(text)) throw Error(Code::bad_argument, not_utf8);
      const auto [match, game] = parse_result_line(text);
      take(match, game);
    } catch (const Error& error) {
      throw Error(error.code(), file.string(), ':', number, ": ", error.what());
    }
  }
  return cut_line != 0;
}

ResultWriter::ResultWriter(const fs::path& file)
    : name_(file.string()),
      file_(open(file.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (!file_.is_open()) throw system_error("write " + name_);
  const FileLock lock(file_.get());
  const off_t size = lseek(file_.get(), 0, SEEK_END);
  std::string tail(std::clamp<off_t>(size, 0, limits::mebibyte), '\0');
  if (tail.empty() ||
      pread(file_.get(), tail.data(), tail.size(), size - std::ssize(tail)) != std::ssize(tail))
    return;
  if (tail.find('\0') != std::string::npos)
    throw Error(Code::io, "cannot append to ", name_, ": it is not UTF-8");
  const std::size_t start = tail.rfind('\n', tail.find_last_not_of("\r\n ")) + 1;
  const std::string_view last = trim(std::string_view(tail).substr(start));
  const bool mended =
      !last.empty() && is_cut_line(last)
          ? ftruncate(file_.get(), size - static_cast<off_t>(tail.size() - start)) == 0
          : tail.back() == '\n' || write_all(file_.get(), "\n");
  if (!mended) throw system_error("write " + name_);
}

void ResultWriter::append(const MatchHeading& match, const GameResult& game) {
  const std::string line = result_line(match, game);
  const FileLock lock(file_.get());
  const off_t size = lseek(file_.get(), 0, SEEK_END);
  if (write_all(file_.get(), line)) return;
  const Error failure = system_error("write " + name_);
  // Half a line would spoil the file once another process appends to it.
  [[maybe_unused]] const int ignored = ftruncate(file_.get(), size);
  throw Error(failure);
}

}  // namespace parlor::host
