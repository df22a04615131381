#include "variant/importing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/utf16.hpp"
#include "os/writing.hpp"
#include "parlor/random.hpp"
#include "variant/variant_file.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

// A section's name as a file's stem, which can leave no folder, and is neither hidden nor a path.
std::string stem_for(std::string name) {
  name = with_replacements(name);
  std::ranges::replace_if(
      name, [](unsigned char c) { return c == '/' || c < ' ' || c == 0x7F; }, '_');
  if (name.starts_with('.') || name.starts_with('-')) name[0] = '_';
  if (is_variant_file(name)) name[name.rfind('.')] = '_';
  return name;
}

// Without the places, which mean nothing in a file that is not kept.
std::string faults_of(const Error& error) {
  const auto* faulty = dynamic_cast<const VariantError*>(&error);
  if (faulty == nullptr) return error.what();
  std::vector<std::string> faults;
  for (const Problem& problem : faulty->problems())
    faults.push_back(Problem{{}, problem.path, problem.message}.text());
  return join(faults, "; ");
}

class Importer {
 public:
  Importer(const fs::path& source, fs::path folder, const Module& module, const Library& library)
      : source_(source), folder_(std::move(folder)), module_(module), library_(library) {}

  void run(const std::function<void(const ImportedSection&)>& tell) {
    const std::vector<ImportedVariant> sections = read();
    for (const ImportedVariant& section : sections) stems_.insert(stem_for(section.name));
    for (const ImportedVariant& section : sections) {
      ImportedSection result{.name = section.name, .line = section.line};
      try {
        write(section, result);
      } catch (const WouldLose& refusal) {
        result.fault = refusal.what();
      } catch (const Error& error) {
        if (error.code() == Code::io) throw;
        result.fault = faults_of(error);
      }
      if (result.file.empty()) note_leftover(result);
      done_.emplace(section.name, result);
      if (!result.file.empty()) written_.emplace(result.file, section.line);
      tell(result);
    }
  }

 private:
  std::vector<ImportedVariant> read() const {
    const std::string text =
        plain_lines(as_utf8(read_bytes(source_, limits::variant_file), source_.string()));
    const auto find = [this](std::string_view name) -> std::optional<Value> {
      try {
        return library_.build(known(name))->options;
      } catch (const Error&) {
        return std::nullopt;  // the module tells which section needed it
      }
    };
    try {
      std::vector<ImportedVariant> sections = module_.import_variants(text, find);
      if (sections.empty()) throw GameRefusal(Code::bad_argument, "it holds no variant");
      return sections;
    } catch (const GameRefusal& refusal) {
      throw Error(refusal.code(), source_.string(), ": ", refusal.what());
    }
  }

  // The first line of a file, by which a later import knows that it may replace the rest.
  std::string seal_of(std::string_view rest) const {
    return cat(seal_start(), hexadecimal(hash_bytes(rest.data(), rest.size()) >> 32, 8), ")\n");
  }

  std::string seal_start() const {
    return cat("# Imported from ", printable(source_.filename().string()), " (checksum ");
  }

  std::optional<std::string> loss(const std::string& old) const {
    if (old.empty() || old.starts_with(seal_of(std::string_view(old).substr(old.find('\n') + 1))))
      return std::nullopt;
    return old.starts_with(seal_start()) ? "it has been changed since it was imported"
                                         : "it exists already, and is not from this file";
  }

  bool is_earlier_import(const fs::path& file) const {
    try {
      return is_file(file) && read_bytes(file, limits::variant_file).starts_with(seal_start());
    } catch (const Error&) {
      return false;  // too large or unreadable, so no import wrote it
    }
  }

  // What the name meant before this file was ever imported, so that a second import is as the
  // first.
  fs::path known_file(std::string_view name) const {
    fs::path found;
    library_.any_variant_file(name, [&](const fs::path& file) {
      if (!is_earlier_import(file)) found = file;
      return !found.empty();
    });
    return found;
  }

  Draft known(std::string_view name) const {
    const fs::path file = known_file(name);
    if (file.empty() && lower(name) == module_.name()) return defaults();
    Draft draft = file.empty() ? Draft() : read_variant_file(file, library_);
    if (draft.game == module_.name()) return draft;
    throw Error(Code::unknown_variant, "there is no variant ", quote(name), " of ", module_.name(),
                " to extend");
  }

  Draft defaults() const { return {.name = module_.name(), .game = module_.name()}; }

  // Whether `extends: name` in that file would lead to another file of the folder.
  bool is_shadowed(const std::string& name, const fs::path& file) const {
    const auto is_other_section = [&](const std::string& stem) {
      return stem != file.stem() && stems_.contains(stem);
    };
    std::error_code ignored;
    return is_other_section(name) || is_other_section(lower(name)) ||
           std::ranges::any_of(variant_files_called(name, folder_), [&](const fs::path& beside) {
             return beside != file && !fs::equivalent(beside, known_file(name), ignored);
           });
  }

  // Nothing if the file must stand alone.
  std::optional<Draft> parent_of(const ImportedVariant& section, const fs::path& file,
                                 ImportedSection& result) const {
    if (section.extends.empty()) return std::nullopt;
    if (const auto earlier = done_.find(section.extends); earlier != done_.end()) {
      if (!earlier->second.file.empty()) return read_variant_file(earlier->second.file, library_);
      throw Error(Code::bad_option, "it extends ", quote(section.extends), ", which was skipped");
    }
    Draft parent = known(section.extends);
    if (!is_shadowed(section.extends, file)) return parent;
    result.note =
        cat("it extends nothing, since another ", quote(section.extends), " lies beside it");
    return std::nullopt;
  }

  std::string text_of(const ImportedVariant& section, const std::optional<Draft>& parent,
                      const Value& wanted) const {
    Value keys = Value::map();
    add_missing_keys(keys, parent.value_or(defaults()), wanted, module_);
    std::string text =
        parent ? to_yaml_entry("extends", parent->name) : to_yaml_entry("game", module_.name());
    if (!section.description.empty()) text += to_yaml_entry("description", section.description);
    if (!keys.items().empty()) text += to_yaml_heading("rules", 0);
    for (const Value& key : keys.items()) text += to_yaml_entry(key.key(), key, 2);
    if (parent && !parent->position.text.empty()) text += to_yaml_entry("position", "");
    return seal_of(text) + text;
  }

  fs::path file_for(const std::string& name) const {
    const std::string stem = stem_for(name);
    if (stem.empty() || stem.size() > limits::name)
      throw Error(Code::bad_argument, "a name has 1 to ", limits::name, " characters");
    fs::path file = folder_ / (stem + ".yaml");
    if (const auto other = written_.find(file); other != written_.end())
      throw Error(Code::bad_argument, "the section on line ", other->second, " has that name too");
    if (const fs::path twin = folder_ / (stem + ".yml"); is_entry(twin))
      throw WouldLose(twin, "a new file of its name would hide it");
    return file;
  }

  // Such a file may no longer play as its section does, and its parent may have been replaced.
  void note_leftover(ImportedSection& skipped) const {
    const std::string stem = stem_for(skipped.name);
    const fs::path file = folder_ / (stem + ".yaml");
    const bool is_left =
        stem.size() <= limits::name && !written_.contains(file) && is_earlier_import(file);
    skipped.note = is_left ? cat(file.string(), " stays from an earlier import") : "";
  }

  // A module names the line as "line 12: ...".
  static void take_fault(std::string_view fault, ImportedSection& result) {
    const std::string_view start = "line ";
    const std::size_t colon = fault.find(": ");
    const auto line = fault.starts_with(start) && colon != std::string_view::npos
                          ? parse_integer(fault.substr(start.size(), colon - start.size()))
                          : std::nullopt;
    result.line = line.value_or(result.line);
    result.fault = line ? fault.substr(colon + 2) : fault;
  }

  void write(const ImportedVariant& section, ImportedSection& result) const {
    if (!section.fault.empty()) return take_fault(section.fault, result);
    const fs::path file = file_for(section.name);
    const std::optional<Draft> parent = parent_of(section, file, result);
    Draft whole = defaults();
    whole.rules = node_from(section.options);
    const Value wanted = build_variant(whole, module_)->options;
    write_checked(file, text_of(section, parent, wanted), wanted);

    result.file = file;
    const std::string stem = file.stem();
    if (const fs::path other = known_file(stem); !other.empty() || library_.find_module(stem)) {
      result.note += cat(result.note.empty() ? "" : "; ", "it has the name of ",
                         other.empty() ? "a game" : other.string());
    }
  }

  void write_checked(const fs::path& file, const std::string& text, const Value& wanted) const {
    make_folders(folder_);
    check_replacing(file, [this](const std::string& old) { return loss(old); });
    const std::string old = is_file(file) ? read_bytes(file, limits::variant_file) : "";
    if (text != old) write_file(file, text, only_over(old));
    try {
      const VariantPtr variant = library_.build(read_variant_file(file, library_));
      for (const Option& option : module_.about().options) {
        if (variant->options[option.name] != wanted[option.name])
          throw Error(Code::bad_option, option.name, ": a file cannot give this value exactly");
      }
    } catch (const Error&) {
      old.empty() ? remove_file(file) : write_file(file, old, only_over(text));
      throw;
    }
  }

  const fs::path& source_;
  fs::path folder_;
  const Module& module_;
  const Library& library_;
  std::set<std::string> stems_;                  // of all sections
  std::map<std::string, ImportedSection> done_;  // by name
  std::map<fs::path, int> written_;              // with their sections' lines
};

}  // namespace

void import_variants(const fs::path& source, const fs::path& folder, const Module& module,
                     const Library& library,
                     const std::function<void(const ImportedSection&)>& tell) {
  Importer(source, folder, module, library).run(tell);
}

}  // namespace parlor::host
