// The part of Rules that deals in text and views.
#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"
#include "plugin/from_abi.hpp"
#include "plugin/rules.hpp"
#include "plugin/sinks.hpp"
#include "plugin/view_check.hpp"

namespace parlor::host {
namespace {

// Longer than any move, and short enough for a module to quote in its refusal.
constexpr std::size_t longest_move = 200;

parlor_viewer to_abi(const Viewer& viewer) {
  return {viewer.seat, viewer.reveal ? 1 : 0, viewer.symbols.c_str()};
}

Error unlisted(std::string_view text, std::vector<std::string> names) {
  constexpr std::size_t most_shown = 12;
  std::sort(names.begin(), names.end());
  if (names.size() > most_shown + 1) {
    const std::size_t more = names.size() - most_shown;
    names.resize(most_shown);
    names.push_back(cat("one of ", more, " more"));
  }
  return Error(Code::illegal_move, quote(text), " is not a legal move; play ", listed(names));
}

}  // namespace

std::string Rules::name_move(const State& state, Move move, const Viewer& viewer,
                             Style style) const {
  std::string name;
  const parlor_viewer eyes = to_abi(viewer);
  const parlor_writer out = writer_into(name);
  module_.call("name_move", module_.table_.name_move, handle(), state.data(), move,
               static_cast<std::uint32_t>(style), &eyes, &out);
  if (style == Style::display) return printable(name);
  const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != '"'; };
  if (name.empty() || !std::all_of(name.begin(), name.end(), is_plain)) {
    throw module_.fault("the notation ", quote(name), " is not one word of ASCII without quotes");
  }
  return name;
}

Move Rules::parse_move(const State& state, const Moves& legal, std::string_view text) const {
  if (text.size() > longest_move || text.find('\0') != std::string_view::npos) {
    throw Error(Code::illegal_move, quote(text), " is not a move");
  }
  if (module_.table_.parse_move != nullptr) {
    Move move = 0;
    module_.call<Code::illegal_move>("parse_move", module_.table_.parse_move, handle(),
                                     state.data(), std::string(text).c_str(), &move);
    if (legal.contains(move)) return move;
  }

  std::vector<std::string> names;
  for (const Move move : legal) names.push_back(name_move(state, move, referee_));
  if (module_.table_.parse_move == nullptr) {
    auto found = std::find(names.begin(), names.end(), text);
    const auto alike = [wanted = lower(text)](const std::string& name) {
      return lower(name) == wanted;
    };
    if (found == names.end() && std::count_if(names.begin(), names.end(), alike) == 1) {
      found = std::find_if(names.begin(), names.end(), alike);
    }
    if (found != names.end()) return legal[found - names.begin()];
  }
  throw unlisted(text, std::move(names));
}

std::string Rules::position(const State& state, const Viewer& viewer) const {
  if (!has_positions())
    throw Error(Code::unsupported, module_.name(), " has no format for positions");
  std::string text;
  const parlor_viewer eyes = to_abi(viewer);
  const parlor_writer out = writer_into(text);
  module_.call("position", module_.table_.position, handle(), state.data(), &eyes, &out);
  return printable(text);
}

State Rules::parse_position(std::string_view text, std::uint64_t seed) const {
  if (!has_positions())
    throw Error(Code::unsupported, module_.name(), " has no format for positions");
  if (text.find('\0') != std::string_view::npos) {
    throw Error(Code::bad_position, quote(text), " is not a position");
  }
  State state(state_size_);
  module_.call<Code::bad_position>("parse_position", module_.table_.parse_position, handle(),
                                   std::string(trim(text)).c_str(), seed, state.data());
  return state;
}

View Rules::view(const State& state, const Viewer& viewer) const {
  View view;
  const parlor_viewer eyes = to_abi(viewer);
  const parlor_view_sink out = sink_into(view);
  module_.call("view", module_.table_.view, handle(), state.data(), &eyes, &out);
  if (const auto flaw = flaw_in(view, seat_count_)) throw module_.fault("its view ", *flaw);

  Moves moves;
  const Actor actor = turn(state, moves);
  // The moves of another seat may tell its secrets.
  if (!actor.is_seat() || (outline_.seat_secrets && !viewer.knows_secrets_of(actor.seat))) {
    view.ways.clear();
    return view;
  }
  std::unordered_set<Move> without_way(moves.begin(), moves.end());
  for (const Way& way : view.ways) {
    if (!without_way.contains(way.move))
      throw module_.fault("its view has picks for an unlisted move");
  }
  for (const Way& way : view.ways) without_way.erase(way.move);

  std::unordered_set<std::string_view> sites;
  for (const Site& site : view.sites) sites.insert(site.name);
  for (const Move move : moves) {
    if (!without_way.contains(move)) continue;
    const std::string name = name_move(state, move, viewer);
    view.ways.push_back(
        {move,
         {sites.contains(name) ? Pick::site(name)
                               : Pick::choice(name_move(state, move, viewer, Style::display))}});
  }
  return view;
}

Events Rules::events(const State& before, Move move, const Viewer& viewer) const {
  if (sealed_turns(before) > 1) {
    const int seat = turn(before).actor.seat;
    if (!viewer.knows_secrets_of(seat))
      return {{Effect::say, seat, {}, capitalised(seat_name(seat)) + " has chosen"}};
  }
  Events events;
  if (module_.table_.events == nullptr) {
    const Actor actor = turn(before).actor;
    const std::string words =
        cat(capitalised(seat_name(actor.seat)), actor.is_chance() ? " gets " : " plays ",
            name_move(before, move, viewer, Style::display));
    events.push_back({actor.is_chance() ? Effect::roll : Effect::say, actor.seat, {}, words});
    return events;
  }
  const parlor_viewer eyes = to_abi(viewer);
  const parlor_event_sink out = sink_into(events);
  module_.call("events", module_.table_.events, handle(), before.data(), move, &eyes, &out);
  for (const Event& event : events) {
    if (event.effect > Effect::reveal || event.seat < no_seat || event.seat >= seat_count_) {
      throw module_.fault("the event ", quote(event.words), " has an unknown effect or seat");
    }
  }
  return events;
}

std::optional<std::string> Rules::own_board(const State& state, const Viewer& viewer) const {
  if (module_.table_.board == nullptr) return std::nullopt;
  std::string text;
  const parlor_viewer eyes = to_abi(viewer);
  const parlor_writer out = writer_into(text);
  module_.call("board", module_.table_.board, handle(), state.data(), &eyes, &out);
  return printable_lines(text);
}

std::string Rules::describe() const {
  std::string text;
  const parlor_writer out = writer_into(text);
  if (module_.table_.describe != nullptr) {
    module_.call("describe", module_.table_.describe, handle(), &out);
  }
  return printable_lines(text);
}

std::vector<Clause> Rules::clauses() const {
  std::vector<Clause> all;
  const auto add = [](void* list, const parlor_clause* clause) {
    static_cast<std::vector<Clause>*>(list)->push_back(
        {text_of(clause->path), printable(text_of(clause->complaint)), clause->is_gap != 0});
  };
  const parlor_clause_sink out{&all, add};
  if (module_.clauses_ != nullptr) module_.call("clauses", module_.clauses_->list, handle(), &out);
  return all;
}

void Rules::mark_clauses(const State& before, Move move, const State& after,
                         std::span<std::uint8_t> applied) const {
  module_.call("mark_clauses", module_.clauses_->mark, handle(), before.data(), move, after.data(),
               applied.data(), static_cast<std::uint32_t>(applied.size()));
}

std::string Rules::write_file(const State& start, const PlayedGame& game) const {
  if (!module_.has_files()) {
    throw Error(Code::unsupported, module_.name(), " has no file format of its own");
  }
  const std::vector<const char*> players = c_strings(game.players);
  std::vector<parlor_tag> tags;
  tags.reserve(game.tags.size());
  for (const Tag& tag : game.tags) tags.push_back({tag.name.c_str(), tag.value.c_str()});
  std::vector<parlor_move_note> notes;
  notes.reserve(game.notes.size());
  for (const MoveNote& note : game.notes) {
    notes.push_back({note.milliseconds_left.value_or(-1), static_cast<std::uint32_t>(note.lapse),
                     note.value ? 1 : 0, note.value.value_or(0), note.comment.c_str(),
                     note.better.data(), static_cast<std::uint32_t>(note.better.size())});
  }
  const parlor_played_game played{.variant = game.variant.c_str(),
                                  .start = start.data(),
                                  .moves = game.moves.data(),
                                  .move_count = static_cast<std::uint32_t>(game.moves.size()),
                                  .players = players.data(),
                                  .ranks = game.ranks.empty() ? nullptr : game.ranks.data(),
                                  .tags = tags.data(),
                                  .tag_count = static_cast<std::uint32_t>(tags.size()),
                                  .notes = notes.empty() ? nullptr : notes.data()};
  std::string text;
  const parlor_writer out = writer_into(text);
  module_.call<Code::unsupported>("write_file", module_.files_->write, handle(), &played, &out);
  return text;
}

}  // namespace parlor::host
