#include "variant/variant_file.hpp"

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "variant/merging.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

class Reader {
 public:
  explicit Reader(const Library& library) : library_(library) {}

  Draft read_all(const fs::path& file) {
    draft_.name = file.stem().string();
    read(file);
    if (draft_.name.size() > limits::name) {
      stop(draft_.place, cat("the file's name is longer than the limit of ", limits::name),
           Code::too_large);
    }
    draft_.files = std::move(chain_);
    return std::move(draft_);
  }

 private:
  void report(const Place& place, std::string message) {
    draft_.problems.push_back({place, "", std::move(message)});
  }

  [[noreturn]] void stop(const Place& place, std::string message, Code code = Code::bad_option) {
    report(place, std::move(message));
    throw VariantError(draft_.problems, code);
  }

  void read(const fs::path& file) {
    log::debug(cat("reading ", file.string()));
    chain_.push_back(file);
    const Node root =
        parse_yaml(read_bytes(file, limits::variant_file), file.string(), draft_.problems);
    const Place start{std::make_shared<std::string>(file.string()), 1, 1};
    if (root.kind != Node::Kind::map) {
      stop(start, "a variant file is a map that starts with 'game: NAME' or 'extends: NAME'");
    }
    check_keys(root);

    const Node* game = text_at(root, "game");
    const Node* parent = text_at(root, "extends");
    if (game == nullptr && parent == nullptr) stop(start, "the file needs 'game:' or 'extends:'");
    if (parent != nullptr) extend(*parent, file);
    if (game != nullptr) {
      if (parent != nullptr && lower(game->text) != draft_.game) {
        stop(game->place, cat("the variant that this extends is of the game ", draft_.game));
      }
      draft_.game = lower(game->text);
      draft_.game_place = game->place;
    }

    const Node* rules = root.find("rules");
    draft_.place = rules != nullptr ? rules->key_place : start;
    const Node* description = text_at(root, "description");
    if (description != nullptr) {
      draft_.description = join(words(description->text), " ");
      draft_.description_place = description->key_place;
    }
    draft_.described_by =
        description == nullptr && parent != nullptr ? fs::path(parent->text).stem().string() : "";
    if (const Node* text = text_at(root, "position"))
      draft_.position = text->text.empty() ? Node{} : *text;
    if (file == chain_.front()) draft_.inherited_rules = draft_.rules;
    if (has_keys(rules)) add_keys(draft_.rules, rules->items);
    merge(root.find("play"), draft_.play);
    const Node* rewards = root.find("rewards");
    merge(rewards, draft_.rewards);
    if (rewards != nullptr && rewards->find("table") != nullptr) {
      draft_.table_owner =
          std::make_shared<Draft>(Draft{.position = draft_.position, .rules = draft_.rules});
    }
  }

  void check_keys(const Node& root) {
    static const std::vector<std::string> keys{"game",     "extends", "description", "rules",
                                               "position", "play",    "rewards",     "format"};
    for (const Node& entry : root.items) {
      if (std::find(keys.begin(), keys.end(), entry.key) != keys.end()) continue;
      const std::vector<std::string_view> parts = split(entry.key, '.');
      const std::string nearest =
          parts.size() > 1 && std::ranges::count(keys, parts[0]) > 0
              ? cat("; write ", quote(entry.key.substr(parts[0].size() + 1)), " indented under '",
                    parts[0], ":'")
              : suggestion(entry.key, keys);
      report(entry.key_place,
             cat("unknown key ", quote(entry.key),
                 nearest.empty() ? "; a game's options, such as size, go indented under 'rules:'"
                                 : nearest));
    }
    if (const Node* format = text_at(root, "format"); format != nullptr && format->text != "1") {
      stop(format->place,
           cat("this Parlor reads variant files of format 1, not ", quote(format->text)),
           Code::unsupported);
    }
  }

  const Node* text_at(const Node& root, const char* key) {
    const Node* node = root.find(key);
    if (node == nullptr || node->kind == Node::Kind::scalar) return node;
    if (node->kind == Node::Kind::null && node->key == "description") return nullptr;
    report(node->place, cat(key, ": expected text"));
    return nullptr;
  }

  bool has_keys(const Node* section) {
    if (section == nullptr || section->kind == Node::Kind::null) return false;
    if (section->kind == Node::Kind::map) return true;
    report(section->place, cat(section->key, ": expected lines of 'key: value'"));
    return false;
  }

  void merge(const Node* section, Node& into) {
    if (!has_keys(section)) return;
    std::set<std::string_view> replaced;
    for (const Node& entry : section->items) replaced.insert(entry.key);
    std::erase_if(into.items, [&](const Node& old) { return replaced.contains(old.key); });
    into.kind = Node::Kind::map;
    into.items.insert(into.items.end(), section->items.begin(), section->items.end());
  }

  bool is_in_chain(const fs::path& file) const {
    std::error_code ignored;
    return std::any_of(chain_.begin(), chain_.end(),
                       [&](const fs::path& link) { return fs::equivalent(link, file, ignored); });
  }

  // The files of that name above a subfolder, up to the folder of variants that holds it.
  std::vector<fs::path> files_above(const fs::path& folder, std::string_view name) const {
    std::vector<fs::path> files;
    std::error_code ignored;
    fs::path above = fs::absolute(folder / ".", ignored).lexically_normal().parent_path();
    for (int depth = 0; depth <= limits::subfolders; ++depth) {
      if (std::ranges::any_of(library_.folders().configs, [&](const fs::path& top) {
            return fs::equivalent(top, above, ignored);
          }))
        return files;
      above = above.parent_path();
      std::ranges::move(variant_files_called(name, above), std::back_inserter(files));
    }
    return {};
  }

  // What lies beside or above the file comes first, wherever a link to it stands. A name passes
  // over the files that led here, so a variant may extend the one that it hides.
  void extend(const Node& parent, const fs::path& from) {
    if (chain_.size() > limits::extends) {
      stop(parent.place, cat("more than the limit of ", limits::extends, " levels of 'extends'"),
           Code::too_large);
    }
    const bool by_path = looks_like_path(parent.text);
    const fs::path folder = behind_links(from).parent_path();
    std::vector<fs::path> files;
    const auto is_new = [&](const fs::path& file) {
      return !is_in_chain(files.emplace_back(file));
    };
    const bool is_found =
        by_path ? is_file(folder / parent.text) && is_new(folder / parent.text)
                : std::ranges::any_of(variant_files_called(parent.text, folder), is_new) ||
                      std::ranges::any_of(files_above(folder, parent.text), is_new) ||
                      library_.any_variant_file(parent.text, is_new);
    if (is_found) {
      read(files.back());
      return;
    }
    if (!by_path && library_.find_module(parent.text)) {
      draft_.game = lower(parent.text);
      return;
    }
    if (files.empty()) {
      stop(parent.place,
           cat("there is no variant ", quote(parent.text), " to extend",
               suggestion(parent.text, library_.names())),
           Code::unknown_variant);
    }
    std::string cycle;
    for (const fs::path& link : chain_) cycle += link.filename().string() + " -> ";
    stop(parent.place, cat("a cycle of 'extends': ", cycle, files.front().filename().string()));
  }

  const Library& library_;
  std::vector<fs::path> chain_;
  Draft draft_;
};

}  // namespace

bool is_variant_file(const fs::path& file) {
  const std::string suffix = lower(file.extension().string());
  return suffix == ".yaml" || suffix == ".yml";
}

bool looks_like_path(std::string_view variant) {
  return variant.find('/') != std::string_view::npos || is_variant_file(variant);
}

Draft read_variant_file(const fs::path& file, const Library& library) {
  return Reader(library).read_all(file);
}

}  // namespace parlor::host
