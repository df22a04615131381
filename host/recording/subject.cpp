#include "recording/subject.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "base/text.hpp"
#include "golden/suite_file.hpp"
#include "session/requests.hpp"
#include "variant/variant_file.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

std::string key_of(std::string_view setting) { return lower(setting.substr(0, setting.find('='))); }

Subject spelt_out(const Variant& variant, const Value& options) {
  Subject subject{variant.module().name()};
  for (const Value& option : options.items())
    subject.settings.push_back(cat(option.key(), '=', to_flow_yaml(option)));
  if (!variant.position.empty()) subject.settings.push_back("position=" + variant.position);
  return subject;
}

}  // namespace

std::string Subject::opening(std::uint64_t seed, const std::vector<std::string>& more) const {
  std::vector<std::string> all = settings;
  for (const std::string& setting : more) {
    std::erase_if(all, [&](const std::string& old) { return key_of(old) == key_of(setting); });
    all.push_back(setting);
  }
  return new_request(variant, all, seed);
}

VariantPtr Subject::load(const Library& library) const {
  Draft draft = library.draft(variant);
  for (const std::string& setting : settings) {
    key_of(setting) == "position" ? draft.set_position(setting.substr(setting.find('=') + 1))
                                  : draft.set(setting);
  }
  return library.build(draft);
}

Subject Subject::of(std::string_view request) {
  std::vector<std::string> arguments = split_arguments(request);
  arguments.resize(std::max<std::size_t>(arguments.size(), 2));
  Subject subject{arguments[1], {arguments.begin() + 2, arguments.end()}};
  std::erase_if(subject.settings, [](const std::string& setting) {
    return key_of(setting) == "seed" || key_of(setting) == "chance";
  });
  return subject;
}

TestSite::TestSite(const fs::path& folder, const Folders& from_flags)
    : library_(Folders::only(folders_of_tests_in(folder, from_flags))),
      before_(fs::current_path()) {
  fs::current_path(folder);
}

TestSite::~TestSite() {
  std::error_code ignored;
  fs::current_path(before_, ignored);
}

Subject subject_for(const Subject& asked, const Variant& wanted,
                    const std::optional<fs::path>& folder, const Folders& from_flags) {
  std::vector<Subject> ways;
  const bool is_path = looks_like_path(asked.variant);
  const fs::path file = is_path ? fs::absolute(asked.variant) : fs::path();
  const TestSite site(folder.value_or("."), from_flags);
  const std::vector<fs::path> namesakes = site.library().find_variant(file.stem().string());
  std::error_code ignored;
  if (!is_path) {
    ways.push_back(asked);
  } else if (!namesakes.empty() && fs::equivalent(namesakes.front(), file, ignored)) {
    ways.push_back({file.stem(), asked.settings});
  } else if (folder) {
    const fs::path path = fs::relative(file.parent_path()) / file.filename();
    ways.push_back({looks_like_path(path.lexically_normal().string())
                        ? path.lexically_normal()
                        : "." / path.lexically_normal(),
                    asked.settings});
  }
  ways.push_back(spelt_out(wanted, wanted.changed_keys()));
  for (const Subject& way : ways) {
    try {
      const VariantPtr found = way.load(site.library());
      if (found->module().name() == wanted.module().name() && found->options == wanted.options &&
          found->position == wanted.position)
        return way;
    } catch (const Error&) {
      continue;
    }
  }
  // A variant that has the game's name may set any option.
  return spelt_out(wanted, wanted.options);
}

Folders with_module_of(const Variant& variant, const Library& library, Folders from_flags) {
  const std::string& game = variant.module().name();
  const std::optional<fs::path> file = library.find_module(game);
  if (file && file != Library(Folders::only(from_flags)).find_module(game)) {
    from_flags.plugins.push_back(file->parent_path());
    log::warn(cat("tests do not see your own modules, so give `parlor test` --plugin-dir ",
                  shell_word(file->parent_path())));
  }
  return from_flags;
}

}  // namespace parlor::host
