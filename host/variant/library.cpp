#include "variant/library.hpp"

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "variant/variant_file.hpp"

namespace parlor::host {
namespace {

std::vector<fs::path> files_in(const std::vector<fs::path>& folders,
                               bool (*wanted)(const fs::path&)) {
  std::vector<fs::path> files;
  std::set<fs::path> seen;
  for (const fs::path& folder : folders) {
    std::error_code ignored;
    if (!is_readable_folder(folder) || !seen.insert(fs::canonical(folder, ignored)).second)
      continue;
    for (fs::path& entry : entries_of(folder)) {
      if (wanted(entry) && !is_folder(entry)) files.push_back(std::move(entry));
    }
  }
  return files;
}

std::vector<std::string> stems_of(const std::vector<fs::path>& files) {
  std::set<std::string> stems;
  for (const fs::path& file : files) stems.insert(printable(file.stem().string()));
  return {stems.begin(), stems.end()};
}

}  // namespace

Library::Library(Folders folders) : folders_(std::move(folders)) {
  // A folder that is searched only for the sake of its modules may well be a whole build tree.
  for (const fs::path& folder : folders_.configs) {
    if (std::ranges::count(folders_.configs, folder) > std::ranges::count(folders_.plugins, folder))
      trees_.push_back(folder);
  }
  // A module's variants lie beside it, and so beside the target of a link to it.
  for (const fs::path& folder : folders_.plugins) {
    const auto place = std::ranges::find(folders_.configs, folder) - folders_.configs.begin();
    if (folder == shipped_modules() || place == std::ssize(folders_.configs) ||
        !is_readable_folder(folder))
      continue;
    for (const fs::path& file : entries_of(folder)) {
      if (file.extension() == ".so" && fs::is_symlink(file))
        folders_.configs.insert(folders_.configs.begin() + place + 1,
                                behind_links(file).parent_path());
    }
  }
}

std::optional<fs::path> Library::find_module(std::string_view game) const {
  if (!is_identifier(game)) return std::nullopt;
  for (const fs::path& folder : folders_.plugins) {
    if (fs::path file = folder / cat(lower(game), ".so"); is_entry(file)) return file;
  }
  return std::nullopt;
}

std::vector<fs::path> Library::subfolders_of(const fs::path& folder) const {
  if (std::ranges::count(trees_, folder) == 0) return {};
  return folders_below(folder, limits::subfolders);
}

std::vector<fs::path> Library::variant_folders() const {
  std::vector<fs::path> all;
  for (const fs::path& folder : folders_.configs) {
    all.push_back(folder);
    std::ranges::move(subfolders_of(folder), std::back_inserter(all));
  }
  return all;
}

bool Library::yields_to_module(const fs::path& variant) const {
  const std::string name = variant.stem().string();
  return variant.native().starts_with(shipped("configs").native() + '/') && find_module(name) &&
         !is_file(shipped_modules() / (name + ".so"));
}

bool Library::any_variant_file(std::string_view name,
                               const std::function<bool(const fs::path&)>& takes) const {
  const auto counts = [&](const fs::path& file) { return !yields_to_module(file) && takes(file); };
  const auto holds = [&](const fs::path& folder) {
    return std::ranges::any_of(variant_files_called(name, folder), counts);
  };
  return std::ranges::any_of(folders_.configs, [&](const fs::path& folder) {
    return holds(folder) || std::ranges::any_of(subfolders_of(folder), holds);
  });
}

std::vector<fs::path> Library::find_variant(std::string_view name) const {
  std::vector<fs::path> files;
  any_variant_file(name, [&](const fs::path& file) {
    files.push_back(file);
    return false;
  });
  return files;
}

std::vector<fs::path> variant_files_called(std::string_view name, const fs::path& folder) {
  std::vector<fs::path> files;
  if (name.empty() || name.find_first_of(std::string_view("/\0", 2)) != std::string_view::npos) {
    return files;
  }
  std::vector<std::string> spellings{cat(name, ".yaml"), cat(name, ".yml")};
  if (lower(name) != name)
    spellings.insert(spellings.end(), {lower(spellings[0]), lower(spellings[1])});
  for (const std::string& spelling : spellings) {
    if (is_entry(folder / spelling)) files.push_back(folder / spelling);
  }
  return files;
}

const Module& Library::module(std::string_view game) const {
  if (const auto file = find_module(game)) return Module::load(*file);
  throw Error(Code::unknown_variant, "there is no game ", quote(game),
              !find_variant(game).empty()
                  ? "; that is a variant, which a file names with `extends`"
                  : suggestion_or_all(game, stems_of(module_files()), "games"));
}

Draft Library::draft(std::string_view variant) const {
  if (!looks_like_path(variant)) return draft_by_name(variant);
  if (variant.find('\0') != std::string_view::npos || !is_file(variant)) {
    throw Error(Code::unknown_variant, "there is no variant file ", quote(variant));
  }
  return read_variant_file(variant, *this);
}

Draft Library::draft_by_name(std::string_view name) const {
  check_name_length(name);
  fs::path first;
  const auto take = [&](const fs::path& file) {
    first = file;
    return true;
  };
  if (any_variant_file(name, take)) return read_variant_file(first, *this);
  if (find_module(name)) return {.name = lower(name), .game = lower(name)};
  const std::string nearest = suggestion(name, names());
  throw Error(
      Code::unknown_variant, "there is no variant ", quote(name),
      nearest.empty() ? "; `list` shows them all, and `parlor list WORD` searches" : nearest);
}

VariantPtr Library::build(const Draft& draft) const {
  const Module* found = nullptr;
  try {
    found = &module(draft.game);
  } catch (const Error& error) {
    if (!draft.game_place.file || error.code() != Code::unknown_variant) throw;
    Problems problems = draft.problems;
    problems.push_back({draft.game_place, "", error.what()});
    throw VariantError(std::move(problems), error.code());
  }
  std::vector<fs::path> model_folders;
  if (!folders_.data.empty()) model_folders.push_back(folders_.own_models());
  if (!draft.files.empty()) model_folders.push_back(draft.files.front().parent_path());
  model_folders.push_back(shipped("models"));
  return build_variant(draft, *found, std::move(model_folders));
}

VariantPtr Library::load(std::string_view variant,
                         const std::vector<std::string>& overrides) const {
  Draft found = draft(variant);
  for (const std::string& assignment : overrides) found.set(assignment);
  return build(found);
}

std::vector<fs::path> Library::module_files() const {
  return files_in(folders_.plugins, [](const fs::path& file) { return file.extension() == ".so"; });
}

std::vector<fs::path> Library::variant_files() const {
  std::vector<fs::path> files = files_in(variant_folders(), is_variant_file);
  std::erase_if(files, [this](const fs::path& file) { return yields_to_module(file); });
  return files;
}

std::vector<std::string> Library::names() const {
  std::vector<fs::path> files = module_files();
  for (fs::path& file : variant_files()) files.push_back(std::move(file));
  return stems_of(files);
}

}  // namespace parlor::host
