#include "players/models.hpp"

#include <set>

#include "base/text.hpp"
#include "os/folders.hpp"
#include "players/levels.hpp"
#include "players/model_file.hpp"
#include "players/seating.hpp"

namespace parlor::host {
namespace {

std::optional<std::string> model_setting(const Who& who) {
  for (const auto& [name, value] : who.settings()) {
    if (lower(name) == "model") return value;
  }
  return who.method() == levels.back().name ? std::optional<std::string>("auto") : std::nullopt;
}

}  // namespace

FoundModel own_model(const Variant& variant) {
  FoundModel found;
  for (const fs::path& folder : variant.model_folders) {
    const fs::path file = folder / cat(variant.name, model_suffix);
    if (!is_entry(file)) continue;
    const bool ships = &folder == &variant.model_folders.back();
    const ModelFile stored = ModelFile::read(file);
    try {
      const ModelPtr model = stored.model_for(variant, file);
      if (!stored.training.is_harmful()) return {file, model, ships ? found.remark : "", ships};
      found.remark = cat(printable(file.string()), " is not used, since it lost its last trial");
    } catch (const Misfit& misfit) {
      // One that ships is for the usual options, and nobody expects it to fit others.
      if (!ships) found.remark = misfit.what();
    }
  }
  return found;
}

FoundModel model_of(const Who& who, const Variant& variant) {
  const std::optional<std::string> setting = model_setting(who);
  if (!setting || lower(*setting) == "none") return {};
  if (lower(*setting) == "auto") return own_model(variant);
  const fs::path file = typed_path(*setting);
  return {file, ModelFile::read(file).model_for(variant, file)};
}

Who with_own_model(const Who& who) {
  const bool can_use = who.method() == "search" || who.method() == "mcts" ||
                       std::ranges::count(levels, who.method(), &Level::name) > 0;
  return can_use && !model_setting(who) ? who.with("model", "auto") : who;
}

std::vector<std::string> model_notices(const std::vector<std::string>& players,
                                       const Variant& variant) {
  std::set<std::string> methods;
  for (const std::string& player : players) {
    const Who who(without_seat(player));
    if (!who.protocol() && lower(model_setting(who).value_or("")) == "auto")
      methods.insert(who.method());
  }
  const FoundModel found = methods.empty() ? FoundModel() : own_model(variant);
  std::vector<std::string> notices;
  if (!found.remark.empty()) notices.push_back(found.remark);
  if (!found.model) return notices;
  notices.push_back(
      cat(listed({methods.begin(), methods.end()}, "and"), methods.size() == 1 ? " uses" : " use",
          found.ships ? " the model that ships" : " the model " + printable(found.file.string())));
  return notices;
}

}  // namespace parlor::host
