// Reads PGN's import format in one pass.
#include <algorithm>
#include <optional>

#include "text/pgn.hpp"

namespace parlor::chess {
namespace {

// Annotations that some programs write between the moves: `!?`, `+-`, `=`, `±`, `e.p.`, and
// the marks for a novelty and a diagram.
bool is_annotation(std::string_view word) {
  return word == "e.p." || word == "N" || word == "D" ||
         std::none_of(word.begin(), word.end(), [](char c) { return is_letter(c) || is_digit(c); });
}

// Books print `♘f3`, in either colour.
std::string without_figurines(std::string_view move) {
  constexpr std::string_view figurines = "♔♕♖♗♘♙♚♛♜♝♞♟";
  constexpr std::string_view letters = "KQRBNPKQRBNP";
  constexpr std::size_t bytes = figurines.size() / letters.size();
  std::string plain(move);
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const std::size_t at = plain.find(figurines.substr(i * bytes, bytes));
    if (at != std::string::npos) plain.replace(at, bytes, 1, letters[i]);
  }
  return plain;
}

// What other programs write in the tag Variant of an ordinary game.
bool is_orthodox(std::string_view variant) {
  const std::string name = lower(trim(variant));
  return name.empty() || name == "?" || name == "standard" || name == "normal" ||
         name == "classical" || name == "from position";
}

class PgnReader {
 public:
  PgnReader(std::string_view text, const GameTaker& taker) : rest_(text), taker_(taker) {
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
  }

  void read() {
    while (!rest_.empty()) read_token();
    if (depth_ > 0) refuse(variation_line_, "this variation has no closing )");
    if (!game_) refuse(line_, "the file holds no game");
    taker_(*game_);
  }

 private:
  enum class Section : std::uint8_t { between_games, tags, moves };

  [[noreturn]] static void refuse(int line, std::string_view reason) {
    throw Refusal("line ", line, ": ", reason);
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<int>(std::count(taken.begin(), taken.end(), '\n'));
    if (!taken.empty()) at_line_start_ = taken.back() == '\n';
    return taken;
  }
  std::string_view take_until(std::string_view stops) { return take(rest_.find_first_of(stops)); }
  void skip_spaces() { take(rest_.find_first_not_of(" \t\r\n")); }

  // The game that a token of this section belongs to. Tags after moves start the next one.
  ReadGame& game(Section section) {
    if (section_ == Section::between_games || section < section_) {
      if (game_) taker_(*game_);
      game_.emplace().players.resize(2);
      both_forfeited_ = false;
    }
    section_ = section;
    return *game_;
  }

  void read_token() {
    const char first = rest_.front();
    if (is_space(first) || first == '.' || first == '\x1A') {
      take(1);
    } else if (first == ';' || (first == '%' && at_line_start_)) {
      take_until("\r\n");
    } else if (first == '{') {
      if (rest_.find('}') == std::string_view::npos) refuse(line_, "this comment has no closing }");
      take(rest_.find('}') + 1);
    } else if (first == '(') {
      if (depth_++ == 0) variation_line_ = line_;
      take(1);
    } else if (first == ')' && depth_ > 0) {
      --depth_;
      take(1);
    } else if (first == ')' || first == '}' || first == ']') {
      refuse(line_, cat("this ", first, " closes nothing"));
    } else if (first == '[') {
      if (depth_ > 0) refuse(variation_line_, "this variation has no closing )");
      read_tag();
    } else {
      const std::string_view word = take(rest_.find_first_of(" \t\r\n\v\f{}()[];$*", 1));
      if (depth_ == 0 && first != '$') read_word(word);
    }
  }

  // Some programs do not escape a quote within a value. The one that ends it comes before the `]`.
  bool is_at_inner_quote() const {
    if (!rest_.starts_with('"')) return false;
    const std::size_t next = rest_.find_first_not_of(" \t", 1);
    return next != std::string_view::npos &&
           std::string_view("[]\r\n").find(rest_[next]) == std::string_view::npos;
  }

  void read_tag() {
    const int line = line_;
    const auto expect = [&](char wanted) {
      if (!rest_.starts_with(wanted)) refuse(line, "a tag is written [Name \"value\"]");
      take(1);
    };
    expect('[');
    skip_spaces();
    Tag tag{.name = std::string(take_until(" \t\r\n\"[]"))};
    skip_spaces();
    if (tag.name.empty()) expect(' ');
    expect('"');
    constexpr std::string_view stops = "\"\\\n";
    for (tag.value = take_until(stops); rest_.starts_with('\\') || is_at_inner_quote();
         tag.value += take_until(stops)) {
      // A backslash escapes only a quote or another backslash.
      if (rest_.starts_with("\\\"") || rest_.starts_with("\\\\")) take(1);
      tag.value += take(1);
    }
    expect('"');
    skip_spaces();
    expect(']');
    add_tag(game(Section::tags), std::move(tag));
  }

  void add_tag(ReadGame& game, Tag tag) {
    if (tag.name == "White" || tag.name == "Black") {
      game.players[tag.name == "White" ? white : black] = tag.value == "?" ? "" : tag.value;
    } else if (tag.name == "FEN") {
      game.position = tag.value;
    } else if (tag.name == "Result") {
      game.ranks = ranks_of(tag.value);
      both_forfeited_ = tag.value == "0-0";
    } else if (tag.name == "Variant") {
      game.variant = is_orthodox(tag.value) ? "" : tag.value;
    } else if (tag.name != "SetUp") {
      constexpr std::size_t most_tags = 1000;
      if (game.tags.size() == most_tags)
        refuse(line_, cat("a game has at most ", most_tags, " tags"));
      game.tags.push_back(std::move(tag));
    }
  }

  static std::vector<int> ranks_of(std::string_view result) {
    if (result == "1-0") return {1, 2};
    if (result == "0-1") return {2, 1};
    if (result == "1/2-1/2" || result == "1/2" || result == "½-½") return {1, 1};
    return {};
  }

  void read_word(std::string_view word) {
    // Unless the tag says that both forfeited, `0-0` castles.
    const bool is_unplayed = word == "0-0" && section_ == Section::tags && both_forfeited_;
    if (std::vector<int> ranks = ranks_of(word); !ranks.empty() || word == "*" || is_unplayed) {
      ReadGame& ended = game(Section::moves);
      if (!ranks.empty()) ended.ranks = std::move(ranks);
      section_ = Section::between_games;
      return;
    }
    // A move number may cling to its move, as in `1.e4` and `3...Nf6`.
    const std::size_t digits = word.find_first_not_of("0123456789");
    if (digits == std::string_view::npos) return;
    constexpr std::string_view ellipsis = "…";
    if (word.substr(digits).starts_with(ellipsis)) {
      word.remove_prefix(digits + ellipsis.size());
    } else if (word[digits] == '.') {
      word.remove_prefix(std::min(word.find_first_not_of('.', digits), word.size()));
    }
    if (word == "--" || word == "Z0") refuse(line_, "a null move cannot be played");
    if (is_annotation(word)) return;
    constexpr std::size_t most_moves = 100'000;
    auto& moves = game(Section::moves).moves;
    if (moves.size() == most_moves) refuse(line_, cat("a game has at most ", most_moves, " moves"));
    moves.push_back({without_figurines(word), line_});
  }

  std::string_view rest_;
  const GameTaker& taker_;
  int line_ = 1;
  bool at_line_start_ = true;
  int depth_ = 0;  // of variations
  int variation_line_ = 0;
  Section section_ = Section::between_games;
  std::optional<ReadGame> game_;
  bool both_forfeited_ = false;
};

}  // namespace

void read_pgn(std::string_view text, const GameTaker& take) { PgnReader(text, take).read(); }

}  // namespace parlor::chess
