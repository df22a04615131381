// `Game`, and the ways to one.
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "binding.hpp"
#include "players/player.hpp"
#include "session/saving.hpp"
#include "variant/description.hpp"
#include "variant/json.hpp"

namespace parlor::python {
namespace {

using Paths = std::vector<fs::path>;

Folders folders_of(const Paths& plugins, const Paths& configs) {
  Folders folders;
  for (const fs::path& folder : plugins)
    require_folder(folders.plugins.emplace_back(fs::absolute(folder)), "plugin_dirs");
  for (const fs::path& folder : configs)
    require_folder(folders.configs.emplace_back(fs::absolute(folder)), "config_dirs");
  return folders;
}

GamePtr load(const fs::path& variant, const std::vector<std::string>& settings,
             const std::optional<std::string>& position, const Paths& plugins,
             const Paths& configs) {
  const Folders folders = folders_of(plugins, configs);
  const Library library(Folders::find(folders));
  Draft draft = library.draft(variant.string());
  for (const std::string& setting : settings) draft.set(setting);
  if (position) draft.set_position(*position);
  return std::make_shared<Game>(folders, library.build(draft));
}

// All of its rules go along, so its files may be gone by then.
nb::tuple stored(const Game& game) {
  const Variant& variant = *game.variant;
  Paths models = variant.model_folders;
  models.pop_back();
  for (fs::path& folder : models) folder = fs::absolute(folder.empty() ? "." : folder);
  return nb::make_tuple(json_text(to_json(variant)), game.folders.plugins, game.folders.configs,
                        models);
}

void restore_game(Game& game, std::tuple<std::string, Paths, Paths, Paths> parts) {
  auto& [variant, plugins, configs, models] = parts;
  const Folders folders{std::move(plugins), std::move(configs)};
  const Draft draft = draft_from(parse_json(variant));
  models.push_back(shipped("models"));
  new (&game) Game(folders, build_variant(draft, Library(Folders::find(folders)).module(draft.game),
                                          std::move(models)));
}

Playing opened(Record record, const GamePtr& reader, const Folders& folders) {
  const VariantPtr variant = record.session.shared_variant();
  if (!record.manual_chance) record.session.settle();
  return {reader && reader->variant == variant ? reader : std::make_shared<Game>(folders, variant),
          std::move(record)};
}

Playing read(const fs::path& file, const std::optional<std::string>& text, const GamePtr& reader,
             nb::handle number) {
  const Folders folders = reader ? reader->folders : Folders();
  const Library library(Folders::find(folders));
  const Import import{reader ? reader->variant : nullptr,
                      number_from(number, "the game's number", 1, INT32_MAX), reader != nullptr};
  Loaded loaded =
      text ? parse_saved(*text, file, library, import) : load_record(file, library, import);
  return opened(std::move(loaded.record), reader, folders);
}

Playing start(const GamePtr& game, nb::handle seed, const std::optional<std::string>& position,
              bool manual_chance) {
  return opened({Session(game->variant, seed_from(seed), position), manual_chance}, game,
                game->folders);
}

nb::tuple seat_names(const Game& game) {
  nb::list names;
  for (const Seat& seat : game.rules().outline().seats) names.append(seat.name);
  return nb::tuple(names);
}

nb::tuple plane_shape(Game& game) {
  const auto [planes, ranks, files] = game.observer().plane_shape();
  return nb::make_tuple(planes, ranks, files);
}

}  // namespace

int Game::seat(nb::handle given) const {
  if (given.is_none()) return no_seat;
  if (nb::isinstance<nb::str>(given)) return rules().find_seat(nb::cast<std::string_view>(given));
  return static_cast<int>(number_from(given, "the seat", 0, rules().seat_count() - 1));
}

void bind_games(nb::module_& module) {
  nb::class_<Game>(module, "Game", "A variant with its options settled. `parlor.load` gives one.")
      .def_prop_ro("name", [](const Game& game) { return game.variant->name; })
      .def_prop_ro("seats", seat_names)
      .def_prop_ro("has_chance", [](const Game& game) { return game.rules().outline().chance; })
      .def_prop_ro("has_secrets", [](const Game& game) { return game.rules().outline().secrets; })
      .def_prop_ro(
          "options",
          [](const Game& game) { return from_json(json_text(to_json(game.variant->options))); })
      .def_prop_ro("bots", [](const Game& game) { return bot_names(*game.variant); })
      .def_prop_ro("action_count", [](Game& game) { return game.actions().count(); })
      .def_prop_ro("observation_size", [](Game& game) { return game.observer().size(); })
      .def_prop_ro("plane_shape", plane_shape)
      .def("describe", [](const Game& game) { return description_text(*game.variant); })
      .def("seat", &Game::seat, "seat"_a)
      .def("start", start, "seed"_a = nb::none(), nb::kw_only(), "position"_a = nb::none(),
           "manual_chance"_a = false)
      .def("__getstate__", stored)
      .def("__setstate__", restore_game)
      .def("__deepcopy__", [](nb::object game, nb::handle /*memo*/) { return game; })
      .def("__repr__", [](const Game& game) { return cat("<Game ", game.variant->name, '>'); });

  module.def("load", load, "variant"_a, "settings"_a, "position"_a.none(), "plugin_dirs"_a,
             "config_dirs"_a);
  module.def("read", read, "file"_a, "text"_a.none(), "game"_a.none(), "number"_a);
  module.def("variants", [](const Paths& plugins, const Paths& configs) {
    return Library(Folders::find(folders_of(plugins, configs))).names();
  });
}

}  // namespace parlor::python
