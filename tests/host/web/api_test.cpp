// The page's requests, answered by a server in this process: games, secrets, drafts, saves and bad
// input.
#include "web/api.hpp"

#include <gmock/gmock.h>
#include <httplib.h>

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "os/writing.hpp"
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
    return Json{state, ok(game + "/frame"), ok(game + "/rules"),
                ok("drafts/check", {{"variant", variant}})};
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

}  // namespace
}  // namespace parlor::host
