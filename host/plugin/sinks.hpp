// What a module writes its answers into.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "parlor/abi.h"
#include "parlor/detail/abi_value.hpp"
#include "parlor/editing.hpp"
#include "parlor/files.hpp"
#include "parlor/importing.hpp"

namespace parlor::host {

// Each of these fills its argument, which must outlive it.
parlor_writer writer_into(std::string& text);
parlor_view_sink sink_into(View& view);
parlor_event_sink sink_into(Events& events);
parlor_fault_sink sink_into(std::vector<Faults::Fault>& faults);
parlor_option_sink sink_into(std::vector<std::pair<std::string, Value>>& changes);

// Counts the games of a file, and keeps one. They count from 1.
struct GameFinder {
  std::size_t wanted;  // 0 for all
  std::size_t count = 0;
  std::vector<ReadGame> games{};

  bool wants_newest() const { return count > 0 && (wanted == 0 || wanted == count); }
};
parlor_file_sink sink_into(GameFinder& finder);

parlor_import_sink sink_into(std::vector<ImportedVariant>& variants);

// Keeps the last answer of `find`, which must not throw, for as long as the module may read it.
struct VariantLookup {
  VariantFinder find;
  std::optional<Value> found{};
  std::optional<detail::AbiValue> converted{};
};
parlor_variant_finder finder_into(VariantLookup& lookup);

struct CanvasCollector {
  std::vector<Canvas> canvases;
  parlor_view_sink drawing{};
};
parlor_canvas_sink sink_into(CanvasCollector& collector);

}  // namespace parlor::host
