#include "engine/features.hpp"

#include "engine/positions.hpp"
#include "model/image.hpp"

namespace rulebook {
namespace {

constexpr int most_counted = 12;  // of a hand, of points and of a roll
constexpr int most_turns_counted = 4;

std::vector<Sites> shores_of(const Role& role) {
  std::vector<Sites> shores;
  for (const Ending& ending : role.endings) {
    for (const Test& test : ending.condition) {
      if (test.kind != Test::Kind::connect) continue;
      for (std::size_t i = 1; i < test.regions.size(); ++i) shores.push_back(test.regions[i].sites);
    }
  }
  return shores;
}

// The board itself comes first.
std::vector<Image> images_of(const Board& board) {
  const std::vector<Place> axes = board.is_hexagonal()
                                      ? std::vector<Place>{{1, 0}, {0, -1}, {-1, 1}}
                                      : std::vector<Place>{{1, 0}, {0, 1}};
  std::vector<Image> images;
  for (const Place first : axes) {
    for (const Place second : axes) {
      for (int signs = 0; signs < 4 && first != second; ++signs) {
        const auto turned = [&](Place axis, int bit) {
          return (signs & bit) != 0 ? Place() - axis : axis;
        };
        images.emplace_back(board, std::array{axes[0], axes[1]},
                            std::array{turned(first, 1), turned(second, 2)});
      }
    }
  }
  return images;
}

parlor::SiteImages sites_of(const Image& image) {
  parlor::SiteImages sites = image.sites;
  for (int site = 0; site < std::ssize(sites); ++site) {
    if (sites[site] == no_site) sites[site] = site;
  }
  return sites;
}

}  // namespace

Features::Features(const Book& book)
    : book_(book),
      kinds_(static_cast<int>(book.pieces.size())),
      sites_(book.board.all.count()),
      first_count_(start_of(book).occupied.count()),
      adds_(std::ranges::any_of(book.roles[0].moves, &MoveRule::adds)) {
  constexpr std::size_t most_shores = 6;
  std::size_t count = 0;
  for (int seat = 0; seat < book.seat_count; ++seat) {
    shores_[seat] = shores_of(book.roles[seat]);
    count = std::max(count, std::min(shores_[seat].size(), most_shores));
  }
  for (std::vector<Sites>& shores : shores_) shores.resize(count);
}

parlor::FeatureLayout Features::layout(int sites) const {
  const int planes_of_seat =
      kinds_ + static_cast<int>(shores_[0].size()) + (has_crossings() ? 1 : 0);
  parlor::FeatureLayout layout{(book_.seat_count * planes_of_seat) + 2, sites, extras()};
  const Board& board = book_.board;
  layout.grid = board.shape == Board::Shape::graph ? parlor::Grid(board.size(), 1)
                                                   : parlor::Grid(board.width, board.height);
  const std::vector<Role>& roles = book_.roles;
  const bool may_be_alike = book_.seat_count == 2 && !book_.tells_seats_apart &&
                            roles[0].bonus == roles[1].bonus && roles[0].pieces == roles[1].pieces;
  const std::vector<Image> images = images_of(book_.board);
  for (const Image& image : images) {
    const auto keeps = [&](const Role& role) { return image.maps(role, role); };
    if (&image != &images.front() && std::ranges::all_of(roles, keeps))
      layout.symmetries.push_back(sites_of(image));
    if (may_be_alike && layout.frames.empty() && image.maps(roles[1], roles[0]) &&
        image.maps(roles[0], roles[1]))
      layout.frames = {{}, sites_of(image)};
  }
  return layout;
}

int Features::extras() const {
  const int of_seat = 2 + most_turns_counted +
                      (most_counted * (1 + std::popcount(book_.from_hand))) +
                      (has_crossings() ? 2 * Crossing<1>::longest : 0);
  return (book_.seat_count * of_seat) + most_counted + 2;
}

void Features::write_counters(const Counters& counters, int seat, parlor::FeatureRow& row) const {
  for (int turn = 0; turn < book_.seat_count; ++turn) {
    const int owner = (seat + turn) % book_.seat_count;
    row.add_flag(counters.seat == owner);
    row.add_flag(counters.out[owner] != 0);
    row.add_count(counters.turns[owner], most_turns_counted);
    row.add_count(counters.points[owner], most_counted);
    for (Mask rest = book_.from_hand; rest != 0; rest &= rest - 1)
      row.add_count(counters.hands[owner][std::countr_zero(rest)], most_counted);
  }
  row.add_count(counters.die + 1, most_counted);
  row.add_flag(counters.after != no_rule);
  row.add_flag(counters.passes != 0);
}

}  // namespace rulebook
