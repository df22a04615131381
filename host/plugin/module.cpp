#include "plugin/module.hpp"

#include <cstddef>
#include <list>
#include <map>
#include <mutex>
#include <span>

#include "base/log.hpp"
#include "base/text.hpp"
#include "parlor/detail/abi_value.hpp"
#include "plugin/from_abi.hpp"
#include "plugin/loader.hpp"
#include "plugin/rules.hpp"
#include "plugin/sinks.hpp"
#include "plugin/view_check.hpp"

namespace parlor::host {
namespace {

parlor_game checked_copy(const parlor_game& source) {
  if (source.abi_major != PARLOR_ABI_MAJOR || source.abi_minor > PARLOR_ABI_MINOR) {
    throw Error(Code::plugin_fault, "it is built for ABI ", source.abi_major, '.', source.abi_minor,
                ", and this Parlor has ABI ", int{PARLOR_ABI_MAJOR}, '.', int{PARLOR_ABI_MINOR});
  }
  if (source.size < offsetof(parlor_game, extension)) {
    throw Error(Code::plugin_fault, "its table of ", source.size, " bytes is too small");
  }
  parlor_game table{};
  std::memcpy(&table, &source, std::min<std::size_t>(source.size, sizeof table));
  const auto require = [](bool present, const char* member) {
    if (!present) throw Error(Code::plugin_fault, "its table lacks `", member, "`");
  };
  require(table.name != nullptr, "name");
  require(table.create != nullptr, "create");
  require(table.destroy != nullptr, "destroy");
  require(table.start != nullptr, "start");
  require(table.turn != nullptr, "turn");
  require(table.play != nullptr, "play");
  require(table.standings != nullptr, "standings");
  require(table.name_move != nullptr, "name_move");
  require(table.view != nullptr, "view");
  require(table.position != nullptr || table.parse_position == nullptr, "position");
  require(table.parse_position != nullptr || table.position == nullptr, "parse_position");
  return table;
}

struct Loaded {
  const Module* module = nullptr;
  fs::file_time_type written{};
  bool was_opened = false;
};

std::mutex loading;

std::map<fs::path, Loaded>& loaded_modules() {
  static auto& all = *new std::map<fs::path, Loaded>();
  return all;
}

fs::file_time_type written_at(const fs::path& file) {
  std::error_code ignored;
  return fs::last_write_time(file, ignored);
}

// The system opens a library only once, and knows it by its name and by its inode. So the copies
// stay, lest one of them take the inode of another.
fs::path fresh_copy_of(const fs::path& build) {
  static std::list<TemporaryFolder> folders;
  fs::path copy = folders.emplace_back().path() / build.filename();
  if (std::error_code failure; !fs::copy_file(build, copy, failure))
    throw Error(Code::io, failure.message());
  return copy;
}

}  // namespace

void Module::forget_changed() {
  const std::lock_guard lock(loading);
  for (auto& [file, entry] : loaded_modules()) {
    if (entry.written != written_at(file)) entry.module = nullptr;
  }
}

const Module& Module::load(const fs::path& file) {
  static auto& kept = *new std::vector<std::unique_ptr<Module>>();
  const std::lock_guard lock(loading);

  Loaded& entry = loaded_modules()[file];
  if (entry.module != nullptr) return *entry.module;
  entry.written = written_at(file);
  const fs::path build = tuned_build(file);
  log::debug(cat("loading ", build.string()));
  try {
    const parlor_game& table = open_library(entry.was_opened ? fresh_copy_of(build) : build);
    entry.was_opened = true;
    auto module = std::make_unique<Module>(table);
    if (module->name() != file.stem()) {
      throw Error(Code::plugin_fault, "it holds the game ", quote(module->name()),
                  ", so its file must be ", module->name(), ".so");
    }
    entry.module = kept.emplace_back(std::move(module)).get();
  } catch (const Error& error) {
    throw Error(error.code(), "cannot load ", build.string(), ": ", error.what());
  }
  return *entry.module;
}

Module::Module(const parlor_game& table) : table_(checked_copy(table)) {
  about_ = {.name = table_.name,
            .summary = printable(text_of(table_.summary)),
            .how_to_play = printable_lines(text_of(table_.how_to_play)),
            .notation = printable_lines(text_of(table_.notation)),
            .options = options_from(table_.options, table_.option_count),
            .rules_version = table_.rules_version};
  if (!is_identifier(name()) || name() != lower(name())) {
    throw Error(Code::plugin_fault, "its name ", quote(name()), " is not a lower-case word");
  }
  for (const Option& option : about_.options) {
    if (option.name == "seed" || option.name == "chance" || option.name == "position") {
      throw Error(Code::plugin_fault, "its option ", quote(option.name),
                  " has a name of the host's");
    }
  }
  if (table_.extension != nullptr) find_extensions();
}

void Module::find_extensions() {
  const auto find = [this]<class Table>(const char* name, const Table*& table) {
    table = static_cast<const Table*>(table_.extension(name));
  };
  const parlor_dialects* dialects = nullptr;
  find(PARLOR_EVALUATION, evaluation_);
  find(PARLOR_SECRETS, secrets_);
  find(PARLOR_SEALING, sealing_);
  find(PARLOR_REPETITION, repetition_);
  find(PARLOR_REPETITION_2, repetition_2_);
  find(PARLOR_LOOPS, loops_);
  const parlor_search* search = nullptr;
  find(PARLOR_SEARCH, search);
  if (search != nullptr) search_ = *search;
  find(PARLOR_FEATURES, features_);
  find(PARLOR_ACTIONS, actions_);
  find(PARLOR_CLOCK, clock_);
  find(PARLOR_CLAUSES, clauses_);
  find(PARLOR_BOTS, bots_);
  find(PARLOR_DIALOGUE, dialogue_);
  find(PARLOR_EDITING, editing_);
  find(PARLOR_FILES, files_);
  find(PARLOR_IMPORTING, importer_);
  find(PARLOR_DIALECTS, dialects);

  if (bots_ != nullptr) about_.bots.assign(bots_->names, bots_->names + bots_->count);
  if (files_ != nullptr) about_.file_suffix = text_of(files_->suffix);
  if (importer_ != nullptr) about_.import_suffix = text_of(importer_->suffix);
  if (dialects == nullptr) return;
  for (const parlor_dialect& dialect : std::span(dialects->dialects, dialects->count)) {
    about_.dialects.push_back(dialect_from(dialect));
  }
}

void Module::fail(const char* what, Code code, parlor_error& error) const {
  error.message[sizeof error.message - 1] = 0;
  const std::string message = error.message[0] == 0 ? "no reason given" : printable(error.message);
  if (code == Code::plugin_fault) throw fault("`", what, "` failed: ", message);
  throw GameRefusal(code, message);
}

Value Module::complete(Value options) const {
  if (table_.complete_options == nullptr) return options;

  std::vector<std::pair<std::string, Value>> computed;
  const parlor_option_sink sink = sink_into(computed);
  call("complete_options", table_.complete_options, detail::AbiValue(options).get(), &sink);
  for (auto& [name, value] : computed) options.set(name, std::move(value));

  Value in_order = Value::map();
  for (const Option& option : about_.options) in_order.set(option.name, options[option.name]);
  return in_order;
}

std::shared_ptr<const Rules> Module::create(const Value& options,
                                            std::vector<Faults::Fault>& faults) const {
  const parlor_fault_sink sink = sink_into(faults);
  parlor_rules* rules = nullptr;
  parlor_outline outline{};
  outline.size = sizeof outline;
  try {
    call<Code::bad_option>("create", table_.create, detail::AbiValue(options).get(), &sink, &rules,
                           &outline);
  } catch (const Error& error) {
    // Rules that go on after a fault may trip over it, and the fault is what the user needs.
    if (faults.empty() && error.code() != Code::bad_option) throw;
    if (faults.empty()) faults.push_back({"", -1, error.what()});
    return nullptr;
  }
  return std::make_shared<const Rules>(*this, rules, outline);
}

std::vector<Canvas> Module::canvases(const Value& options) const {
  if (!has_editing()) throw Error(Code::unsupported, name(), " has no editor");

  CanvasCollector collector;
  const parlor_canvas_sink sink = sink_into(collector);
  call<Code::bad_option>("canvases", editing_->canvases, detail::AbiValue(options).get(), &sink);
  for (const Canvas& canvas : collector.canvases) {
    if (const auto flaw = flaw_in(canvas)) throw fault("its canvas ", quote(canvas.id), ' ', *flaw);
  }
  return std::move(collector.canvases);
}

std::vector<std::pair<std::string, Value>> Module::paint(const Value& options,
                                                         const Stroke& stroke) const {
  if (!has_editing()) throw Error(Code::unsupported, name(), " has no editor");

  const std::vector<const char*> switches = c_strings(stroke.switches);
  const parlor_stroke converted{stroke.canvas.c_str(), stroke.tool.c_str(), stroke.site.c_str(),
                                switches.data(), static_cast<std::uint32_t>(switches.size())};
  std::vector<std::pair<std::string, Value>> changes;
  const parlor_option_sink sink = sink_into(changes);
  call<Code::bad_argument>("paint", editing_->paint, detail::AbiValue(options).get(), &converted,
                           &sink);
  return changes;
}

void Module::find_games(const std::string& text, GameFinder& finder) const {
  if (!has_files()) throw Error(Code::unsupported, name(), " has no file format of its own");
  if (text.find('\0') != std::string::npos) throw Error(Code::bad_argument, "line 1: ", not_utf8);
  const parlor_file_sink sink = sink_into(finder);
  call<Code::bad_argument>("read_file", files_->read, text.c_str(), &sink);
}

std::vector<ReadGame> Module::read_games(const std::string& text) const {
  GameFinder finder{0};
  find_games(text, finder);
  return std::move(finder.games);
}

std::pair<ReadGame, std::size_t> Module::read_file(const std::string& text,
                                                   std::size_t number) const {
  GameFinder finder{number};
  find_games(text, finder);
  if (number < 1 || number > finder.count) {
    throw Error(Code::bad_argument, "the file holds ", counted(finder.count, "game"));
  }
  return {std::move(finder.games.front()), finder.count};
}

std::vector<ImportedVariant> Module::import_variants(const std::string& text,
                                                     const VariantFinder& find) const {
  if (!has_importer()) throw Error(Code::unsupported, name(), " imports no variants");
  if (text.find('\0') != std::string::npos) throw Error(Code::bad_argument, not_utf8);
  VariantLookup lookup{find};
  const parlor_variant_finder finder = finder_into(lookup);
  std::vector<ImportedVariant> variants;
  const parlor_import_sink sink = sink_into(variants);
  call<Code::bad_argument>("import_variants", importer_->read, text.c_str(), &finder, &sink);
  return variants;
}

void Module::converse(const std::function<std::optional<std::string>()>& read_line,
                      const std::function<void(std::string_view)>& write) const {
  if (!has_dialogue()) throw Error(Code::unsupported, name(), " has no classic dialogue");
  State dialogue(dialogue_->state_size);
  std::string text;
  const parlor_writer out = writer_into(text);
  call("open", dialogue_->open, dialogue.data(), &out);
  for (std::int32_t finished = 0; finished == 0;) {
    write(std::exchange(text, {}));
    const std::optional<std::string> line = read_line();
    if (!line) throw Error(Code::bad_argument, "the input ended before the game did");
    try {
      call<Code::bad_argument>("answer", dialogue_->answer, dialogue.data(), line->c_str(), &out,
                               &finished);
    } catch (const Error&) {
      write(text);
      throw;
    }
  }
  write(text);
}

}  // namespace parlor::host
