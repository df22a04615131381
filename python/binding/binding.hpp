// What the parts of the extension share. python/parlor/_native.pyi says what each name does.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <atomic>

#include "learning/actions.hpp"
#include "learning/observer.hpp"
#include "session/record.hpp"

namespace parlor::python {

namespace nb = nanobind;
using namespace nb::literals;
using namespace host;

class Game {
 public:
  Game(Folders named, VariantPtr built) : folders(std::move(named)), variant(std::move(built)) {}

  const Rules& rules() const { return *variant->rules; }
  Library library() const { return Library(Folders::find(folders)); }
  const Actions& actions() { return actions_ ? *actions_ : actions_.emplace(rules()); }
  const Observer& observer() { return observer_ ? *observer_ : observer_.emplace(rules()); }

  // By its number or its name. None is the public.
  int seat(nb::handle given) const;

  Folders folders;  // as the caller named them
  VariantPtr variant;

 private:
  std::optional<Actions> actions_;
  std::optional<Observer> observer_;
};

using GamePtr = std::shared_ptr<Game>;

// Python's `State`.
struct Playing {
  GamePtr game;
  Record record;
  bool is_imagined = false;            // so no seed leads here
  std::vector<std::string> earlier{};  // the moves that an imagined game has forgotten

  Playing imagine(int seat, std::uint64_t seed) const;
};

// A `Game`, or what `load` takes.
GamePtr game_from(nb::handle given);
// A fresh one for None.
std::uint64_t seed_from(nb::handle given);
std::uint64_t number_from(nb::handle given, std::string_view what, std::uint64_t least,
                          std::uint64_t most);
// All cores for None.
int threads_from(nb::handle given);
nb::object from_json(const std::string& text);

// A new array, which NumPy owns.
template <class Item>
struct Array {
  Array(const nb::object& shape, const char* type)
      : object(nb::module_::import_("numpy").attr("empty")(shape, type)),
        items(nb::cast<nb::ndarray<Item>>(object).data()) {}

  nb::object object;
  Item* items;
};

// Keeps a second thread out of an object that works without the interpreter's lock.
class Occupation {
 public:
  Occupation(bool& is_busy, const char* what) : is_busy_(is_busy) {
    if (std::exchange(is_busy, true))
      throw Error(Code::bad_argument, "another thread is using this ", what);
  }
  Occupation(const Occupation&) = delete;
  Occupation& operator=(const Occupation&) = delete;
  ~Occupation() { is_busy_ = false; }

 private:
  bool& is_busy_;
};

void bind_games(nb::module_& module);
void bind_states(nb::module_& module);
void bind_players(nb::module_& module);
void bind_batches(nb::module_& module);

}  // namespace parlor::python
