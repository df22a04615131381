// The promises about one position.
#include <algorithm>
#include <set>

#include "conformance/game_test.hpp"
#include "session/board_text.hpp"

namespace parlor::host {

void GameTest::look_closely() {
  test_notation();
  test_standings();
  test_view();
  test_position();
  test_loops();
  test_keys();
  for (int seat = no_seat;
       rules_.outline().secrets && !session_->shows_all() && seat < rules_.seat_count(); ++seat)
    test_secrets(seat);
}

void GameTest::test_notation() {
  promise("no two moves have one name", {"moves"});
  const auto named = session_->named_moves();
  const auto twins = std::adjacent_find(
      named.begin(), named.end(), [](const auto& a, const auto& b) { return a.first == b.first; });
  if (twins != named.end()) throw Broken{cat("two moves are named ", twins->first)};

  // To read one move may take a list of all, so of thousands only some are tried.
  constexpr std::size_t most_read = 400;
  const std::size_t stride = 1 + (named.size() / most_read);
  for (std::size_t at = trail_.moves.size() % stride; at < named.size(); at += stride) {
    const auto& [name, move] = named[at];
    promise("notation round-trips: a move's name reads as that move",
            {"moves", "play " + name, "history"});
    require(session_->parse(name) == move, name, " reads as another move");
  }
  // The moves of earlier turns are well formed, and mostly illegal now.
  for (int tries = 0; tries < 4 && !trail_.moves.empty() && !session_->is_over(); ++tries) {
    const std::size_t step = random_.below(static_cast<std::uint32_t>(trail_.moves.size()));
    if (session_->steps()[step].actor.kind != session_->actor().kind) continue;
    for (const std::string& text : {trail_.moves[step], trail_.moves[step] + "9"}) {
      const auto is_it = [&](const auto& entry) { return lower(entry.first) == lower(text); };
      if (std::ranges::none_of(named, is_it)) test_refusal(text);
    }
  }
}

void GameTest::test_refusal(const std::string& text) {
  promise("a move that is not listed is refused with a reason",
          {"moves", "play " + text, "history"});
  try {
    const Move move = session_->parse(text);
    throw Broken{cat(text, " is not listed, but reads as ",
                     rules_.name_move(state(), move, rules_.referee()))};
  } catch (const Error& error) {
    if (error.code() != Code::illegal_move) throw;
  }
}

// A search and the count of repetitions take states with one key for one position.
void GameTest::test_keys() {
  const Moves& moves = session_->moves();
  for (std::size_t i = 0; i < std::min<std::size_t>(moves.size(), 3); ++i) {
    const Move move = moves[random_.below(static_cast<std::uint32_t>(moves.size()))];
    promise("states with one key are one position",
            {"play " + rules_.name_move(state(), move, rules_.referee()), "board"});
    State next = state();
    rules_.play(next, move);
    if (rules_.turn(next).actor.is_over()) continue;
    const View view = rules_.view(next, rules_.viewer());
    std::multiset<std::string> board{cat(rules_.turn(next).actor.seat)};
    for (const Token& token : view.tokens) {
      if (std::ranges::count(view.panels, token.site, &Panel::name) == 0)
        board.insert(cat(token.site, ' ', token.seat, ' ', token.count, ' ', token.glyph));
    }
    const std::string text = join(board, "\n");
    const auto [known, is_new] =
        boards_.emplace(rules_.key(next), hash_bytes(text.data(), text.size()));
    require(is_new || known->second == hash_bytes(text.data(), text.size()),
            "`key` is the same for two states with other boards, or another seat to move");
  }
}

void GameTest::test_standings() {
  promise("every seat has a rank, and a finished game has a reason", {"ranks", "status"});
  const Result result = session_->result();
  const Sides& sides = rules_.sides();
  for (int seat = 0; const int rank : result.ranks) {
    require(rank == result.ranks[sides.first_seat(sides.of(seat++))],
            "the seats of a team share their rank, but the ranks are ", join(result.ranks, " "));
    const auto ahead = std::count_if(result.ranks.begin(), result.ranks.end(),
                                     [rank](int other) { return other < rank; });
    require(rank == ahead + 1 || (sides.is_puzzle() && rank == 2),
            "a rank is one more than the number of seats ahead, but the ranks are ",
            join(result.ranks, " "));
  }
  require(!session_->is_over() || !result.reason.empty(), "the game is over without a reason");
  if (session_->is_over() || !rules_.has_evaluation()) return;
  promise("a position can be evaluated", {"hint easy"});
  for (int seat = 0; seat < rules_.seat_count(); ++seat) rules_.evaluate(state(), seat);
}

void GameTest::test_view() {
  promise("a view names only its own sites, and each move can be picked", {"view"});
  board_text(*session_, session_->viewer());
  std::vector<std::pair<std::string, Move>> ways;
  for (const Way& way : session_->view(session_->viewer(session_->actor().seat)).ways) {
    std::string picks;
    for (const Pick& pick : way.picks) picks += cat(static_cast<int>(pick.kind), pick.name, '\n');
    ways.emplace_back(picks, way.move);
  }
  std::sort(ways.begin(), ways.end());
  for (std::size_t i = 1; i < ways.size(); ++i) {
    if (!ways[i].first.starts_with(ways[i - 1].first)) continue;
    throw Broken{cat("the picks of ", rules_.name_move(state(), ways[i].second, rules_.referee()),
                     " begin with all those of ",
                     rules_.name_move(state(), ways[i - 1].second, rules_.referee()))};
  }
}

void GameTest::test_position() {
  if (!rules_.has_positions()) return;
  promise("a position round-trips", {"position"});
  const std::string text = rules_.position(state(), rules_.viewer());
  promise("a position round-trips", {"position", "moves", "setup " + text, "position", "moves"});
  const State again = rules_.parse_position(text, run_.seed);
  require(rules_.position(again, rules_.viewer()) == text, quote(text), " comes back as ",
          quote(rules_.position(again, rules_.viewer())));
  // A position holds neither the history nor the secrets that these may depend on.
  if (session_->is_over() || rules_.outline().seat_secrets ||
      (rules_.outline().secrets && session_->actor().is_chance()))
    return;
  Moves moves;
  require(rules_.turn(again, moves) == session_->actor(), "another seat acts in it");
  std::set<std::string> names;
  for (const Move move : moves) names.insert(rules_.name_move(again, move, rules_.referee()));
  for (const auto& [name, move] : session_->named_moves())
    require(names.erase(name) == 1, "it lacks the move ", name);
  require(names.empty(), "it has more moves");
}

void GameTest::test_loops() {
  promise("counting moves gives as many as listing them", {"perft 1", "perft 2", "divide 2"});
  require(rules_.turn(state()).move_count == session_->moves().size(),
          "the count of this turn differs");
  std::uint64_t listed_leaves = 0;
  State next;
  Moves moves;
  for (const Move move : session_->moves()) {
    promise("a listed move plays, and leads to a turn within max_moves or to the end",
            {"play " + rules_.name_move(state(), move, rules_.referee())});
    next = state();
    rules_.play(next, move);
    rules_.turn(next, moves);
    listed_leaves += moves.size();
  }
  promise("counting moves gives as many as listing them", {"perft 2", "divide 2"});
  require(rules_.perft(state(), 2) == listed_leaves, "perft 2 is not ", listed_leaves);
}

void GameTest::test_secrets(int seat) {
  const Viewer viewer = rules_.viewer(seat);
  const std::string who = viewer_name(seat);
  promise("no secret leaks: what a viewer sees stays the same when the secrets are drawn afresh",
          {"as " + who, "board", "view"});
  State other = state();
  rules_.redraw(other, seat, random_.next());
  require(shown(other, viewer) == shown(state(), viewer),
          "the view, the board, the position or the score tells a secret to ", who);

  promise("no secret leaks: `redraw` uses only what the seat knows", {"as " + who, "view"});
  const std::uint64_t seed = random_.next();
  State same = state();
  rules_.redraw(same, seat, seed);
  rules_.redraw(other, seat, seed);
  require(shown(same, rules_.referee()) == shown(other, rules_.referee()),
          "two states that look alike to ", who, " are redrawn differently from one seed");
}

}  // namespace parlor::host
