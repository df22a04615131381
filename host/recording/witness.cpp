#include "recording/witness.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "protocol/protocol.hpp"

namespace parlor::host {
namespace {

class Witness {
 public:
  explicit Witness(const Library& library) : protocol_(library) {}

  void hear(const Exchange& exchange) {
    const std::string name = name_of_request(exchange.request);
    if (name == "save") return;  // the run has written the file
    const std::size_t steps_before =
        protocol_.game_in_play() == nullptr ? 0 : session().steps().size();
    const Reply reply = protocol_.answer(exchange.request).value_or(Reply{"=\n\n"});
    const Lines actual = replies_in(reply.text).at(0);
    if (name == "new") begin(Subject::of(exchange.request), reply);
    if (name == "load" && !reply.failed) begin({session().variant().name}, reply);
    if (!features_ || !reply_matches(exchange.reply, actual)) return;
    const std::string typed = join(split_arguments(exchange.request.substr(name.size())), " ");
    if (reply.failed) {
      note_refusal(name, actual[0], reply.is_games_refusal, exchange.reply[0], typed);
    } else if (name == "as") {
      viewer_ = lower(typed);
    } else if (name == "play" || name == "roll" || name == "events") {
      note_steps(exchange.reply, actual,
                 name == "events" ? session().steps().size() : steps_before);
    } else if (std::ranges::count(exchange.reply, any_lines) == 0) {
      note_look(name);
    }
  }

  std::vector<PinnedGame> games;

 private:
  const Session& session() const { return protocol_.game_in_play()->session; }
  void note(Feature feature) { games.back().features.insert(std::move(feature)); }

  void begin(Subject subject, const Reply& reply) {
    PinnedGame game{std::move(subject)};
    for (const std::string& setting : game.subject.settings)
      game.features.insert(Features::option(lower(setting)));
    if (reply.failed) {
      // The game before it goes on.
      games.insert(games.begin(), std::move(game));
      return;
    }
    games.push_back(std::move(game));
    features_.emplace(session().shared_variant());
    viewer_ = "public";
  }

  void note_refusal(const std::string& name, std::string_view line, bool is_games,
                    std::string_view written, const std::string& typed) {
    if ((name != "play" && name != "setup") || (is_games && written != line)) return;
    const std::string_view code = refusal_in(line).substr(2);
    std::string_view message = line.substr(refusal_in(line).size() + 2);
    if (name == "play") message = message.substr(0, message.rfind(" (move "));
    note(features_->refusal(code, is_games ? std::optional(message) : std::nullopt, typed));
  }

  void note_steps(const Lines& written, const Lines& actual, std::size_t first_step) {
    for (const std::string& line : std::span(actual).subspan(1)) {
      if (std::ranges::count(written, line) > 0)
        note(features_->event(line.substr(0, line.find(' ')), line.substr(line.find(": ") + 2)));
    }
    if (std::ranges::count(written, any_lines) > 0) return;
    for (std::size_t step = first_step; step < session().steps().size(); ++step) {
      for (Feature& feature : Features::of_step(session(), step)) note(std::move(feature));
    }
  }

  void note_look(const std::string& name) {
    const Rules& rules = session().rules();
    if (session().is_over()) {
      if ((name != "status" && name != "view") || session().stopped()) return;
      note(features_->ending(session()));
      if (session().start_position() == session().variant().position) note(Features::whole_game());
    } else if (name == "moves" || name == "perft" || name == "divide") {
      if (session().actor().is_seat()) note(Features::move_counts(session()));
    } else if (name == "view" || (name == "board" && rules.outline().secrets)) {
      if (viewer_ == "public") note(Features::view(rules, no_seat));
      for (int seat = 0; seat < rules.seat_count(); ++seat) {
        if (viewer_ == lower(rules.seat_name(seat))) note(Features::view(rules, seat));
      }
    }
  }

  Protocol protocol_;
  std::optional<Features> features_;
  std::string viewer_;
};

}  // namespace

std::vector<PinnedGame> games_pinned_by(const std::vector<Exchange>& exchanges,
                                        const Library& library) {
  Witness witness(library);
  for (const Exchange& exchange : exchanges) witness.hear(exchange);
  return std::move(witness.games);
}

}  // namespace parlor::host
