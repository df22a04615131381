// The extension `parlor._native`: its entry, its errors, and numbers on their way in.
#include <random>

#include "base/text.hpp"
#include "binding.hpp"
#include "engines/forfeit.hpp"
#include "os/parallel.hpp"

namespace parlor::python {
namespace {

fs::path prefix;

void raise_error(Code code, std::string_view message) {
  const nb::object raised = nb::module_::import_("parlor.errors")
                                .attr("error_for")(name_of(code), printable_lines(trim(message)));
  PyErr_SetObject(raised.type().ptr(), raised.ptr());
}

void raise_in_python(const std::exception_ptr& failure, void* /*payload*/) {
  try {
    std::rethrow_exception(failure);
  } catch (const Error& error) {
    raise_error(error.code(), error.what());
  } catch (const Forfeit& forfeit) {
    raise_error(Code::io, cat("the engine ", forfeit.what()));
  }
}

}  // namespace

std::uint64_t number_from(nb::handle given, std::string_view what, std::uint64_t least,
                          std::uint64_t most) {
  const nb::object number = nb::steal(PyNumber_Index(given.ptr()));
  if (!number.is_valid()) {
    PyErr_Clear();
    throw nb::type_error(
        cat(what, " must be a whole number, not ", nb::repr(given).c_str()).c_str());
  }
  return parse_number(nb::str(nb::int_(number)).c_str(), what, least, most);
}

GamePtr game_from(nb::handle given) {
  return nb::cast<GamePtr>(nb::module_::import_("parlor._loading").attr("as_game")(given));
}

std::uint64_t seed_from(nb::handle given) {
  if (!given.is_none()) return number_from(given, "the seed", 0, UINT64_MAX);
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

int threads_from(nb::handle given) {
  return given.is_none() ? core_count() : static_cast<int>(number_from(given, "threads", 1, 1024));
}

nb::object from_json(const std::string& text) {
  return nb::module_::import_("json").attr("loads")(text);
}

}  // namespace parlor::python

std::filesystem::path parlor::host::install_prefix() { return python::prefix; }

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param)
  using namespace parlor::python;
  nb::set_leak_warnings(false);  // a notebook's states live until the process ends
  prefix = nb::cast<fs::path>(nb::module_::import_("parlor._prefix").attr("PREFIX"));
  nb::register_exception_translator(raise_in_python);
  bind_games(module);
  bind_states(module);
  bind_players(module);
  bind_batches(module);
}
