// Reads a number as one choice after another: each bishop's square, then those of each other kind.
#include "model/shuffle.hpp"

#include <map>

namespace parlor::chess {
namespace {

std::int64_t combinations(int of, int taken) {
  std::int64_t ways = 1;
  for (int i = 1; i <= taken; ++i) ways = ways * (of - taken + i) / i;
  return ways;
}

// Deals the pieces of White's first rank onto their squares.
class Dealer {
 public:
  Dealer(const Variant& variant, std::int64_t number) : number_(number) {
    for (int file = 0; file < variant.grid.width(); ++file) {
      if (!variant.start.holds(file, white)) continue;
      free_.push_back(file);
      ++left_[kind_of(variant.start.board[file])];
    }
    if (left_[king] != 1 || left_[rook] != 2) return;
    if (left_[bishop] == 2) deal_bishops();
    for (const auto& [kind, count] : std::vector(left_.rbegin(), left_.rend())) {
      if (kind != king && kind != rook) deal(kind, count, free_);
    }
    for (const Kind kind : {rook, king, rook}) place(kind, free_.front());
  }

  // 0 if it could not deal.
  std::int64_t choices() const { return free_.empty() && !kinds_.empty() ? choices_ : 0; }
  const std::map<int, Kind>& kinds() const { return kinds_; }

 private:
  void deal_bishops() {
    std::array<std::vector<int>, 2> colours;
    for (const int file : free_) colours[file % 2].push_back(file);
    if (colours[0].empty() || colours[1].empty()) return;
    deal(bishop, 1, colours[1]);
    deal(bishop, 1, colours[0]);
    left_[bishop] = 0;
  }

  // The combinations are numbered in the order of a dictionary.
  void deal(Kind kind, int count, std::vector<int> files) {
    const int size = static_cast<int>(files.size());
    const std::int64_t ways = combinations(size, count);
    std::int64_t index = number_ % ways;
    number_ /= ways;
    choices_ *= ways;
    for (int at = 0; count > 0; ++at) {
      const std::int64_t with_this = combinations(size - at - 1, count - 1);
      if (index < with_this) {
        place(kind, files[at]);
        --count;
      } else {
        index -= with_this;
      }
    }
  }

  void place(Kind kind, int file) {
    kinds_[file] = kind;
    std::erase(free_, file);
  }

  std::int64_t number_;
  std::int64_t choices_ = 1;
  std::vector<int> free_;
  std::map<Kind, int> left_;
  std::map<int, Kind> kinds_;  // by file
};

int far_square(const Variant& variant, int file) {
  return variant.grid.square({file, variant.grid.height() - 1});
}

}  // namespace

std::int64_t count_arrangements(const Variant& variant) {
  const Dealer dealer(variant, 0);
  for (const auto& [file, kind] : dealer.kinds()) {
    const Piece mirrored = piece_of(black, kind_of(variant.start.board[file]));
    if (variant.start.board[far_square(variant, file)] != mirrored) return 0;
  }
  return dealer.choices();
}

void arrange(const Variant& variant, std::int64_t number, Position& position) {
  const Dealer dealer(variant, number);
  position.castlers = {};
  for (const auto& [file, kind] : dealer.kinds()) {
    for (const Side side : {white, black}) {
      const int square = side == white ? file : far_square(variant, file);
      position.board[square] = piece_of(side, kind);
      if (kind == rook && variant.castling.allowed) position.castlers.add(square);
      if (kind == king) position.castling_kings[side] = square;
    }
  }
}

}  // namespace parlor::chess
