// The chess module: it reads the options, and picks the fastest engine that can play them.
#include <parlor/game.hpp>

#include "editing/editor.hpp"
#include "engine/engine.hpp"
#include "general/engine.hpp"
#include "import/importer.hpp"
#include "rules.hpp"

namespace parlor::chess {

struct Chess {
  using AnyRules =
      std::variant<Rules<OrthodoxEngine<1>>, Rules<OrthodoxEngine<2>>, Rules<OrthodoxEngine<4>>,
                   Rules<GeneralEngine<1>>, Rules<GeneralEngine<2>>, Rules<GeneralEngine<4>>>;

  // The last one holds any variant.
  template <std::size_t Index = 0>
  static AnyRules first_that_holds(Variant&& variant) {
    if constexpr (Index + 1 < std::variant_size_v<AnyRules>) {
      if (!std::variant_alternative_t<Index, AnyRules>::can_hold(variant)) {
        return first_that_holds<Index + 1>(std::move(variant));
      }
    }
    return AnyRules(std::in_place_index<Index>, std::move(variant));
  }

  static About about() { return about_chess(); }

  static AnyRules create(const Value& options, Faults& faults) {
    Variant variant = read_variant(options, faults);
    if (faults.any()) throw Refusal(faults.all().front().message);
    return first_that_holds(std::move(variant));
  }

  static void read_file(std::string_view text, const GameTaker& take) { read_pgn(text, take); }
  static std::vector<ImportedVariant> import_variants(std::string_view text,
                                                      const VariantFinder& find) {
    return import_ini(text, find);
  }
  static std::vector<Canvas> canvases(const Value& options) { return all_canvases(options); }
  static Value paint(Value options, const Stroke& stroke) {
    return apply_stroke(std::move(options), stroke);
  }
};

}  // namespace parlor::chess

PARLOR_GAME(parlor::chess::Chess)
