// A loaded module: what its game says about itself, and all it can do without a variant.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "os/files.hpp"
#include "parlor/abi.h"
#include "parlor/about.hpp"
#include "parlor/editing.hpp"
#include "parlor/files.hpp"
#include "parlor/importing.hpp"

namespace parlor::host {

class Rules;
struct GameFinder;

class Module {
 public:
  // Loads the file, or its build for this processor, once; a module is never unloaded. Throws a
  // plugin-fault with the cause.
  static const Module& load(const fs::path& file);

  // Lets `load` read anew each module whose file has changed. Rules that exist keep the old one.
  static void forget_changed();

  // Takes a table that is already in this process, and checks it as `load` does.
  explicit Module(const parlor_game& table);

  const About& about() const { return about_; }
  const std::string& name() const { return about_.name; }

  // Adds the computed defaults.
  Value complete(Value options) const;

  // Nothing if the options make no game; `faults` then says why.
  std::shared_ptr<const Rules> create(const Value& options,
                                      std::vector<Faults::Fault>& faults) const;

  bool has_editing() const { return editing_ != nullptr; }
  std::vector<Canvas> canvases(const Value& options) const;
  // The options that the stroke changes, by name. One that is not present returns to its default.
  std::vector<std::pair<std::string, Value>> paint(const Value& options,
                                                   const Stroke& stroke) const;

  bool has_files() const { return files_ != nullptr; }
  // One of a file's games, by its number from 1, and how many there are.
  std::pair<ReadGame, std::size_t> read_file(const std::string& text, std::size_t number) const;
  std::vector<ReadGame> read_games(const std::string& text) const;

  bool has_importer() const { return importer_ != nullptr; }
  // `find` must not throw.
  std::vector<ImportedVariant> import_variants(const std::string& text,
                                               const VariantFinder& find) const;

  // Runs the game's own dialogue to its end. `read_line` gives nothing at the end of input.
  bool has_dialogue() const { return dialogue_ != nullptr; }
  void converse(const std::function<std::optional<std::string>()>& read_line,
                const std::function<void(std::string_view)>& write) const;

  // A plugin-fault that names this game.
  template <class... Parts>
  Error fault(const Parts&... parts) const {
    return Error(Code::plugin_fault, name(), ": ", parts...);
  }

 private:
  friend class Rules;

  // Calls into the module with the error as the last argument, and throws if that fails. A
  // refusal gets the code `Refused`.
  template <Code Refused = Code::plugin_fault, class Function, class... Arguments>
  void call(const char* what, Function function, Arguments... arguments) const {
    parlor_error error;
    error.message[0] = 0;
    const parlor_status status = function(arguments..., &error);
    if (status != PARLOR_OK) [[unlikely]] {
      fail(what, status == PARLOR_REFUSED ? Refused : Code::plugin_fault, error);
    }
  }
  [[noreturn]] void fail(const char* what, Code code, parlor_error& error) const;

  void find_extensions();
  void find_games(const std::string& text, GameFinder& finder) const;

  parlor_game table_{};  // a copy, in which what the module's table lacks is null
  About about_;

  const parlor_evaluation* evaluation_ = nullptr;
  const parlor_secrets* secrets_ = nullptr;
  const parlor_sealing* sealing_ = nullptr;
  const parlor_repetition* repetition_ = nullptr;
  const parlor_repetition_2* repetition_2_ = nullptr;
  const parlor_loops* loops_ = nullptr;
  const parlor_features* features_ = nullptr;
  const parlor_actions* actions_ = nullptr;
  const parlor_clock* clock_ = nullptr;
  parlor_search search_{};  // what the module lacks of it is null
  const parlor_clauses* clauses_ = nullptr;
  const parlor_bots* bots_ = nullptr;
  const parlor_dialogue* dialogue_ = nullptr;
  const parlor_editing* editing_ = nullptr;
  const parlor_files* files_ = nullptr;
  const parlor_importing* importer_ = nullptr;
};

}  // namespace parlor::host
