#include "options/swap.hpp"

#include "model/image.hpp"

namespace rulebook {

using namespace parlor;

void read_swap(Reader& reader) {
  Book& book = reader.book;
  const Value& swap = reader.options["swap"];
  const char* obstacle =
      book.seat_count != 2                         ? "needs two seats"
      : !book.rolls.empty()                        ? "does not go with dice"
      : book.roles[0].bonus != book.roles[1].bonus ? "does not go with a bonus for one seat"
      : book.tells_seats_apart ? "does not go with rules that name a seat, as 'by' and 'seat' do"
                               : nullptr;
  if (obstacle != nullptr) return reader.fault(swap, cat("the swap rule ", obstacle));
  book.counted_turns = std::max(book.counted_turns, 1);

  const Place first = reader.forward[0];
  const Place second = reader.forward[1];
  const Place across{first.y, -first.x};
  const std::array<Place, 2> as_drawn{{{1, 0}, {0, 1}}};
  for (const Image& image :
       {Image(book.board, as_drawn, as_drawn), Image(book.board, {across, first}, {across, second}),
        Image(book.board, {across, first}, {Place() - across, second}),
        Image(book.board, {second, first}, {first, second})}) {
    if (!image.maps(book.roles[0], book.roles[1]) || !image.maps(book.roles[1], book.roles[0]))
      continue;
    book.swap_image = image.sites;
    return;
  }
  reader.fault(
      swap,
      "the swap rule needs a board and rules that look the same from the homes of both seats");
}

}  // namespace rulebook
