// The module of rule books: it compiles the options, and picks the narrowest sets that hold the
// board.
#include <parlor/game.hpp>

#include "display/editor.hpp"
#include "options/declarations.hpp"
#include "options/read_book.hpp"
#include "rules.hpp"

namespace rulebook {

struct Rulebook {
  using AnyRules = std::variant<Rules<1>, Rules<2>, Rules<4>, Rules<widest>>;

  static parlor::About about() { return about_rulebook(); }

  static AnyRules create(const Value& options, parlor::Faults& faults) {
    Book book = read_book(options, faults);
    if (faults.any()) throw parlor::Refusal(faults.all().front().message);
    const int words = parlor::words_for(book.board.size());
    if (words <= 1) return Rules<1>(std::move(book));
    if (words <= 2) return Rules<2>(std::move(book));
    if (words <= 4) return Rules<4>(std::move(book));
    return Rules<widest>(std::move(book));
  }

  static std::vector<parlor::Canvas> canvases(const Value& options) { return canvases_of(options); }
  static Value paint(Value options, const parlor::Stroke& stroke) {
    return painted(std::move(options), stroke);
  }
};

}  // namespace rulebook

PARLOR_GAME(rulebook::Rulebook)
