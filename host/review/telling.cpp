#include "review/telling.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "session/game_file.hpp"

namespace parlor::host {
namespace {

double rounded(double share) { return std::round(1000 * share) / 1000; }

// The rest of a line might hang on a roll or a secret.
std::vector<Move> sure_part(const Session& game, const ReviewedMove& move) {
  constexpr std::size_t longest = 8;
  Session line = game.until(move.step);
  std::vector<Move> sure;
  for (const Move next : move.appraisal.better) {
    if (!line.actor().is_seat() || !line.moves().contains(next) || sure.size() == longest) break;
    sure.push_back(next);
    if (game.rules().outline().secrets) break;
    line.play(next);
  }
  return sure;
}

Json move_json(const Session& game, const ReviewedMove& move) {
  const Rules& rules = game.rules();
  const auto name = [&](Move one) {
    return rules.name_move(game.state_before(move.step), one, rules.viewer(move.seat));
  };
  const Appraisal& found = move.appraisal;
  Json json{{"step", move.step},
            {"seat", move.seat},
            {"move", name(game.steps()[move.step].move)},
            {"before", rounded(found.best)},
            {"after", rounded(found.played)},
            {"lapse", move.lapse == Lapse::none ? Json() : Json(name_of(move.lapse))},
            {"better", found.better.empty() ? Json() : Json(name(found.better.front()))}};
  if (move.lapse != Lapse::none) json["comment"] = comment_on(game, move);
  return json;
}

Json seat_json(const std::string& name, const SeatSummary& seat) {
  return {{"name", name},
          {"moves", seat.moves},
          {"accuracy", seat.moves == 0 ? Json() : Json(rounded(seat.accuracy))},
          {"inaccuracies", seat.lapses[static_cast<int>(Lapse::inaccuracy)]},
          {"mistakes", seat.lapses[static_cast<int>(Lapse::mistake)]},
          {"blunders", seat.lapses[static_cast<int>(Lapse::blunder)]},
          {"errors", rounded(seat.lost)},
          {"luck", seat.luck ? Json(rounded(*seat.luck)) : Json()}};
}

}  // namespace

std::string chances_text(double chances) { return fixed(100 * chances, 0) + '%'; }

std::vector<int> rounds_of(const Session& game) {
  std::vector<int> rounds;
  rounds.reserve(game.steps().size());
  int round = 0;
  for (int last = max_seats; const Session::Step& step : game.steps()) {
    const bool is_new = step.actor.seat < last || game.rules().seat_count() == 1;
    rounds.push_back(round += is_new ? 1 : 0);
    last = step.actor.seat;
  }
  return rounds;
}

std::string shown_name(const Session& game, std::size_t step, Move move) {
  const Rules& rules = game.rules();
  return rules.name_move(game.state_before(step), move, rules.viewer(game.steps()[step].actor.seat),
                         Style::display);
}

std::string comment_on(const Session& game, const ReviewedMove& move) {
  const Appraisal& found = move.appraisal;
  return cat(shown_name(game, move.step, game.steps()[move.step].move), " was ",
             move.lapse == Lapse::inaccuracy ? "an " : "a ", name_of(move.lapse), ": it took ",
             game.rules().seat_name(move.seat), "'s chances from ", chances_text(found.best),
             " to ", chances_text(found.played), ". Better was ",
             shown_name(game, move.step, found.better.at(0)), '.');
}

Retrial retry(const Session& game, const Review& review, const ReviewedMove& mistake, Move move) {
  const std::string name = shown_name(game, mistake.step, move);
  if (move == game.steps()[mistake.step].move)
    return {false, name + " is the move that was played. Look for a better one."};
  if (move == mistake.appraisal.better.at(0)) return {true, name + " is the best move."};
  const Appraisal found =
      Appraiser(game.variant()).appraise(game.until(mistake.step), move, Milliseconds(800)).value();
  const double best = std::max(found.best, mistake.appraisal.best);
  const bool is_good = best - found.played < review.tolerance / 2;
  return {is_good,
          cat(name, is_good ? " is good too: it keeps " : " leaves ", chances_text(found.played),
              is_good ? "." : cat(", and the best move ", chances_text(best), '.'))};
}

Json review_json(const Session& game, const Review& review) {
  const Rules& rules = game.rules();
  Json json{{"format", 1}, {"variant", game.variant().name}, {"unjudged", review.unjudged}};
  for (const char* key : {"seats", "moves", "turning_points", "curves"}) json[key] = Json::array();
  for (int seat = 0; seat < rules.seat_count(); ++seat)
    json["seats"].push_back(seat_json(rules.seat_name(seat), review.seats[seat]));
  for (const ReviewedMove& move : review.moves) json["moves"].push_back(move_json(game, move));
  for (const std::size_t index : review.turning_points)
    json["turning_points"].push_back(review.moves[index].step);
  for (const Curve& curve : review.curves) {
    Json points = Json::array();
    for (const auto& [steps, chances] : curve.points) points.push_back({steps, rounded(chances)});
    json["curves"].push_back({{"side", rules.sides().name(curve.side)},
                              {"seat", rules.sides().first_seat(curve.side)},
                              {"points", std::move(points)}});
  }
  return json;
}

std::string review_json_text(const Session& game, const Review& review) {
  return json_text(review_json(game, review), 2) + '\n';
}

void require_room_for_notes(const Record& record) {
  const std::vector<MoveNote> notes(record.session.steps().size(), {.comment = "note"});
  if (game_file_text(record, notes) != game_file_text(record) || notes.empty()) return;
  throw Error(Code::unsupported, "a .", record.session.variant().module().about().file_suffix,
              " file of this game cannot hold notes; `parlor review --json` gives them");
}

std::string annotated_text(const Record& record, const Review& review) {
  require_room_for_notes(record);
  const Session& game = record.session;
  std::vector<MoveNote> notes(game.steps().size());
  for (const ReviewedMove& move : review.moves) {
    MoveNote& note = notes[move.step];
    const int value =
        std::clamp(move.appraisal.value, -Rules::evaluation_limit / 4, Rules::evaluation_limit / 4);
    if (game.rules().sides().is_duel()) note.value = move.seat == 0 ? value : -value;
    note.lapse = move.lapse;
    if (move.lapse == Lapse::none) continue;
    note.comment = comment_on(game, move);
    note.better = sure_part(game, move);
  }
  Record annotated = record;
  std::erase_if(annotated.tags, [](const Tag& tag) { return tag.name == "Annotator"; });
  annotated.tags.push_back({"Annotator", "Parlor"});
  return game_file_text(annotated, std::move(notes));
}

}  // namespace parlor::host
