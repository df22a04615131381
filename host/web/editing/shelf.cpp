#include "web/editing/shelf.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/writing.hpp"
#include "variant/variant_file.hpp"
#include "web/editing/yaml_edit.hpp"
#include "web/refusal.hpp"

namespace parlor::host {
namespace {

bool lies_within(const fs::path& file, const fs::path& folder) {
  std::error_code ignored;
  for (fs::path above = fs::canonical(fs::absolute(file).parent_path(), ignored);
       above.has_relative_path(); above = above.parent_path()) {
    if (is_same_file(above, folder)) return true;
  }
  return false;
}

}  // namespace

std::string variant_bytes(const fs::path& file) {
  return is_file(file) ? read_bytes(file, limits::variant_file) : "";
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  return fs::equivalent(one, other, ignored);
}

bool Shelf::is_own(const Draft& draft) {
  if (draft.files.empty()) return false;
  const fs::path folder = fs::absolute(behind_links(draft.files.front())).parent_path();
  return !lies_within(folder / draft.files.front().filename(), shipped("configs")) &&
         !is_same_file(folder, shipped_modules()) && access(folder.c_str(), W_OK) == 0 &&
         access(draft.files.front().c_str(), W_OK) == 0;
}

bool Shelf::is_listed(const Draft& draft) const {
  const std::vector<fs::path> found = library_.find_variant(draft.name);
  return draft.files.empty() ||
         (!found.empty() && is_same_file(found.front(), draft.files.front()));
}

fs::path Shelf::place_for(const std::string& name) const {
  const fs::path& folder = library_.folders().own_configs;
  std::vector<fs::path> places = folders_below(folder, limits::subfolders);
  places.insert(places.begin(), folder);
  for (const fs::path& place : places) {
    for (const fs::path& file : entries_of(place)) {
      if (is_variant_file(file) && lower(file.stem().string()) == lower(name)) return file;
    }
  }
  return folder / (lower(name) + ".yaml");
}

std::vector<Draft> Shelf::heirs_of(const fs::path& file) const {
  std::vector<Draft> heirs;
  for (const fs::path& other : library_.variant_files()) {
    try {
      Draft draft = read_variant_file(other, library_);
      if (std::any_of(draft.files.begin() + 1, draft.files.end(),
                      [&](const fs::path& link) { return is_same_file(link, file); }))
        heirs.push_back(std::move(draft));
    } catch (const Error&) {
      continue;  // the gallery tells what is wrong with it
    }
  }
  return heirs;
}

std::vector<std::string> Shelf::dependents(const fs::path& file) const {
  const std::vector<fs::path> hidden = library_.find_variant(file.stem().string());
  const bool hides = !is_file(file) && !hidden.empty();
  std::vector<std::string> names;
  for (const Draft& heir : heirs_of(hides ? hidden.front() : file)) {
    // `extends` looks beside and above its own file first, so such a file stays with the hidden
    // one.
    const auto link = std::ranges::find_if(heir.files, [&](const fs::path& one) {
      return hides && is_same_file(one, hidden.front());
    });
    if (!hides || !lies_within(*std::prev(link), link->parent_path())) names.push_back(heir.name);
  }
  return names;
}

fs::path Shelf::keep(const fs::path& file, const std::string& bytes) const {
  return bytes.empty() ? fs::path() : keep_copy(file, bytes, library_.folders().previous());
}

fs::path Shelf::write(const fs::path& file, const std::string& text, const std::string& old) const {
  if (text == old) return {};
  make_own_folders(file.parent_path());
  fs::path kept = keep(file, old);
  write_file(file, text, only_over(old));
  return kept;
}

fs::path Shelf::remove(const fs::path& file) const {
  fs::path kept = keep(file, variant_bytes(file));
  remove_file(file);
  return kept;
}

fs::path Shelf::rename(const fs::path& file, const std::string& name) const {
  if (is_entry(place_for(name)) || !library_.find_variant(name).empty() ||
      library_.find_module(name))
    throw HttpRefusal(HttpRefusal::exists, "there is a variant ", quote(name), " already");
  const std::vector<Draft> heirs = heirs_of(file);
  fs::path renamed = file.parent_path() / cat(name, file.extension().string());
  // The old name goes last, so a failure on the way leaves every file with its parent.
  if (fs::is_symlink(file)) {
    fs::copy_symlink(file, renamed);
  } else {
    write_file(renamed, variant_bytes(file), never_replace);
    fs::permissions(renamed, fs::status(file).permissions());
  }
  for (const Draft& heir : heirs) {
    if (!is_same_file(heir.files[1], file) || !is_own(heir)) continue;
    const std::string old = variant_bytes(heir.files.front());
    require_utf8(old, heir.files.front().string());
    write(heir.files.front(),
          edited_yaml(old, Value::map().set("extends", file.stem().string()),
                      Value::map().set("extends", name)),
          old);
  }
  remove_file(file);
  return renamed;
}

}  // namespace parlor::host
