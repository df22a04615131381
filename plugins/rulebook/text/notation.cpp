#include "text/notation.hpp"

#include <parlor/grid.hpp>
#include <set>

#include "engine/positions.hpp"
#include "text/objections.hpp"

namespace rulebook {

using namespace parlor;

namespace {

bool has_square_names(const Board& board) {
  return board.shape != Board::Shape::graph ||
         std::ranges::all_of(
             board.names, [](const std::string& name) { return parse_square(name).has_value(); });
}

// A fall is named by its file or rank if that leaves no doubt. Otherwise this is empty.
std::string chute_of(const Board& board, const MoveRule& rule, int site) {
  if (rule.kind != MoveRule::Kind::fall || board.shape != Board::Shape::rectangle ||
      board.gaps.any())
    return {};
  const int shift = std::abs(rule.headings[0].shift);
  return shift == board.width ? board.names[site].substr(0, 1)
         : shift == 1         ? board.names[site].substr(1)
                              : "";
}

bool places_several_kinds(const Role& role) {
  Mask placed = 0;
  for (const MoveRule& rule : role.moves) placed |= rule.adds() ? rule.pieces & ~bit(wall) : 0;
  return std::popcount(placed) > 1;
}

// Whether its placements and removals are not all named in one way.
bool names_vary(const Book& book) {
  std::set<std::pair<std::string, bool>> ways;
  for (const Role& role : book.roles) {
    for (const MoveRule& rule : role.moves) {
      if (rule.travels() || rule.pieces == 0) continue;
      const bool names_piece = rule.adds() && rule.pieces != bit(wall) &&
                               (places_several_kinds(role) || has(rule.pieces, wall));
      ways.emplace(chute_of(book.board, rule, book.board.all.first()), names_piece);
      if (rule.adds() && has(rule.pieces, wall) && !places_several_kinds(role))
        ways.emplace("", false);
    }
  }
  return ways.size() > 1;
}

// Without what tells it from a move that goes the same way.
std::string plain_name(const Book& book, const Position& position, Action action) {
  if (action.rule == Action::roll) return cat(action.to);
  if (!action.has_rule())
    return action.rule == Action::pass ? "pass" : action.rule == Action::stop ? "stop" : "swap";
  const Board& board = book.board;
  const Role& role = book.roles[position.seat];
  const MoveRule& rule = role.moves[action.rule];
  if (rule.travels())
    return cat(board.names[action.from], has_square_names(board) ? "" : "-",
               board.names[action.to]);
  const std::string chute = chute_of(board, rule, action.to);
  const std::string& site = chute.empty() ? board.names[action.to] : chute;
  if (rule.adds() && action.from != wall && places_several_kinds(role))
    return cat(book.pieces[action.from].letter, '@', site);
  return rule.adds() && action.from == wall && std::popcount(rule.pieces) > 1 ? "#@" + site : site;
}

// What a typed move says, whether or not it is legal.
struct Typed {
  int kind = -1;
  int from = no_site;
  int to = no_site;
  std::string chute{};
  int rule = no_rule;
};

Typed understand(const Book& book, std::string text) {
  const Board& board = book.board;
  Typed typed;
  if (const std::size_t slash = text.find('/'); slash != text.npos) {
    const auto is_named = [&](const Article& rule) {
      return lower(rule.name) == text.substr(slash + 1);
    };
    const auto rule = std::ranges::find_if(book.moves, is_named);
    if (rule == book.moves.end())
      throw Refusal("this game has no move called '", text.substr(slash + 1), '\'');
    typed.rule = static_cast<int>(rule - book.moves.begin());
    text.resize(slash);
  }
  if (text.size() > 2 && text[1] == '@') {
    const auto piece = std::ranges::find(book.pieces, upper(text[0]), &Piece::letter);
    if (piece == book.pieces.end() && text[0] != '#')
      throw Refusal("no piece has the letter ", upper(text[0]));
    typed.kind = text[0] == '#' ? wall : static_cast<int>(piece - book.pieces.begin());
    text.erase(0, 2);
  }
  typed.chute = text;
  typed.to = board.find(text).value_or(
      text.starts_with('x') ? board.find(text.substr(1)).value_or(no_site) : no_site);
  for (std::size_t cut = 1; cut < text.size() && typed.to == no_site; ++cut) {
    const auto from = board.find(text.substr(0, cut));
    auto to = board.find(text.substr(cut));
    if (!to && std::string_view("-x ").find(text[cut]) != std::string_view::npos)
      to = board.find(trim(text.substr(cut + 1)));
    if (from && to) std::tie(typed.from, typed.to) = std::pair(*from, *to);
  }
  return typed;
}

bool fits(const Book& book, const Position& position, const Typed& typed, Action action) {
  if (!action.has_rule() || (typed.rule != no_rule && typed.rule != action.rule)) return false;
  const MoveRule& rule = book.roles[position.seat].moves[action.rule];
  if (rule.travels()) return typed.kind < 0 && typed.from == action.from && typed.to == action.to;
  return typed.from == no_site && (typed.kind < 0 || (rule.adds() && typed.kind == action.from)) &&
         (typed.to == action.to ||
          (!typed.chute.empty() && typed.chute == chute_of(book.board, rule, action.to)));
}

// The sites of a first move, with a start made up if it has none.
Action example_of(const Book& book) {
  const Action first = Action::of(legal_moves(book, start_of(book)).front());
  if (first.has_rule() && book.roles[0].moves[first.rule].travels()) return first;
  const int site = first.has_rule() ? first.to : book.board.all.first();
  const Sites& neighbours = book.board.neighbours[site];
  return {0, neighbours.any() ? neighbours.first() : site, site};
}

std::string how_to_write(const Board& board, const MoveRule& rule, Action example) {
  const std::string& site = board.names[example.to];
  if (rule.travels())
    return cat("To move a piece, name its site and then where it goes, as in ",
               board.names[example.from], has_square_names(board) ? "" : "-", site, '.');
  const std::string chute = chute_of(board, rule, example.to);
  if (!chute.empty())
    return cat("To drop a piece, name its ", is_digit(chute[0]) ? "rank" : "file", ", such as ",
               chute, '.');
  return cat(rule.adds() ? "To place" : "To remove", " something, name the site, such as ", site,
             '.');
}

[[noreturn]] void refuse_unknown(const Book& book, const Position& position,
                                 const std::string& text, const std::vector<Move>& legal) {
  for (const MoveRule& rule : book.roles[position.seat].moves) {
    for (const int site : book.board.all) {
      if (!text.empty() && chute_of(book.board, rule, site) == text)
        throw Refusal("nothing can be dropped into ", text);
    }
  }
  const bool is_like_square = text.size() >= 2 && is_letter(text[0]) && is_digit(text[1]);
  throw Refusal("'", text,
                is_like_square
                    ? "' is off the board; the sites are " + book.board.extent()
                    : "' is no move; one would be " + move_name(book, position, legal.front()));
}

}  // namespace

std::string notation_help(const Book& book) {
  std::vector<std::string> parts;
  const auto add = [&](const std::string& part) {
    if (std::ranges::count(parts, part) == 0) parts.push_back(part);
  };
  const Action example = example_of(book);
  for (const Role& role : book.roles) {
    for (const MoveRule& rule : role.moves) {
      add(how_to_write(book.board, rule, example));
      if (rule.adds() && places_several_kinds(role))
        add(cat("Say which piece first, as in ", book.pieces[0].letter, '@',
                book.board.names[example.to], '.'));
      if (rule.followers != 0) add("Each action of a turn is a move of its own.");
      if (rule.may_break_chain || rule.is_optional)
        add("The move stop ends a turn that could go on.");
    }
  }
  if (book.passing != Passing::never) add("A pass is written pass.");
  if (!book.swap_image.empty()) add("The swap is written swap.");
  add("A position is the rows from the top, the seat to move, and fields for whatever else "
      "counts.");
  return join(parts, " ");
}

std::string move_name(const Book& book, const Position& position, Move move) {
  const Action action = Action::of(move);
  std::string name = plain_name(book, position, action);
  if (!action.has_rule() || book.roles[position.seat].moves[action.rule].rivals == 0) return name;
  for (const Action other : rivals_of(book, position, action)) {
    if (plain_name(book, position, other) == name)
      return cat(name, '/', book.moves[action.rule].name);
  }
  return name;
}

Move read_move(const Book& book, const Position& position, std::string_view typed_text) {
  const std::string text = lower(trim(typed_text));
  const std::vector<Move> legal = legal_moves(book, position);
  if (legal.empty()) throw Refusal("the game is over");
  for (const Move move : legal) {
    if (!Action::of(move).has_rule() && plain_name(book, position, Action::of(move)) == text)
      return move;
  }
  if (Action::of(legal.front()).rule == Action::roll)
    throw Refusal("the dice come first, and cannot show '", text, "'; they show ",
                  book.rolls.front().first, " to ", book.rolls.back().first);
  if (text == "pass" || text == "stop" || text == "swap")
    throw Refusal(objection_to_word(book, position, text));

  const Typed typed = understand(book, text);
  std::vector<std::string> names;
  Move found = 0;
  for (const Move move : legal) {
    if (!fits(book, position, typed, Action::of(move))) continue;
    names.push_back(move_name(book, position, found = move));
    if (lower(names.back()) == text) return move;
  }
  // What could be the name of another move is not taken for this one.
  const bool is_other_spelling =
      typed.rule == no_rule &&
      (typed.from != no_site || text.starts_with('x') || !names_vary(book));
  if (names.size() == 1 && is_other_spelling) return found;
  if (!names.empty()) throw Refusal("for ", text, ", write ", join(names, " or "));
  if (typed.to == no_site) refuse_unknown(book, position, text, legal);
  throw Refusal(objection(book, position, typed.from, typed.to, typed.kind));
}

}  // namespace rulebook
