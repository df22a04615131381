#include "match/referee.hpp"

#include "base/text.hpp"
#include "players/levels.hpp"
#include "session/timing.hpp"

namespace parlor::host {
namespace {

// Past this, a game is scored as it stands, so that two bots cannot shuffle for ever.
constexpr std::size_t longest_game = 20'000;

class Referee {
 public:
  Referee(const MatchHeading& match, const MatchRun& run, Players& players, GameResult& game,
          Session& session, Watchdog::Post& post)
      : match_(match),
        game_(game),
        session_(session),
        post_(post),
        sides_(session.rules().sides()),
        resignation_(run.resignation) {
    for (std::size_t player = 0; player < players.size(); ++player)
      seated_.at(match.seat_of(player, game.number)) = players[player].get();
    if (run.clock) clock_.emplace(*run.clock, static_cast<int>(players.size()));
  }

  void play_out(std::span<const Move> book_moves, Random opening) {
    for (const Move move : book_moves) make(move);
    const std::uint64_t opening_ends = game_.turns + match_.opening;
    while (!session_.is_over()) {
      if (session_.actor().is_chance()) {
        make(session_.draw());
      } else if (session_.steps().size() >= longest_game) {
        stop({.reason = cat("stopped after ", longest_game, " moves")});
      } else if (game_.turns < opening_ends) {
        make(random_move(session_, opening.next()));
      } else {
        ask_player(session_.actor().seat);
      }
    }
  }

 private:
  // A seat of the game as one of the match, whose players may have whole teams.
  int place_of(int seat) const {
    return std::ssize(match_.seats) == sides_.count() ? sides_.of(seat) : seat;
  }

  void make(Move move) {
    const bool is_turn = session_.actor().is_seat();
    const std::size_t choices = session_.moves().size();
    post_.play(session_, move);
    game_.turns += is_turn ? 1 : 0;
    game_.choices += is_turn ? choices : 0;
  }

  void stop(Stop how) {
    session_.stop(std::move(how));
    game_.is_stopped = true;
  }

  void ask_player(int seat) {
    const int place = place_of(seat);
    std::optional<int> value;
    Control control;
    if (resignation_) control.report = [&](const Thought& thought) { value = thought.value; };
    std::optional<Forfeit> forfeit;
    Move move = 0;
    try {
      if (clock_) {
        seated_.at(place)->get_ready();
        control.clock = &*clock_;
        clock_->start(place);
      }
      move = seated_.at(place)->choose(session_, control);
    } catch (const Forfeit& failure) {
      forfeit = failure;
    }
    if (clock_ && !clock_->stop()) return stop(out_of_time(session_, seat));
    if (clock_) clock_->add_increment(place);
    if (forfeit) {
      game_.is_forfeit = forfeit->is_failure();
      return stop({seat, cat(match_.seats[place], " forfeits: the engine ", forfeit->what())});
    }
    make(move);
    const std::optional<int> loser =
        resignation_ ? resignation_->hear(sides_.of(seat), value) : std::nullopt;
    if (loser && !session_.is_over())
      stop({sides_.first_seat(*loser), sides_.name(*loser) + " resigns"});
  }

  const MatchHeading& match_;
  GameResult& game_;
  Session& session_;
  Watchdog::Post& post_;
  const Sides& sides_;
  std::array<Player*, max_seats> seated_{};
  std::optional<GameClock> clock_;
  std::optional<Resignation> resignation_;
};

}  // namespace

GameResult play_game(const VariantPtr& variant, const MatchHeading& match, const MatchRun& run,
                     Players& players, std::uint64_t number, Watchdog::Post& post) {
  // The games of one rotation are dealt one start, as they get one opening.
  const bool shares_start = match.shares_openings && variant->rules->outline().seeded_start;
  const std::uint64_t deal = shares_start ? number - (number % players.size()) : number;
  const std::uint64_t rotation = match.shares_openings ? number / players.size() : number;
  const BookLine opening =
      run.book == nullptr ? BookLine() : run.book->openings[rotation % run.book->openings.size()];
  GameResult game{
      .number = number, .seed = mix(match.seed, 2 * deal), .position = opening.position};
  Session session = start_of(game, variant);
  Referee referee(match, run, players, game, session, post);
  game.moves = post.follow(
      cat("game ", number + 1), game.seed,
      [&] { referee.play_out(opening.moves, Random(mix(match.seed, (2 * rotation) + 1))); },
      game.position);
  game.result = result_in(match, session);
  return game;
}

}  // namespace parlor::host
