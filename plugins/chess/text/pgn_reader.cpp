// Reads PGN's import format in one pass.
#include <algorithm>
#include <optional>
#include <set>

#include "text/pgn.hpp"
#include "text/pgn_clock.hpp"
#include "text/pgn_names.hpp"
#include "text/typography.hpp"

namespace parlor::chess {
namespace {

// Annotations that some programs write between the moves: `!?`, `+-`, `=`, `±`, `e.p.`, and
// the marks for a novelty and a diagram.
bool is_annotation(std::string_view word) {
  return word == "e.p." || word == "ep" || word == "N" || word == "D" ||
         std::none_of(word.begin(), word.end(), [](char c) { return is_letter(c) || is_digit(c); });
}

// The seven that every game should have, in this order, before any other.
bool is_roster_tag(std::string_view name) {
  return name == "Event" || name == "Site" || name == "Date" || name == "Round" ||
         name == "White" || name == "Black" || name == "Result";
}

bool starts_with_tag(std::string_view text) {
  if (text.size() < 2 || text[0] != '[' || !is_letter(text[1])) return false;
  std::size_t end = 2;
  while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]) || text[end] == '_'))
    ++end;
  return text.substr(end).starts_with(" \"");
}

constexpr const char* usual_variant = "chess";

class PgnReader {
 public:
  PgnReader(std::string_view text, const GameTaker& taker) : rest_(text), taker_(taker) {
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
  }

  void read() {
    while (!rest_.empty()) read_token();
    close_variations();
    if (!game_) refuse(line_, "the file holds no game");
    taker_(*game_);
  }

 private:
  static constexpr std::string_view latin_draw = "\uFFFD-\uFFFD";  // ½-½ in Latin-1

  enum class Section : std::uint8_t { between_games, tags, moves };

  [[noreturn]] static void refuse(int line, std::string_view reason) {
    throw Refusal("line ", line, ": ", reason);
  }

  // Only the game that is being read is lost.
  void spoil(int line, std::string_view reason) {
    ReadGame& spoilt = game(section_ == Section::between_games ? Section::tags : section_);
    if (spoilt.fault.empty()) spoilt.fault = cat("line ", line, ": ", reason);
  }

  void close_variations() {
    if (depth_ == 0) return;
    depth_ = 0;
    spoil(variation_line_, "this variation has no closing )");
    section_ = Section::moves;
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
      game_->variant = usual_variant;
      both_forfeited_ = false;
      tag_names_.clear();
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
      skip_comment();
    } else if (first == '(') {
      if (depth_++ == 0) variation_line_ = line_;
      take(1);
    } else if (first == ')' && depth_ > 0) {
      --depth_;
      take(1);
    } else if (first == ')' || first == '}' || first == ']') {
      spoil(line_, cat("this ", first, " closes nothing"));
      take(1);
    } else if (first == '[') {
      close_variations();
      read_tag();
    } else if (rest_.starts_with(latin_draw)) {
      take(latin_draw.size());
      if (depth_ == 0) read_word("1/2-1/2");
    } else if (const std::size_t space = wide_space_at(rest_); space > 0) {
      take(space);
    } else {
      const std::string_view word = take(word_length());
      if (depth_ == 0 && first != '$') read_word(in_ascii(word));
    }
  }

  std::size_t word_length() const {
    constexpr std::string_view stops = " \t\r\n\v\f{}()[];$*";
    std::size_t length = 1;
    while (length < rest_.size() && stops.find(rest_[length]) == std::string_view::npos &&
           ((rest_[length] & 0x80) == 0 || wide_space_at(rest_.substr(length)) == 0))
      ++length;
    return length;
  }

  void note_clock(std::string_view comment) {
    if (depth_ > 0 || section_ != Section::moves || game_->moves.empty()) return;
    if (const auto left = clock_in(comment)) game_->moves.back().milliseconds_left = left;
  }

  // A file may be cut off within a comment, and the next game appended to it.
  void skip_comment() {
    const int line = line_;
    do {
      note_clock(take_until("}\n"));
      if (take(1) == "}") return;
    } while (!rest_.empty() && !starts_with_tag(rest_));
    spoil(line, "this comment has no closing }");
    section_ = Section::moves;
    depth_ = 0;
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
    std::optional<Tag> tag = take_tag();
    if (tag && section_ == Section::tags && opens_another_game(tag->name, line))
      section_ = Section::between_games;
    ReadGame& owner = game(Section::tags);
    last_tag_line_ = line;
    if (tag) {
      tag_names_.insert(last_tag_name_ = tag->name);
      add_tag(owner, std::move(*tag));
    } else {
      spoil(line, "a tag is written [Name \"value\"]");
      if (line_ == line) take_until("\n");
    }
  }

  // A game may have tags and no moves, and then only its next one's tags show where it ends.
  bool opens_another_game(const std::string& name, int line) const {
    const bool stands_apart = line > last_tag_line_ + 1;
    if (tag_names_.contains(name)) return stands_apart || is_roster_tag(name);
    return stands_apart &&
           (name == "Event" || (is_roster_tag(name) && !is_roster_tag(last_tag_name_)));
  }

  std::optional<Tag> take_tag() {
    const auto skip = [this](char wanted) { return rest_.starts_with(wanted) && !take(1).empty(); };
    take(1);
    skip_spaces();
    Tag tag{.name = std::string(take_until(" \t\r\n\"[]"))};
    skip_spaces();
    if (tag.name.empty() || !skip('"')) return std::nullopt;
    constexpr std::string_view stops = "\"\\\n";
    for (tag.value = take_until(stops); rest_.starts_with('\\') || is_at_inner_quote();
         tag.value += take_until(stops)) {
      // A backslash escapes only a quote or another backslash.
      if (rest_.starts_with("\\\"") || rest_.starts_with("\\\\")) take(1);
      tag.value += take(1);
    }
    if (!skip('"')) return std::nullopt;
    skip_spaces();
    return skip(']') ? std::optional(std::move(tag)) : std::nullopt;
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
      game.variant = variant_of_tag(tag.value);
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
    if (word[digits] == '.') {
      word.remove_prefix(std::min(word.find_first_not_of('.', digits), word.size()));
    }
    if (word == "--" || word == "Z0") {
      game(Section::moves);
      spoil(line_, "a null move cannot be played");
    }
    if (is_annotation(word)) return;
    constexpr std::size_t most_moves = 100'000;
    auto& moves = game(Section::moves).moves;
    if (moves.size() == most_moves) refuse(line_, cat("a game has at most ", most_moves, " moves"));
    moves.push_back({std::string(word), line_});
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
  std::set<std::string> tag_names_;  // of this game
  std::string last_tag_name_;
  int last_tag_line_ = 0;
};

}  // namespace

void read_pgn(std::string_view text, const GameTaker& take) { PgnReader(text, take).read(); }

}  // namespace parlor::chess
