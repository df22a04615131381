#include "cli/commands.hpp"
#include "os/console.hpp"
#include "os/text.hpp"
#include "store/store_json.hpp"
#include "terminal/reports.hpp"

namespace parlor::host {
namespace {

int run(const Invocation& call) {
  const std::vector<Profile> profiles = Store(call.library().folders().data).profiles();
  if (call.operands().empty()) {
    print(call.has("json") ? json_text_of(profiles) : profiles_text(profiles));
    return 0;
  }
  const std::string& name = call.operands().front();
  std::vector<std::string> names;
  for (const Profile& profile : profiles) {
    if (is_same_name(profile.name, name)) {
      print(call.has("json") ? json_text_of(profile) : profile_text(profile));
      return 0;
    }
    names.push_back(profile.name);
  }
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
          .run = run};
}

}  // namespace parlor::host
