#include "conformance/properties.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "conformance/judgement.hpp"
#include "conformance/leaks.hpp"
#include "conformance/sealing.hpp"
#include "conformance/shortcuts.hpp"
#include "players/player.hpp"
#include "session/board_text.hpp"
#include "session/record.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t endless_after = 20'000;

struct Broken {
  std::string detail;
};

template <class... Parts>
void require(bool holds, const Parts&... detail) {
  if (!holds) throw Broken{cat(detail...)};
}

class GameTest {
 public:
  GameTest(const Library& library, const VariantPtr& variant, const PropertyRun& run)
      : library_(library),
        variant_(variant),
        rules_(*variant->rules),
        run_(run),
        random_(mix(run.seed, 0)) {}

  std::optional<Breach> run() {
    try {
      play_to_end();
      return std::nullopt;
    } catch (const Broken& broken) {
      return Breach{trail_, broken.detail};
    } catch (const Error& error) {
      return Breach{trail_, error.what()};
    }
  }

 private:
  void promise(const char* words, std::vector<std::string> requests = {}) {
    trail_.promise = words;
    trail_.requests = std::move(requests);
    if (run_.on_progress) run_.on_progress(trail_);
  }

  const State& state() const { return session_->state(); }

  void play_to_end() {
    promise("a game starts, with a move to make");
    session_.emplace(variant_, run_.seed);
    require(shown(Session(variant_, run_.seed).state(), rules_.referee()) ==
                shown(state(), rules_.referee()),
            "two starts from one seed differ");
    if (run_.closer_looks > 0) test_start();
    for (std::size_t next_look = 0; !session_->is_over();) {
      const std::size_t step = session_->steps().size();
      if (step >= endless_after) {
        trail_.moves.resize(std::min<std::size_t>(trail_.moves.size(), 20));
        promise("a game ends", {"status"});
        throw Broken{
            cat("a random game still goes on after ", endless_after,
                " moves; a draw by repetition, or after so many quiet moves, would end it")};
      }
      if (step == next_look && run_.closer_looks > 0) {
        look_closely();
        next_look +=
            1 + random_.below(static_cast<std::uint32_t>(1 + (8 * step / run_.closer_looks)));
        move_closely();
      } else {
        move();
      }
    }
    if (run_.closer_looks > 0) look_closely();
    test_record();
  }

  void test_start() {
    promise("nobody has won before the first move", {"ranks", "score"});
    const Result result = session_->result();
    // A lead of one point looks like a win too, but has no reason.
    const bool has_reason = *rules_.standings(state()).reason != 0;
    const bool is_a_win = has_reason && result.winner() != no_seat &&
                          result.scores[result.winner()] == 1 &&
                          std::ranges::count(result.scores, 0) + 1 == std::ssize(result.scores);
    require(session_->is_over() || !variant_->position.empty() || rules_.sides().is_puzzle() ||
                !is_a_win,
            "`standings` names a winner, and `end` or `quit` would count that; return "
            "Standings::draw() while the game goes on");
    for (int seat = 0; rules_.outline().seat_secrets && seat < rules_.seat_count(); ++seat) {
      promise("no secret leaks: `redraw` deals anew each hand that the seat is not shown",
              {"as " + viewer_name(seat), "view"});
      if (const auto owner = hand_kept_for(rules_, state(), seat))
        throw Broken{cat("a bot that plays ", viewer_name(seat), " would know the cards of ",
                         viewer_name(*owner))};
    }
    if (run_.seed != 0) return;

    promise("no secret leaks: `redraw` uses only what the seat knows", {"view"});
    require(!rules_.outline().secrets || rules_.outline().seeded_start ||
                !redraw_keeps_the_deal(rules_),
            "two starts that look alike still differ after it, so a bot would know what the seed "
            "dealt");
    promise("`evaluate` says how well the seat stands", {"hint medium"});
    if (const auto flaw = flaw_in_evaluation(rules_, state())) throw Broken{*flaw};
    for (const std::string& bot : variant_->module().about().bots) {
      promise("the game's own bot picks a listed move", {"go " + bot});
      Session session = *session_;
      session.settle();
      if (!session.is_over()) session.play(make_player(Who(bot), *variant_)->choose(session, {}));
    }
  }

  Move pick() {
    const Moves& moves = session_->moves();
    if (!session_->actor().is_chance())
      return moves[random_.below(static_cast<std::uint32_t>(moves.size()))];
    promise("each outcome has a weight above zero", {"roll"});
    return session_->draw();
  }

  void make(Move move) {
    const std::string name = rules_.name_move(state(), move, rules_.referee());
    promise("a listed move plays, and leads to a turn within max_moves or to the end",
            {"play " + name});
    session_->play(move);
    trail_.moves.push_back(name);
  }

  void move() { make(pick()); }

  void move_closely() {
    const Move move = pick();
    const std::string play = "play " + rules_.name_move(state(), move, rules_.referee());
    const std::string before = shown(state(), rules_.referee());
    const auto outcome = [&] {
      const std::size_t step = session_->steps().size();
      promise("a listed move plays, and leads to a turn within max_moves or to the end", {play});
      session_->play(move);
      promise("a move's events and the view after it are sound", {play, "view"});
      std::string text = shown(state(), rules_.referee());
      for (const Event& event : session_->events_since(step, rules_.referee())) text += event.words;
      session_->rewind(step);
      return text;
    };
    const std::string first = outcome();
    const bool is_repeatable = outcome() == first && outcome() == first;
    promise("a move always has the same result", {play, "board", "undo", play, "board"});
    require(is_repeatable, "the same move from the same state gave two results");
    require(shown(state(), rules_.referee()) == before,
            "the state before the move shows differently after it");
    for (int seat = no_seat; rules_.outline().secrets && seat < rules_.seat_count(); ++seat) {
      if (rules_.sealed_turns(state()) > 1) break;  // the host hides these
      promise("no secret leaks: a move's name and events tell only what the view does",
              {"as " + viewer_name(seat), play, "history"});
      if (const auto leak = leak_in_move(rules_, state(), move, seat, random_))
        throw Broken{cat(*leak, " tells a secret to ", viewer_name(seat))};
    }
    if (rules_.sealed_turns(state()) > 0) {
      promise("no secret leaks: a sealed move shows to nobody else until its round is over",
              {play, "view"});
      if (const auto flaw = flaw_in_sealed_move(rules_, state(), move, random_))
        throw Broken{*flaw};
    }
    promise("what a game tells bots, learners and the clock agrees with its rules",
            {"moves", play});
    if (!senses_) senses_.emplace(rules_);
    if (const auto flaw = flaw_in_shortcuts(rules_, *senses_, state(), move)) throw Broken{*flaw};
    make(move);
  }

  std::string shown(const State& of, const Viewer& viewer) const {
    return all_shown(rules_, of, viewer);
  }

  std::string viewer_name(int seat) const {
    return seat == no_seat ? "public" : rules_.seat_name(seat);
  }

  void look_closely() {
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

  void test_notation() {
    promise("no two moves have one name", {"moves"});
    const auto named = session_->named_moves();
    const auto twins =
        std::adjacent_find(named.begin(), named.end(),
                           [](const auto& a, const auto& b) { return a.first == b.first; });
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

  void test_refusal(const std::string& text) {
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
  void test_keys() {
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

  void test_standings() {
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

  void test_view() {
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

  void test_position() {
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

  void test_loops() {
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

  void test_secrets(int seat) {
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

  void test_record() {
    promise("a saved game loads as the same game", {"history"});
    const Record loaded = parse_record(record_text({*session_}), library_);
    require(shown(loaded.session.state(), rules_.referee()) == shown(state(), rules_.referee()),
            "it ends in another state");
  }

  const Library& library_;
  const VariantPtr& variant_;
  const Rules& rules_;
  const PropertyRun& run_;
  Random random_;
  std::optional<Session> session_;
  std::optional<Senses> senses_;
  Trail trail_;
  std::map<std::uint64_t, std::uint64_t> boards_;  // a hash of each, by its key
};

}  // namespace

std::optional<Breach> test_game(const Library& library, const VariantPtr& variant,
                                const PropertyRun& run) {
  return GameTest(library, variant, run).run();
}

}  // namespace parlor::host
