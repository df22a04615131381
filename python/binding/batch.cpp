// `Batch`: the host's, with NumPy's arrays for its rows.
#include "learning/batch.hpp"
#include "base/limits.hpp"
#include "binding.hpp"

namespace parlor::python {
namespace {

class ArrayBatch {
 public:
  ArrayBatch(nb::handle played, nb::handle size, nb::handle threads, nb::handle move_limit)
      : game(game_from(played)),
        batch_(game->variant, {number_from(size, "the size", 1, INT32_MAX), threads_from(threads),
                               number_from(move_limit, "move_limit", 1, limits::game_length)}) {}
  ArrayBatch(const ArrayBatch&) = delete;
  ArrayBatch& operator=(const ArrayBatch&) = delete;
  ~ArrayBatch() = default;

  std::size_t size() const { return batch_.size(); }

  nb::object reset(nb::handle given) {
    const std::uint64_t seed = seed_from(given);
    return filled([&](const Batch::Rows& rows) { batch_.reset(seed, rows); });
  }

  nb::object step(nb::handle given) {
    // A copy, which no other thread can change. Only whole numbers are cast.
    const nb::object copy = nb::module_::import_("numpy").attr("asarray")(given).attr("astype")(
        "int64", "order"_a = "C", "casting"_a = "same_kind");
    const auto actions = nb::cast<nb::ndarray<std::int64_t>>(copy);
    if (actions.ndim() != 1)
      throw Error(Code::bad_argument, "the actions must have the shape (", size(), ",)");
    return filled(
        [&](const Batch::Rows& rows) { batch_.step({actions.data(), actions.size()}, rows); });
  }

  nb::object random_actions() {
    const Occupation occupation(is_busy_, "batch");
    const Array<std::int64_t> actions(nb::int_(size()), "int64");
    batch_.draw_actions({actions.items, size()});
    return actions.object;
  }

  GamePtr game;

 private:
  // The arrays are new each time, so those that the caller keeps stay as they are.
  nb::object filled(const std::function<void(const Batch::Rows&)>& fill) {
    const Occupation occupation(is_busy_, "batch");
    const nb::object column = nb::int_(size());
    const Array<std::uint8_t> observations(nb::make_tuple(size(), batch_.observer().size()),
                                           "uint8");
    const Array<bool> masks(nb::make_tuple(size(), batch_.actions().count()), "bool");
    const Array<std::int32_t> seats(column, "int32");
    const Array<float> rewards(nb::make_tuple(size(), game->rules().seat_count()), "float32");
    const Array<bool> terminated(column, "bool");
    const Array<bool> truncated(column, "bool");
    {
      const nb::gil_scoped_release unlocked;
      fill({observations.items, masks.items, seats.items, rewards.items, terminated.items,
            truncated.items});
    }
    return nb::module_::import_("parlor._step")
        .attr("Step")(observations.object, masks.object, seats.object, rewards.object,
                      terminated.object, truncated.object);
  }

  Batch batch_;
  bool is_busy_ = false;
};

}  // namespace

void bind_batches(nb::module_& module) {
  constexpr int usual_move_limit = 10'000;
  module.attr("MOVE_LIMIT") = usual_move_limit;
  nb::class_<ArrayBatch>(module, "Batch", "Many games that one call steps, on all cores.")
      .def(nb::init<nb::handle, nb::handle, nb::handle, nb::handle>(), "game"_a, "size"_a,
           nb::kw_only(), "threads"_a = nb::none(), "move_limit"_a = usual_move_limit)
      .def_ro("game", &ArrayBatch::game)
      .def("__len__", &ArrayBatch::size)
      .def("reset", &ArrayBatch::reset, "seed"_a = nb::none())
      .def("step", &ArrayBatch::step, "actions"_a)
      .def("random_actions", &ArrayBatch::random_actions);
}

}  // namespace parlor::python
