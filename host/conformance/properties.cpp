#include "conformance/properties.hpp"

#include <algorithm>

#include "conformance/game_test.hpp"
#include "conformance/judgement.hpp"
#include "conformance/sealing.hpp"
#include "conformance/shortcuts.hpp"
#include "players/player.hpp"
#include "session/record.hpp"

namespace parlor::host {

std::optional<Breach> GameTest::run() {
  try {
    play_to_end();
    return std::nullopt;
  } catch (const Broken& broken) {
    return Breach{trail_, broken.detail};
  } catch (const Error& error) {
    return Breach{trail_, error.what()};
  }
}

void GameTest::play_to_end() {
  constexpr std::size_t endless_after = 20'000;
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
      throw Broken{cat("a random game still goes on after ", endless_after,
                       " moves; a draw by repetition, or after so many quiet moves, would end it")};
    }
    if (step == next_look && run_.closer_looks > 0) {
      look_closely();
      next_look +=
          1 + random_.below(static_cast<std::uint32_t>(1 + (8 * step / run_.closer_looks)));
      move_closely();
    } else {
      make(pick());
    }
  }
  if (run_.closer_looks > 0) look_closely();
  test_record();
}

void GameTest::test_start() {
  promise("nobody has won before the first move", {"ranks", "score"});
  const Result result = session_->result();
  // A lead of one point looks like a win too, but has no reason.
  const bool has_reason = *rules_.standings(state()).reason != 0;
  const bool is_a_win = has_reason && result.winner() != no_seat &&
                        result.scores[result.winner()] == 1 &&
                        std::ranges::count(result.scores, 0) + 1 == std::ssize(result.scores);
  require(
      session_->is_over() || !variant_->position.empty() || rules_.sides().is_puzzle() || !is_a_win,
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
  require(
      !rules_.outline().secrets || rules_.outline().seeded_start || !redraw_keeps_the_deal(rules_),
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

Move GameTest::pick() {
  const Moves& moves = session_->moves();
  if (!session_->actor().is_chance())
    return moves[random_.below(static_cast<std::uint32_t>(moves.size()))];
  promise("each outcome has a weight above zero", {"roll"});
  return session_->draw();
}

void GameTest::make(Move move) {
  const std::string name = rules_.name_move(state(), move, rules_.referee());
  promise("a listed move plays, and leads to a turn within max_moves or to the end",
          {"play " + name});
  session_->play(move);
  trail_.moves.push_back(name);
}

void GameTest::move_closely() {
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
    if (const auto flaw = flaw_in_sealed_move(rules_, state(), move, random_)) throw Broken{*flaw};
  }
  promise("what a game tells bots, learners and the clock agrees with its rules", {"moves", play});
  if (!senses_) senses_.emplace(rules_);
  if (const auto flaw = flaw_in_shortcuts(rules_, *senses_, state(), move)) throw Broken{*flaw};
  make(move);
}

void GameTest::test_record() {
  promise("a saved game loads as the same game", {"history"});
  const Record loaded = parse_record(record_text({*session_}), library_);
  require(shown(loaded.session.state(), rules_.referee()) == shown(state(), rules_.referee()),
          "it ends in another state");
}

std::optional<Breach> test_game(const Library& library, const VariantPtr& variant,
                                const PropertyRun& run) {
  return GameTest(library, variant, run).run();
}

}  // namespace parlor::host
