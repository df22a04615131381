// Turns the SDK's types into those of the C boundary. What comes out points into what went in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <string>
#include <vector>

#include "parlor/abi.h"
#include "parlor/about.hpp"
#include "parlor/detail/abi_value.hpp"
#include "parlor/editing.hpp"
#include "parlor/files.hpp"
#include "parlor/importing.hpp"
#include "parlor/view.hpp"

namespace parlor::detail {

inline parlor_turn to_abi(Actor actor, std::size_t move_count) {
  return {static_cast<std::uint32_t>(actor.kind), actor.seat,
          actor.threatened ? std::uint32_t{PARLOR_TURN_THREATENED} : 0,
          static_cast<std::uint32_t>(move_count)};
}

inline parlor_move_traits to_abi(MoveTraits traits) {
  return {static_cast<std::uint16_t>((traits.pass ? PARLOR_MOVE_PASS : 0) |
                                     (traits.forcing ? PARLOR_MOVE_FORCING : 0)),
          static_cast<std::int16_t>(std::clamp(traits.promise, -INT16_MAX, INT16_MAX))};
}

template <class Items>
std::uint32_t count_of(const Items& items) {
  return static_cast<std::uint32_t>(items.size());
}

template <class Item, class Convert>
auto convert_each(const std::vector<Item>& items, Convert convert) {
  std::vector<decltype(convert(items.front()))> converted;
  converted.reserve(items.size());
  for (const Item& item : items) converted.push_back(convert(item));
  return converted;
}

inline std::vector<const char*> to_abi(const std::vector<std::string>& texts) {
  return convert_each(texts, [](const std::string& text) { return text.c_str(); });
}

inline std::vector<parlor_seat> to_abi(const std::vector<Seat>& seats) {
  return convert_each(seats, [](const Seat& seat) {
    return parlor_seat{seat.name.c_str(), seat.colour, seat.symbol};
  });
}

inline parlor_dialect to_abi(const Dialect& dialect) {
  return {dialect.protocol.c_str(),
          dialect.game.c_str(),
          {dialect.seats[0].c_str(), dialect.seats[1].c_str()},
          dialect.pass.c_str(),
          dialect.size_option.c_str()};
}

// Owns the arrays of the dialects that it converts.
class DialectStore {
 public:
  const parlor_rules_dialect* add(const std::vector<Dialect>& dialects) {
    for (const Dialect& dialect : dialects) {
      std::vector<parlor_engine_option>& options = options_.emplace_front();
      for (const auto& [name, value] : dialect.options) {
        options.push_back({name.c_str(), value.c_str()});
      }
      dialects_.push_back({to_abi(dialect), options.data(), count_of(options)});
    }
    return dialects_.data();
  }

 private:
  std::forward_list<std::vector<parlor_engine_option>> options_;
  std::vector<parlor_rules_dialect> dialects_;
};

// Owns the arrays of the declarations that it converts.
class OptionStore {
 public:
  const parlor_option* add(const std::vector<Option>& options) {
    if (options.empty()) return nullptr;
    auto converted = convert_each(options, [this](const Option& option) {
      const Value& usual = option.default_value;
      return parlor_option{
          .name = option.name.c_str(),
          .help = option.help.c_str(),
          .type = static_cast<std::uint32_t>(option.type),
          .flags = option.flags,
          .minimum = option.minimum,
          .maximum = option.maximum,
          .default_value = usual.present() ? defaults_.emplace_front(usual).get() : nullptr,
          .children = add(option.children),
          .child_count = count_of(option.children)};
    });
    return options_.emplace_front(std::move(converted)).data();
  }

 private:
  std::forward_list<AbiValue> defaults_;
  std::forward_list<std::vector<parlor_option>> options_;
};

inline void send(const std::string& text, const parlor_writer& out) {
  out.write(out.context, text.data(), text.size());
}

inline void send(const std::string& name, const Value& value, const parlor_option_sink& out) {
  out.set(out.context, name.c_str(), AbiValue(value).get());
}

inline void send(const Site& site, const parlor_view_sink& out) {
  const parlor_site converted{
      .name = site.name.c_str(),
      .x = site.x,
      .y = site.y,
      .width = site.width,
      .height = site.height,
      .shape = static_cast<std::uint32_t>(site.shape),
      .flags = static_cast<std::uint32_t>((site.backdrop ? PARLOR_SITE_BACKDROP : 0) |
                                          (site.alert ? PARLOR_SITE_ALERT : 0)),
      .tint = site.tint,
      .mark = site.mark.glyph.c_str(),
      .mark_letter = site.mark.letter.c_str(),
      .mark_label = site.mark.label.c_str()};
  out.site(out.context, &converted);
}

inline void send(const Token& token, const parlor_view_sink& out) {
  const parlor_token converted{.site = token.site.c_str(),
                               .seat = token.seat,
                               .look = static_cast<std::uint32_t>(token.look),
                               .count = token.count,
                               .id = token.id.c_str(),
                               .glyph = token.glyph.c_str(),
                               .letter = token.letter.c_str(),
                               .label = token.label.c_str()};
  out.token(out.context, &converted);
  if (token.facing != 0 || token.ink != 0) out.token_style(out.context, token.facing, token.ink);
}

inline void send(const View& view, const parlor_view_sink& out) {
  for (const Site& site : view.sites) send(site, out);
  for (const Panel& panel : view.panels) {
    const parlor_panel converted{panel.name.c_str(), panel.title.c_str(), panel.text.c_str(),
                                 panel.seat};
    out.panel(out.context, &converted);
  }
  for (const View::Line& line : view.lines)
    out.line(out.context, line.x1, line.y1, line.x2, line.y2);
  for (const Token& token : view.tokens) send(token, out);
  for (const Label& label : view.labels)
    out.label(out.context, label.x, label.y, label.text.c_str());
  for (const Way& way : view.ways) {
    const auto picks = convert_each(way.picks, [](const Pick& pick) {
      return parlor_pick{static_cast<std::uint32_t>(pick.kind), pick.name.c_str(),
                         pick.glyph.c_str()};
    });
    out.picks(out.context, way.move, picks.data(), count_of(picks));
  }
}

inline void send(const Event& event, const parlor_event_sink& out) {
  const auto sites = to_abi(event.sites);
  const parlor_event converted{static_cast<std::uint32_t>(event.effect), event.seat, sites.data(),
                               count_of(sites), event.words.c_str()};
  out.add(out.context, &converted);
}

inline void send(const Canvas& canvas, const parlor_canvas_sink& out) {
  const auto tools = convert_each(canvas.tools, [](const Tool& tool) {
    return parlor_tool{tool.id.c_str(), tool.label.c_str(), static_cast<std::uint32_t>(tool.kind),
                       tool.seat, tool.glyph.c_str()};
  });
  const auto seats = to_abi(canvas.seats);
  const parlor_canvas converted{canvas.id.c_str(), canvas.title.c_str(), canvas.help.c_str(),
                                tools.data(),      count_of(tools),      seats.data(),
                                count_of(seats)};
  send(canvas.view, *out.add(out.context, &converted));
}

inline void send(const ImportedVariant& variant, const parlor_import_sink& out) {
  const AbiValue options(variant.options);
  const parlor_imported_variant converted{.name = variant.name.c_str(),
                                          .extends = variant.extends.c_str(),
                                          .description = variant.description.c_str(),
                                          .options = options.get(),
                                          .line = static_cast<std::uint32_t>(variant.line),
                                          .fault = variant.fault.c_str()};
  out.add(out.context, &converted);
}

inline void send(const ReadGame& game, const parlor_file_sink& out) {
  out.game(out.context);
  if (!game.variant.empty()) out.variant(out.context, game.variant.c_str());
  for (const Value& value : game.options.items())
    send(value.key(), value, {out.context, out.option});
  if (!game.position.empty()) out.position(out.context, game.position.c_str());
  for (const auto& move : game.moves) {
    out.move(out.context, move.text.c_str(), move.line);
    if (move.milliseconds_left) out.clock(out.context, *move.milliseconds_left);
  }
  for (std::size_t seat = 0; seat < game.players.size(); ++seat) {
    out.player(out.context, static_cast<std::int32_t>(seat), game.players[seat].c_str());
  }
  for (const Tag& tag : game.tags) out.tag(out.context, tag.name.c_str(), tag.value.c_str());
  if (!game.ranks.empty()) out.result(out.context, game.ranks.data(), count_of(game.ranks));
  if (!game.fault.empty()) out.fault(out.context, game.fault.c_str());
}

}  // namespace parlor::detail
