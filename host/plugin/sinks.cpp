#include "plugin/sinks.hpp"

#include "parlor/standings.hpp"
#include "plugin/from_abi.hpp"

namespace parlor::host {
namespace {

template <class Target>
Target& target(void* context) {
  return *static_cast<Target*>(context);
}

void add_site(void* context, const parlor_site* site) {
  target<View>(context).sites.push_back(
      {.name = shown(site->name),
       .x = site->x,
       .y = site->y,
       .width = site->width,
       .height = site->height,
       .shape = static_cast<Shape>(site->shape),
       .tint = site->tint & 0xFFFFFF,
       .mark = {shown(site->mark), shown(site->mark_letter), shown(site->mark_label)},
       .backdrop = (site->flags & PARLOR_SITE_BACKDROP) != 0,
       .alert = (site->flags & PARLOR_SITE_ALERT) != 0});
}

void add_token(void* context, const parlor_token* token) {
  target<View>(context).tokens.push_back({.site = shown(token->site),
                                          .seat = token->seat,
                                          .look = static_cast<Look>(token->look),
                                          .count = token->count,
                                          .id = shown(token->id),
                                          .glyph = shown(token->glyph),
                                          .letter = shown(token->letter),
                                          .label = shown(token->label)});
}

void style_token(void* context, std::int32_t facing, parlor_colour ink) {
  std::vector<Token>& tokens = target<View>(context).tokens;
  if (tokens.empty()) return;
  tokens.back().facing = ((facing % 360) + 360) % 360;
  tokens.back().ink = ink & 0xFFFFFF;
}

void add_line(void* context, double x1, double y1, double x2, double y2) {
  target<View>(context).lines.push_back({x1, y1, x2, y2});
}

void add_panel(void* context, const parlor_panel* panel) {
  target<View>(context).panels.push_back(
      {shown(panel->name), shown(panel->title), shown(panel->text), panel->seat});
}

void add_label(void* context, double x, double y, const char* text) {
  target<View>(context).labels.push_back({x, y, shown(text)});
}

void add_way(void* context, parlor_move move, const parlor_pick* picks, std::uint32_t count) {
  Way& way = target<View>(context).ways.emplace_back(Way{move});
  for (const parlor_pick& pick : std::span(picks, count)) {
    way.picks.push_back({static_cast<Pick::Kind>(pick.kind), shown(pick.name), shown(pick.glyph)});
  }
}

// Nothing while the sink is given a game that is not wanted.
ReadGame* current_game(void* context) {
  GameFinder& finder = target<GameFinder>(context);
  return finder.wants_newest() ? &finder.games.back() : nullptr;
}

}  // namespace

parlor_writer writer_into(std::string& text) {
  return {&text, [](void* context, const char* piece, std::size_t length) {
            target<std::string>(context).append(piece, length);
          }};
}

parlor_view_sink sink_into(View& view) {
  return {sizeof(parlor_view_sink),
          &view,
          add_site,
          add_token,
          add_panel,
          add_label,
          add_way,
          add_line,
          style_token};
}

parlor_event_sink sink_into(Events& events) {
  return {&events, [](void* context, const parlor_event* source) {
            Event& event = target<Events>(context).emplace_back(
                Event{static_cast<Effect>(source->effect), source->seat, {}, shown(source->words)});
            for (const char* site : std::span(source->sites, source->site_count)) {
              event.sites.push_back(shown(site));
            }
          }};
}

parlor_fault_sink sink_into(std::vector<Faults::Fault>& faults) {
  return {&faults, [](void* context, const char* path, std::int32_t offset, const char* message) {
            target<std::vector<Faults::Fault>>(context).push_back(
                {text_of(path), offset, shown(message)});
          }};
}

parlor_option_sink sink_into(std::vector<std::pair<std::string, Value>>& changes) {
  return {&changes, [](void* context, const char* name, const parlor_value* value) {
            target<std::vector<std::pair<std::string, Value>>>(context).emplace_back(
                text_of(name), Value::from_abi(*value));
          }};
}

parlor_file_sink sink_into(GameFinder& finder) {
  return {
      .context = &finder,
      .game =
          [](void* context) {
            GameFinder& found = target<GameFinder>(context);
            ++found.count;
            if (found.wants_newest()) found.games.emplace_back();
          },
      .variant =
          [](void* context, const char* name) {
            if (ReadGame* game = current_game(context)) game->variant = text_of(name);
          },
      .option =
          [](void* context, const char* name, const parlor_value* value) {
            if (ReadGame* game = current_game(context)) {
              game->options.set(text_of(name), Value::from_abi(*value));
            }
          },
      .position =
          [](void* context, const char* text) {
            if (ReadGame* game = current_game(context)) game->position = text_of(text);
          },
      .move =
          [](void* context, const char* text, std::uint32_t line) {
            if (ReadGame* game = current_game(context)) {
              game->moves.push_back({text_of(text), static_cast<int>(line)});
            }
          },
      .player =
          [](void* context, std::int32_t seat, const char* name) {
            ReadGame* game = current_game(context);
            if (game == nullptr || seat < 0 || seat >= max_seats) return;
            game->players.resize(std::max<std::size_t>(game->players.size(), seat + 1));
            game->players[seat] = text_of(name);
          },
      .tag =
          [](void* context, const char* name, const char* value) {
            if (ReadGame* game = current_game(context)) {
              game->tags.push_back({text_of(name), text_of(value)});
            }
          },
      .result =
          [](void* context, const std::int32_t* ranks, std::uint32_t count) {
            if (ReadGame* game = current_game(context)) game->ranks.assign(ranks, ranks + count);
          },
      .fault =
          [](void* context, const char* message) {
            if (ReadGame* game = current_game(context)) game->fault = shown(message);
          },
      .clock =
          [](void* context, std::int64_t left) {
            ReadGame* game = current_game(context);
            if (game != nullptr && !game->moves.empty() && left >= 0)
              game->moves.back().milliseconds_left = left;
          },
  };
}

parlor_import_sink sink_into(std::vector<ImportedVariant>& variants) {
  return {
      &variants, [](void* context, const parlor_imported_variant* source) {
        target<std::vector<ImportedVariant>>(context).push_back(
            {.name = text_of(source->name),
             .extends = text_of(source->extends),
             .description = shown(source->description),
             .options = source->options == nullptr ? Value() : Value::from_abi(*source->options),
             .line = static_cast<int>(source->line),
             .fault = shown(source->fault)});
      }};
}

parlor_variant_finder finder_into(VariantLookup& lookup) {
  return {&lookup, [](void* context, const char* name) -> const parlor_value* {
            auto& into = target<VariantLookup>(context);
            into.converted.reset();
            into.found = into.find(text_of(name));
            return into.found ? into.converted.emplace(*into.found).get() : nullptr;
          }};
}

parlor_canvas_sink sink_into(CanvasCollector& collector) {
  return {&collector, [](void* context, const parlor_canvas* source) -> const parlor_view_sink* {
            auto& into = target<CanvasCollector>(context);
            Canvas& canvas = into.canvases.emplace_back(
                Canvas{.id = shown(source->id),
                       .title = shown(source->title),
                       .help = shown(source->help),
                       .seats = seats_from(source->seats, source->seat_count)});
            for (const parlor_tool& tool : std::span(source->tools, source->tool_count)) {
              canvas.tools.push_back({shown(tool.id), shown(tool.label),
                                      static_cast<Tool::Kind>(tool.kind), tool.seat,
                                      shown(tool.glyph)});
            }
            into.drawing = sink_into(canvas.view);
            return &into.drawing;
          }};
}

}  // namespace parlor::host
