#include "cli/scaffold.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "os/writing.hpp"

namespace parlor::host {
namespace {

void replace_all(std::string& text, std::string_view mark, std::string_view value) {
  for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += value.size()) {
    text.replace(at, mark.size(), value);
  }
}

// As it must stand between CMake's double quotes.
std::string cmake_text(std::string text) {
  for (const char* special : {"\\", "\"", "$", ";"}) replace_all(text, special, cat('\\', special));
  return text;
}

void check_spelling(const std::string& name) {
  constexpr std::size_t room_for_suffix = 6;  // of its variant, NAME-small
  if (!is_identifier(name) || name != lower(name) || !is_lower(name.front()) ||
      name.size() + room_for_suffix > limits::name) {
    throw Error(Code::bad_argument, quote(name), " cannot be a game's name: use up to ",
                limits::name - room_for_suffix,
                " small letters, digits, '-' and '_', and start with a letter");
  }
}

void check_name(const std::string& name, const Library& library) {
  check_spelling(name);
  // The name becomes a CMake target.
  for (const char* reserved :
       {"all", "clean", "help", "install", "package", "package_source", "preinstall", "test",
        "edit_cache", "rebuild_cache", "depend", "parlor", "parlor_sdk"}) {
    if (name == reserved)
      throw Error(Code::bad_argument, quote(name), " cannot be a game's name: the build needs it");
  }
  const Library shipping(Folders::only({}));
  if (shipping.find_module(name)) {
    throw Error(Code::bad_argument, quote(name),
                " is the name of a game that ships; choose another");
  }
  if (library.find_module(name))
    log::warn(cat("there is a game ", name, " already; the search order will decide between them"));
  if (!shipping.find_variant(name).empty())
    log::warn(
        cat("a variant ", name, " ships with Parlor; your game will hide it wherever it is found"));
}

void copy_template(const fs::path& source, const std::string& name, const fs::path& project) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
    if (!entry.is_regular_file()) continue;
    fs::path file = entry.path().lexically_relative(source);
    if (const std::string last = file.filename(); last.starts_with("game"))
      file.replace_filename(name + last.substr(std::string_view("game").size()));
    std::string text = read_bytes(entry.path(), limits::variant_file);
    replace_all(text, "@NAME@", name);
    replace_all(text, "@PREFIX@", cmake_text(install_prefix().string()));
    make_folders((project / file).parent_path());
    write_file(project / file, text, never_replace);
  }
}

}  // namespace

fs::path write_yaml_scaffold(const std::string& name, const fs::path& folder) {
  check_spelling(name);
  const fs::path stem = (folder / name).lexically_normal();
  for (const char* suffix : {".yaml", ".golden"}) {
    if (fs::exists(fs::symlink_status(stem.string() + suffix)))
      throw Error(Code::bad_argument, stem.string(), suffix, " exists already, and was left alone");
  }
  copy_template(shipped("scaffold"), name, folder);
  return stem.string() + ".yaml";
}

fs::path write_scaffold(const std::string& name, const std::string& kind, const fs::path& parent,
                        const Library& library) {
  check_name(name, library);
  const fs::path kinds = shipped("template") / "kinds";
  std::vector<std::string> known;
  for (const fs::path& folder : entries_of(kinds)) known.push_back(folder.filename());
  if (std::ranges::count(known, kind) == 0)
    throw Error(Code::bad_argument, "--kind is ", listed(known), ", not ", quote(kind));
  fs::path project = (parent / name).lexically_normal();
  if (fs::exists(fs::symlink_status(project)) && (!is_folder(project) || !fs::is_empty(project))) {
    throw Error(Code::bad_argument, project.string(), " exists already, and was left alone");
  }
  copy_template(shipped("template") / "common", name, project);
  copy_template(kinds / kind, name, project);
  return project;
}

}  // namespace parlor::host
