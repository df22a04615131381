#include "golden/suite_file.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

void add_variant_folders(const fs::path& file, std::vector<fs::path>& folders) {
  Problems problems;
  const Node top = parse_yaml(read_bytes(file, limits::variant_file), file.string(), problems);
  if (top.kind != Node::Kind::map && top.kind != Node::Kind::null)
    throw VariantError({{top.place, "", "expected keys, as in `variants: FOLDER`"}});
  for (const Node& item : top.items) {
    if (item.key == "format") {
      if (item.text != "1")
        problems.push_back({item.place, item.key, "this Parlor reads only format 1"});
    } else if (item.key != "variants") {
      problems.push_back({item.key_place, "",
                          cat("unknown key ", quote(item.key),
                              suggestion_or_all(item.key, {"format", "variants"}, "keys"))});
    } else {
      for (const Node& name : item.kind == Node::Kind::list ? item.items : std::vector{item}) {
        const fs::path folder = (file.parent_path() / name.text).lexically_normal();
        if (name.kind != Node::Kind::scalar) {
          problems.push_back({name.place, item.key, "expected a folder, or a list of folders"});
        } else if (!is_readable_folder(folder)) {
          problems.push_back({name.place, item.key,
                              cat("there is no folder ", quote(name.text), " that can be read")});
        }
        folders.push_back(folder);
      }
    }
  }
  if (!problems.empty()) throw VariantError(std::move(problems));
}

}  // namespace

fs::path suite_file_for(const fs::path& folder) {
  for (fs::path above = fs::absolute(folder / ".").lexically_normal().parent_path();;
       above = above.parent_path()) {
    if (fs::path file = above / "parlor.suite"; is_entry(file)) return file;
    if (above == above.root_path()) return {};
  }
}

Folders folders_of_tests_in(const fs::path& folder, const Folders& from_flags) {
  Folders folders = from_flags;
  for (auto* list : {&folders.plugins, &folders.configs}) {
    for (fs::path& named : *list) named = fs::absolute(named);
  }
  if (const fs::path file = suite_file_for(folder); !file.empty())
    add_variant_folders(file, folders.configs);
  return folders;
}

}  // namespace parlor::host
