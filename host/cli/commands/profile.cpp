#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"
#include "store/store_json.hpp"
#include "terminal/input/prompt.hpp"
#include "terminal/reports.hpp"

namespace parlor::host {
namespace {

Profile named_profile(const Store& store, const std::string& name) {
  if (const auto profile = store.profile(name)) return *profile;
  std::vector<std::string> names;
  for (const Profile& profile : store.profiles()) names.push_back(profile.name);
  throw Error(Code::bad_argument, "there is no profile ", quote(name), suggestion(name, names));
}

int remove_profile(const Store& store, const Profile& profile) try {
  Prompt prompt;
  const std::string question = cat("Remove ", quote(profile.name), " for good, with ", profile.xp,
                                   " XP from ", counted(profile.played, "game"), '?');
  if (!prompt.confirm(question, !prompt.is_interactive())) return 0;
  store.remove(profile.name);
  print(cat("Removed ", quote(profile.name), ".\n"));
  return 0;
} catch (const InputEnded&) {
  return 0;
}

int run_profile(const Invocation& call) {
  const fs::path data = call.library().folders().data;
  const Store store(data);
  if (call.has("rename") && call.has("remove"))
    throw Error(Code::bad_argument, "--rename does not go with --remove");
  if (call.operands().empty()) {
    if (call.has("rename") || call.has("remove"))
      throw Error(Code::bad_argument, "name the profile, as in `parlor profile NAME --rename NEW`");
    print(call.has("json") ? json_text_of(store.profiles()) : profiles_text(store.profiles()));
    return 0;
  }
  Profile profile = named_profile(store, call.operands().front());
  if (call.has("remove")) return remove_profile(store, profile);
  if (const auto given = call.text("rename")) {
    const std::string name(trim(*given));
    store.rename(profile.name, name);
    Saves(data).rename_player(std::exchange(profile.name, name), name);
  }
  print(call.has("json") ? json_text_of(profile) : profile_text(profile));
  return 0;
}

}  // namespace

Command profile_command() {
  return {.name = "profile",
          .operands = "[NAME]",
          .most_operands = 1,
          .summary = "show a person's level, games and symbols, or everybody's",
          .details = "`parlor play VARIANT --player human:NAME` creates a profile.",
          .flags = {json_flag,
                    {"rename", Flag::Takes::one, "NEW",
                     "give it another name, in unfinished games too"},
                    {"remove", Flag::Takes::nothing, "",
                     "remove it with its results; a terminal asks first"}},
          .run = run_profile};
}

}  // namespace parlor::host
