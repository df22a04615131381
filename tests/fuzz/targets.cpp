#include "fuzz/targets.hpp"

#include <array>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "dialect/gtp.hpp"
#include "dialect/uci.hpp"
#include "golden/transcript.hpp"
#include "match/book.hpp"
#include "match/match_file.hpp"
#include "model/evaluator.hpp"
#include "players/player.hpp"
#include "protocol/engine.hpp"
#include "protocol/protocol.hpp"
#include "report/standings.hpp"
#include "report/summary.hpp"
#include "session/board_text.hpp"
#include "session/game_file.hpp"
#include "train/games_file.hpp"
#include "variant/description.hpp"
#include "variant/importing.hpp"
#include "variant/merged_file.hpp"
#include "web/api.hpp"

namespace parlor::fuzz {
namespace {

using namespace host;

void require(bool holds, std::string_view promise) {
  if (!holds) throw std::logic_error(std::string(promise));
}

const Library& library() {
  static const Library shipped_only(
      {.plugins = {install_prefix() / "lib/parlor/plugins"}, .configs = {shipped("configs")}});
  return shipped_only;
}

VariantPtr variant_named(const std::string& name) {
  static std::map<std::string, VariantPtr> built;
  if (!built.contains(name)) built[name] = library().build(library().draft_by_name(name));
  return built[name];
}

// Whatever was accepted must be a game that can be shown and played.
void play_a_little(Session session) {
  const auto bot = make_player("random", session.variant());
  for (int turn = 0; session.settle(), turn < 3 && !session.is_over(); ++turn) {
    session.play(bot->choose(session, {}));
    session.events_since(session.steps().size() - 1, session.viewer());
  }
  board_text(session, session.viewer());
}

// All but those that may rightly take long, or that reach files.
void requests(std::string_view input) {
  Protocol protocol(library());
  const std::string text = plain_lines(input);
  for (const std::string_view line : lines_of(text)) {
    const std::string name = lower(trim(line).substr(0, 4));
    const bool is_left_out =
        name == "perf" || name == "divi" || name == "solv" || name == "save" || name == "load" ||
        name == "list" ||
        ((name.starts_with("go") || name == "hint") && !line.ends_with(" random")) ||
        ((name.starts_with("new") || name == "desc") && line.find('/') < line.find('='));
    const std::optional<Reply> reply = is_left_out ? std::nullopt : protocol.answer(line);
    if (!reply) continue;
    require(reply->text.find("\n\n") == reply->text.size() - 2,
            "a reply ends with its only empty line");
    require(printable_lines(reply->text) == reply->text, "a reply is printable");
    require(!reply->text.starts_with("? plugin-fault"), reply->text);
  }
}

void variant(std::string_view input) {
  static const TemporaryFolder folder;
  const fs::path file = folder.path() / "fuzzed.yaml";
  std::ofstream(file, std::ios::binary) << input;
  const Draft draft = library().draft(file.string());
  const VariantPtr built = library().build(draft);
  description_text(*built);
  for (const std::string& text : {variant_file_text(*built), merged_file_text(draft, *built)}) {
    std::ofstream(file, std::ios::binary) << text;
    require(library().load(file.string())->options == built->options,
            "a variant that is written out reads the same");
  }
  play_a_little(Session(built, 0));
}

// A variant's name, a position, and then a move on each line.
void position(std::string_view input) {
  const std::vector<std::string_view> lines = split(input, '\n');
  if (lines.size() < 2) return;
  Session session(variant_named(lower(lines[0])), 0, std::string(lines[1]));
  play_a_little(session);
  for (const std::string_view move : std::span(lines).subspan(2)) session.play_text(move);
}

void betza(std::string_view input) {
  Draft draft{.name = "betza", .game = "chess"};
  draft.set("board", "z3k/5/2*2/5/K3Z");
  draft.set("pieces", Value::map().set("z", Value::map().set("betza", std::string(input))));
  const VariantPtr built = library().build(draft);
  description_text(*built);
  play_a_little(Session(built, 0));
}

void ini(std::string_view input) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "fuzzed.ini";
  std::ofstream(file, std::ios::binary) << input;
  import_variants(file, folder.path(), library().module("chess"), library(),
                  [](const ImportedSection& section) {
                    if (section.file.empty()) return;
                    play_a_little(Session(library().load(section.file.string()), 0));
                  });
}

void game_file(std::string_view input, const char* game, const char* file) {
  const Record record = parse_game_file(input, file, library(), {variant_named(game)}).record;
  game_file_text(record);
  parse_record(record_text(record), library());
}

void record(std::string_view input) {
  const std::string text = record_text(parse_record(input, library()));
  require(record_text(parse_record(text, library())) == text, "a record round-trips");
}

// A golden file, then a line "%%", then the output of its run.
void golden(std::string_view input) {
  const std::size_t middle = std::min(input.find("\n%%\n"), input.size());
  const Transcript transcript(plain_lines(input.substr(0, middle)), "fuzzed.golden");

  const std::string_view output = input.substr(std::min(middle + 4, input.size()));
  transcript.with_replies(output, output);
  require(Transcript(transcript.text(), "again").input() == transcript.input(),
          "a golden file round-trips");
}

// A variant's name, and then lines both as commands to Parlor and as an engine's replies.
void engine(std::string_view input) {
  const std::vector<std::string_view> lines = split(input, '\n');
  if (lines.size() < 2) return;
  const auto listener = make_engine(
      lines[1], {library(), variant_named(lower(lines[0])), 0, "random", [](std::string_view) {}});
  for (const std::string_view line : std::span(lines).subspan(1)) {
    listener->hear(line);
    uci::read_option(line);
    uci::read_bestmove(line);
    if (const auto response = gtp::read_response(line)) gtp::read_vertex(response->text);
  }
}

void match_result(std::string_view input) {
  const auto [match, game] = parse_result_line(input);
  Tally tally(match);
  tally.add(game);
  summary_json(tally);
  summary_html(tally);
  if (!match.field.empty()) standings_json({&tally, 1});
}

// Games if it begins with a tag, and else positions.
void book(std::string_view input) {
  static const TemporaryFolder folder;
  const bool has_games = input.starts_with('[');
  const fs::path file = folder.path() / (has_games ? "fuzzed.pgn" : "fuzzed.epd");
  std::ofstream(file, std::ios::binary) << input;
  const BookLine opening =
      read_book(file, variant_named("chess"), 0, has_games ? 6 : SIZE_MAX).openings.front();
  Session session(variant_named("chess"), 0, opening.position);
  for (const Move move : opening.moves) session.play(move);
  play_a_little(session);
}

// The weights get the checksum that the first line asks for, or no change to them would get far.
void model(std::string_view input) {
  std::string bytes(input);
  constexpr std::string_view key = R"("checksum":")";
  const std::size_t at = bytes.find(key);
  const std::size_t end = bytes.find('\n');
  if (end != bytes.npos && at < end && at + key.size() + 16 < end)
    bytes.replace(at + key.size(), 16,
                  hexadecimal(hash_bytes(&bytes[end + 1], bytes.size() - end - 1), 16));
  const ModelFile stored = ModelFile::parse(bytes);
  require(ModelFile::parse(stored.bytes()).bytes() == stored.bytes(), "a model round-trips");
  const Session session(variant_named("tic-tac-toe"), 0);
  Evaluator(stored.model_for(session.variant(), "fuzzed.model"))
      .value(session.rules(), session.state(), 0);
}

void self_play(std::string_view input) {
  static const VariantPtr variant = variant_named("tic-tac-toe");
  static const Senses senses(*variant->rules);
  read_games(input, "fuzzed.jsonl", variant, Fit::of(*variant, senses),
             [](const SelfPlayed& played) {
               for (const Examples::One& example :
                    examples_of(played.game, played.opinions, senses, false).all)
                 require(example.share >= 0 && example.share <= 1, "a share is from 0 to 1");
             });
}

// As probe_games would give them, without a fork.
Listing all_games() {
  Listing games;
  for (const fs::path& file : library().module_files()) {
    games.games.push_back({file.stem().string(), "", file});
  }
  return games;
}

Json accepted(const ApiReply& reply) {
  require(reply.status != 500, reply.json);
  if (reply.status != 200) throw Error(Code::bad_argument, reply.json);
  return Json::parse(reply.json);
}

// The route of that path, in which "ID" stands for a game.
ApiReply ask(Api& api, std::string_view path, const ApiRequest& request) {
  const auto route = std::ranges::find(Api::routes(), path, &Api::Route::path);
  return route == Api::routes().end() ? no_such_route("", path) : api.handle(*route, request);
}

// What the page's editor sends: options and a stroke, which need not make a game.
void draft(std::string_view input) {
  static Api api(library(), all_games(), {});
  accepted(ask(api, "drafts/edit", {.body = input}));
}

// On each line a route and, for a POST, its body. An @ stands for the game that was opened last.
void http(std::string_view input) {
  const TemporaryFolder home;
  Folders folders = library().folders();
  folders.data = folders.own_configs = folders.configs.emplace_back(home.path());
  Api api(Library(folders), all_games(), {.pause = std::chrono::hours(1), .seed = 0});
  std::string id;
  for (const std::string_view line : lines_of(input)) {
    const std::size_t space = std::min(line.find(' '), line.size());
    std::string route(line.substr(0, space));
    if (route.starts_with("changes")) continue;  // it may rightly wait
    if (const std::size_t at = route.find('@'); at != std::string::npos) route.replace(at, 1, "ID");
    const std::vector<std::string_view> parts = split(route, '?');
    ApiRequest request{.game = id, .body = line.substr(space)};
    if (const auto pair = split(parts.back(), '='); pair.size() == 2)
      request.query.emplace(pair[0], pair[1]);
    id = accepted(ask(api, parts.front(), request)).value("id", id);
  }
}

}  // namespace

void Target::run(std::string_view input) const {
  try {
    parse(input);
  } catch (const Error& error) {
    if (error.code() == Code::plugin_fault) throw;
  }
}

std::span<const Target> targets() {
  static constexpr auto all = std::to_array<Target>({
      {"requests", requests},
      {"variant", variant},
      {"position", position},
      {"betza", betza},
      {"ini", ini},
      {"pgn", [](std::string_view input) { game_file(input, "chess", "fuzzed.pgn"); }},
      {"transcript", [](std::string_view input) { game_file(input, "reversi", "fuzzed.txt"); }},
      {"record", record},
      {"golden", golden},
      {"engine", engine},
      {"match-result", match_result},
      {"book", book},
      {"model", model},
      {"self-play", self_play},
      {"draft", draft},
      {"http", http},
  });
  return all;
}

void load_modules() {
  for (const fs::path& file : library().module_files()) Module::load(file);
}

}  // namespace parlor::fuzz
