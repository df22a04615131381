#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"
#include "store/store_json.hpp"
#include "terminal/reports.hpp"

namespace parlor::host {
namespace {

int run_profile(const Invocation& call) {
  const Store store(call.library().folders().data);
  if (call.operands().empty()) {
    print(call.has("json") ? json_text_of(store.profiles()) : profiles_text(store.profiles()));
    return 0;
  }
  const std::string& name = call.operands().front();
  if (const auto profile = store.profile(name)) {
    print(call.has("json") ? json_text_of(*profile) : profile_text(*profile));
    return 0;
  }
  std::vector<std::string> names;
  for (const Profile& profile : store.profiles()) names.push_back(profile.name);
  throw Error(Code::bad_argument, "there is no profile ", quote(name), suggestion(name, names));
}

}  // namespace

Command profile_command() {
  return {.name = "profile",
          .operands = "[NAME]",
          .most_operands = 1,
          .summary = "show a person's level, games and symbols, or everybody's",
          .details = "`parlor play VARIANT --player human:NAME` creates a profile.",
          .flags = {json_flag},
          .run = run_profile};
}

}  // namespace parlor::host
