// The page's requests, answered by a server in this process: games, secrets, drafts, saves and bad
// input.
#include "web/api.hpp"

#include <gmock/gmock.h>
#include <httplib.h>

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "os/writing.hpp"
#include "support/program.hpp"
#include "web/address.hpp"
#include "web/server.hpp"

namespace parlor::host {
namespace {

using testing::HasSubstr;
using testing::Not;

Library library_in(const fs::path& home) {
  return Library({.plugins = {install_prefix() / "lib/parlor/plugins"},
                  .configs = {home / "variants", shipped("configs")},
                  .data = home / "data",
                  .own_configs = home / "variants"});
}

class Web : public testing::Test {
 protected:
  Web() { restart(); }

  void restart() {
    static const Listing games = probe_games(library_in(home.path()));
    server.reset();
    api.reset();
    api.emplace(library_in(home.path()), games, ApiSettings{.seed = 987654321});
    server.emplace(*api, 0);
  }

  // A POST if there is a body.
  ApiReply request(const std::string& path, const std::string& body) {
    const std::string url = server->url();
    httplib::Client client(url.substr(0, url.find("/?")));
    client.set_read_timeout(std::chrono::minutes(2));
    client.set_bearer_token_auth(url.substr(url.find('=') + 1));
    const httplib::Result result =
        body.empty() ? client.Get(path) : client.Post(path, body, "application/json");
    return result ? ApiReply{result->status, result->body} : ApiReply{0, "no answer"};
  }

  ApiReply send(const std::string& path, const Json& body = {}) {
    return request(cat(api_prefix, path), body.is_null() ? "" : body.dump());
  }

  Json ok(const std::string& path, const Json& body = {}) {
    const ApiReply reply = send(path, body);
    EXPECT_EQ(reply.status, 200) << path << ": " << reply.json;
    return Json::parse(reply.json);
  }

  // Returns the game's path.
  std::string start(const std::string& variant, const Json& players = {"human", "human"}) {
    return "games/" + ok("games", {{"variant", variant}, {"players", players}}).value("id", "");
  }

  Json move_now(const std::string& game, const std::string& move) {
    return {{"move", move}, {"revision", ok(game)["revision"]}};
  }

  Json play(const std::string& game, const std::string& move) {
    return ok(game + "/move", move_now(game, move));
  }

  void write_variant(const std::string& name, std::string_view text) const {
    make_folders(home.path() / "variants");
    write_file(home.path() / "variants" / (name + ".yaml"), text, with_consent);
  }

  TemporaryFolder home;
  std::optional<Api> api;
  std::optional<Server> server;
};

TEST_F(Web, GivesNoHelpBeforeTheEnd) {
  const std::string game = start("reversi");
  play(game, "d3");
  EXPECT_THAT(send(game + "/review", Json::object()).json, HasSubstr("wait for the end"));
  EXPECT_EQ(send(game + "/turn?step=0").status, 400);
  EXPECT_EQ(send(game + "/branch", {{"step", 0}}).status, 400);
  ok(game + "/resign", {{"seat", 0}});
  EXPECT_EQ(ok(game + "/turn?step=0")["moves"].size(), 4);
  EXPECT_EQ(send(game + "/branch", {{"step", 1}}).status, 400);
  ok(game + "/review", Json::object());
  EXPECT_EQ(ok(game + "/review/stop", Json::object())["review"]["seats"].size(), 2);
}

TEST_F(Web, RefusesAMoveOnAStalePosition) {
  const std::string game = start("chess");
  const Json late = move_now(game, "e7e5");
  play(game, "e4");
  EXPECT_EQ(send(game + "/move", late).status, 409);
  EXPECT_EQ(ok(game)["steps"].size(), 1);
}

TEST_F(Web, ResumesEveryMoveAfterARestart) {
  const std::string game = start("chess");
  play(game, "e4");
  const Json before = play(game, "c5");
  restart();
  EXPECT_EQ(ok("saves")["unfinished"].size(), 1);
  EXPECT_EQ(ok(game)["view"], before["view"]);
}

TEST_F(Web, BoundsLiveGamesAndLosesNone) {
  const std::string first = start("chess");
  const Json late = move_now(first, "e7e5");
  play(first, "e4");
  for (std::size_t i = 0; i < Lobby::most_games; ++i) start("reversi-4");
  EXPECT_EQ(ok("changes")["revisions"].size(), Lobby::most_games);
  // Its table counts from the start again, which must not make an old revision good.
  EXPECT_EQ(send(first + "/move", late).status, 409);
  EXPECT_EQ(play(first, "e5")["steps"].size(), 2);
}

TEST_F(Web, RefusesAGameTooManyWhenNoneCanBeSaved) {
  fs::remove_all(home.path() / "data");
  write_file(home.path() / "data", "a file where the folder should be", never_replace);
  for (std::size_t i = 0; i < Lobby::most_games; ++i) start("reversi-4");
  const ApiReply reply = send("games", {{"variant", "reversi"}, {"players", {"human", "human"}}});
  EXPECT_THAT(reply.json, HasSubstr("the limit of 32 live games"));
}

TEST_F(Web, KeepsSecretsUntilTheEnd) {
  write_variant("mined", "game: othello-bomb\nrules: {place: {evil: [b7]}}\n");
  write_variant("moved", "game: othello-bomb\nrules: {place: {evil: [g2]}}\n");
  const auto all_shown = [&](const std::string& variant) {
    const std::string game = start(variant);
    Json state = ok(game + "?seat=0");
    for (const char* key : {"id", "variant", "revision"}) state.erase(key);
    Json verdict = ok("drafts/check", {{"variant", variant}});
    verdict["playable"].erase("leaderboard");  // the variant's name
    return Json{state, ok(game + "/frame"), ok(game + "/rules"), verdict};
  };
  EXPECT_EQ(all_shown("mined"), all_shown("moved"));
  EXPECT_THAT(all_shown("mined").dump(), Not(HasSubstr("987654321")));
  EXPECT_THAT(send("drafts/check", {{"variant", "mined"}, {"rules", {{"size", 6}}}}).json,
              AllOf(HasSubstr("secret option"), Not(HasSubstr("b7"))));

  const Json end = ok(start("mined") + "/resign", {{"seat", 0}});
  EXPECT_EQ(end["result"]["seed"], "987654321");
  EXPECT_THAT(end["view"].dump(), HasSubstr("evil"));
}

TEST_F(Web, SavesAPositionByNameAndAsksBeforeReplacingIt) {
  const std::string game = start("chess", {"human:Ada", "human"});
  const Json saved = play(game, "e4");
  ok(game + "/save", {{"name", "open"}});
  play(game, "e5");
  EXPECT_EQ(send(game + "/save", {{"name", "open"}}).status, 409);

  const Json copy = ok("games/" + ok("saves/load", {{"name", "open"}}).value("id", ""));
  EXPECT_EQ(copy["view"], saved["view"]);
  EXPECT_EQ(copy["players"][0]["has_stake"], false);
  EXPECT_EQ(ok(game)["players"][0]["has_stake"], true);
}

TEST_F(Web, EveryEditableVariantSurvivesTheRoundTrip) {
  const Library library = library_in(home.path());
  const Json gallery = ok("variants");
  int count = 0;
  for (const Json& entry : gallery["variants"]) {
    if (entry["editable"] == false) continue;
    const std::string name = entry["name"];
    const Json values = ok("drafts/edit", {{"variant", name}})["values"];
    ok("drafts/save", {{"variant", name}, {"rules", values}, {"name", "copy"}, {"replace", true}});
    const VariantPtr original = library.load(name);
    const VariantPtr copy = library.load("copy");
    EXPECT_EQ(ok("drafts/edit", {{"variant", "copy"}})["canvases"],
              ok("drafts/edit", {{"variant", name}})["canvases"])
        << name;
    EXPECT_EQ(copy->rules->describe(), original->rules->describe()) << name;
    EXPECT_EQ(copy->description, original->description) << name;
    EXPECT_EQ(copy->reward_keys, original->reward_keys) << name;
    ++count;
  }
  EXPECT_GE(count, 4);
}

TEST_F(Web, ListsABrokenVariantWithoutLosingTheOthers) {
  write_variant("huge", "game: reversi\nrules: {size: 99}\n");
  const Json gallery = ok("variants");
  EXPECT_GE(gallery["variants"].size(), 5);
  EXPECT_THAT(gallery["skipped"].dump(), HasSubstr("huge.yaml:2:15"));
}

TEST_F(Web, SendsThePicturesOfManyVariantsOneByOne) {
  for (int i = 0; i < 200; ++i) write_variant(cat("v", i), "game: reversi\n");
  const Json variants = ok("variants")["variants"];
  EXPECT_GT(variants.size(), 200);
  EXPECT_LT(variants.dump().size(), 700'000);
  EXPECT_EQ(ok("variants?name=v199")["picture"]["sites"].size(), 64);
}

TEST_F(Web, RefusesBadRequestsWithTheCause) {
  write_variant("own", "game: reversi\n");
  const std::string game = start("reversi");
  const auto seating = [](const char* who) {
    return Json{{"variant", "chess"}, {"players", {"human", who}}};
  };
  const struct {
    std::string path;
    Json body;
    int status;
    const char* words;
  } cases[] = {
      {"nowhere", {}, 404, "there is no route"},
      {game + "/move", {}, 404, "there is no route"},
      {"games/..", {}, 400, "there is no saved game"},
      {game + "/frame?steps=1", {}, 400, "steps"},
      {game + "/move", move_now(game, "a1"), 400, "a1 flips no disc"},
      {game + "/move", {{"move", 7}}, 400, "bad-argument"},
      {game + "/resign", {{"seat", 9}}, 400, "no person has that seat"},
      {game + "/save", {{"name", "../out"}}, 400, "is no name"},
      {"games", Json::array(), 400, "bad-argument"},
      {"games", seating("uci:/bin/true"), 400, "cannot be seated from the page"},
      {"games", seating("search:ms=99999999"), 400, "cannot be seated from the page"},
      {"drafts/check", {{"variant", home.path() / "variants/own.yaml"}}, 404, "no variant"},
      {"drafts/check", {{"variant", "own"}, {"rules", 1}}, 400, "is not an object"},
      {"drafts/edit", {{"variant", "ludo"}}, 400, "ludo has no editor"},
      {"drafts/save", {{"variant", "own"}, {"name", "../out"}}, 400, "is no name"},
      {"drafts/save", {{"variant", "own"}, {"name", "own"}}, 409, "already"},
      {"drafts/save", {{"variant", "own"}, {"name", "Chess"}}, 409, "would hide"},
      {"drafts/save", {{"variant", "own"}, {"name", "a"}, {"rules", {{"size", 3}}}}, 400, "size"},
      {"games", std::string(limits::http_body, 'x'), 413, "1 MiB"},
  };
  for (const auto& [path, body, status, words] : cases) {
    const ApiReply reply = send(path, body);
    EXPECT_EQ(reply.status, status) << path << ": " << reply.json;
    EXPECT_THAT(reply.json, HasSubstr(words)) << path;
  }
  EXPECT_EQ(request("/api/1/games", "{").status, 400);
  EXPECT_EQ(request("/api/2/variants", "").status, 404);
  EXPECT_EQ(entries_of(home.path() / "variants").size(), 1);
}

std::string text_of(const fs::path& file) { return read_bytes(file, limits::mebibyte); }

Json painting(const char* variant, const char* tool, const char* site) {
  return {{"variant", variant}, {"stroke", {{"canvas", "board"}, {"tool", tool}, {"site", site}}}};
}

TEST_F(Web, SavingChangesOneLineAndKeepsThePreviousVersion) {
  const std::string head = "# Our club's board\nextends: ataxx-obstacles  # as shipped\nrules:\n";
  write_variant("Club", head + "  obstacles: [d4]  # the well\n");
  Json draft = ok("drafts/edit", painting("Club", "obstacle", "b2"))["file"]["draft"];
  draft.update({{"name", "Club"}, {"replace", true}});
  const Json saved = ok("drafts/save", draft);
  EXPECT_EQ(entries_of(home.path() / "variants").size(), 1);
  EXPECT_EQ(text_of(saved["file"]), head + "  obstacles: [d4, b2]  # the well\n");
  EXPECT_EQ(text_of(saved["previous"]), head + "  obstacles: [d4]  # the well\n");
}

TEST_F(Web, WritesWhatADraftChangesAndNoMore) {
  const struct {
    const char* file;
    Json change;
    const char* added;
  } cases[] = {
      {"extends: ataxx-obstacles\n",
       {{"rules", {{"obstacles", nullptr}}}},
       "rules:\n  obstacles: []\n"},
      {"extends: ataxx-obstacles\n", {{"rules", {{"size", 7}, {"blocked", "end"}}}}, ""},
      {"extends: reversi-4\n", {{"rules", {{"size", nullptr}}}}, "rules:\n  size: 8\n"},
      {"extends: chess\n", {{"description", "Mine: all"}}, "description: \"Mine: all\"\n"},
      {"extends: posed\n", {{"position", ""}}, "position: \"\"\n"},
      {"extends: mined\n", {{"rules", {{"place", nullptr}}}}, "rules:\n  place: null\n"},
  };
  write_variant("posed", "game: chess\nposition: k7/8/1K6/8/8/8/8/7R w\n");
  write_variant("mined", "game: othello-bomb\nrules: {place: {evil: [b7]}}\n");
  for (const auto& [file, change, added] : cases) {
    write_variant("own", file);
    Json draft{{"variant", "own"}, {"name", "own"}, {"replace", true}};
    draft.update(change);
    const Json drawn = ok("drafts/edit", draft)["playable"]["picture"];
    EXPECT_EQ(text_of(ok("drafts/save", draft)["file"]), cat(file, added));
    EXPECT_EQ(ok("drafts/edit", {{"variant", "own"}})["playable"]["picture"], drawn) << file;
  }
}

TEST_F(Web, LeavesAFileAloneThatHasChangedOnDisk) {
  write_variant("own", "game: reversi\n");
  Json draft{{"variant", "own"}, {"name", "own"}, {"rules", {{"size", 6}}}, {"replace", true}};
  const Json version = ok("drafts/edit", draft)["file"]["version"];
  const Json replaces = ok("drafts/plan", draft)["replaces"];
  write_variant("own", "game: reversi  # by hand\n");
  for (const Json& seen : {Json{{"version", version}}, Json{{"replaces", replaces}}}) {
    Json request = draft;
    request.update(seen);
    EXPECT_THAT(send("drafts/save", request).json, HasSubstr("has changed on disk"));
  }
  EXPECT_EQ(text_of(home.path() / "variants/own.yaml"), "game: reversi  # by hand\n");
}

TEST_F(Web, ANewVariantExtendsItsModelAndIsNotDescribedAsIt) {
  const Json saved =
      ok("drafts/save", {{"variant", "reversi"}, {"name", "big"}, {"rules", {{"size", 10}}}});
  EXPECT_EQ(text_of(saved["file"]),
            "extends: reversi\ndescription: A variant of reversi\nrules:\n  size: 10\n");
}

TEST_F(Web, HidingAShippedVariantNamesWhatChangesAndLeavesTheShippedOnes) {
  write_variant("mine", "extends: reversi\n");
  const Json draft{
      {"variant", "reversi"}, {"name", "reversi"}, {"rules", {{"size", 10}}}, {"replace", true}};
  EXPECT_EQ(ok("drafts/plan", draft)["dependents"], Json::array({"mine"}));
  ok("drafts/save", draft);
  EXPECT_EQ(ok("drafts/check", {{"variant", "mine"}})["values"]["size"], 10);
  EXPECT_EQ(ok("drafts/check", {{"variant", "reversi-obstacles"}})["values"]["size"], 8);
}

TEST_F(Web, RenamesAndDeletesOnlyTheUsersVariants) {
  write_variant("base", "game: reversi\nrules: {size: 6}\n");
  write_variant("heir", "extends: base  # ours\n");
  EXPECT_EQ(send("variants/rename", {{"variant", "base"}, {"name", "chess"}}).status, 409);
  EXPECT_EQ(send("variants/remove", {{"variant", "chess"}}).status, 400);
  ok("variants/rename", {{"variant", "base"}, {"name", "root"}});
  EXPECT_EQ(text_of(home.path() / "variants/heir.yaml"), "extends: root  # ours\n");
  EXPECT_EQ(ok("variants/dependents", {{"variant", "root"}}), Json::array({"heir"}));
  EXPECT_THAT(text_of(ok("variants/remove", {{"variant", "root"}})["previous"]),
              HasSubstr("size: 6"));
  EXPECT_EQ(entries_of(home.path() / "variants").size(), 1);
}

TEST_F(Web, AGameFromASetUpPositionEarnsNothing) {
  const Json id = ok("games", {{"variant", "chess"},
                               {"position", "k7/8/1K6/8/8/8/8/7R w"},
                               {"players", {"human:Ada", "human"}}})["id"];
  play("games/" + id.get<std::string>(), "Rh8");
  restart();
  EXPECT_EQ(ok("scores")["profiles"][0]["played"], 0);
}

TEST_F(Web, ExportsNoSecretsAndImportsNoEngine) {
  EXPECT_THAT(send(start("othello-bomb") + "/file").json, HasSubstr("must wait for the end"));
  Json record = Json::parse(ok(start("chess") + "/file").value("text", ""));
  record["players"][1]["who"] = "search:ms=99999999";
  const Json opened = ok("saves/open", {{"name", "a.json"}, {"text", record.dump()}});
  EXPECT_EQ(ok("games/" + opened.value("id", ""))["players"][1]["name"], "medium");
  EXPECT_THAT(send("saves/open", {{"name", "a.pgn"}, {"text", "1. e5"}}).json,
              HasSubstr("a.pgn: line 1"));
  EXPECT_THAT(send("saves/open", {{"name", "a.doc"}, {"text", "1. e4"}}).json,
              HasSubstr("no game reads"));
}

TEST_F(Web, AGameThatIsRemovedStaysAway) {
  const std::string game = start("ludo", {"random", "random", "random", "human"});
  ok("saves/remove", {{"id", game.substr(game.find('/') + 1)}});
  EXPECT_EQ(send(game).status, 400);
  EXPECT_EQ(ok("saves")["unfinished"].size(), 0);
}

TEST_F(Web, ReadsTheReleasedAddressOnlyFromAPrivateFolder) {
  const fs::path folder = home.path() / "old/server";
  make_own_folders(folder);
  fs::copy(test::source_folder() / "tests/released/address-1.json", folder / "address.json");
  EXPECT_EQ(last_address(folder.parent_path()).value().port, 8123);
  fs::permissions(folder, fs::perms::others_exec, fs::perm_options::add);
  EXPECT_FALSE(last_address(folder.parent_path()));
}

}  // namespace
}  // namespace parlor::host
