#include "table/stakes.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "variant/parameters.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

// A user's file may have the name of a variant that ships, and other rules.
bool hides_other_rules(const Draft& filed, const Module& module) {
  const Library shipped_only(Folders::only({}));
  if (shipped_only.find_variant(filed.name).empty()) return false;
  const Draft hidden = shipped_only.draft_by_name(filed.name);
  Problems ignored;
  return hidden.game != filed.game || trim(hidden.position.text) != trim(filed.position.text) ||
         typed_options(hidden, module, ignored) != typed_options(filed, module, ignored);
}

// The number of seats is left out: XP goes by it anyway.
std::string table_of(const Variant& played, const Draft& filed) {
  if (const Node* shared = filed.rewards.find("table"); shared != nullptr) {
    if (!filed.table_owner || !departs_from(*filed.table_owner, played, played.module()))
      return shared->text;
  }
  Problems ignored;
  Value usual = Value::map();
  for (const Option& setting :
       main_settings(typed_options(filed, played.module(), ignored), played.module()))
    usual.set(setting.name, setting.default_value);
  std::string table = cat(played.name, hides_other_rules(filed, played.module()) ? " (own)" : "");
  for (const Option& option : main_settings(played.options, played.module())) {
    const Value& value = option.default_value;
    if (!option.is(PARLOR_OPTION_SEATS) && value != usual[option.name])
      table += cat(' ', option.name, '=', to_flow_yaml(value));
  }
  return table;
}

}  // namespace

void set_stakes(Record& record, const Draft& filed) {
  Variant played = record.session.variant();
  const std::string table = table_of(played, filed);
  record.is_practice = departs_from(filed, played, played.module()) || table.size() > limits::name;
  if (record.is_practice || table == played.rewards.table) return;
  played.rewards.table = table;
  played.reward_keys.set("table", table);
  record.session = Session(std::make_shared<Variant>(std::move(played)), record.session.seed());
}

bool is_as_filed(const Session& session, const Library& library) {
  const Variant& played = session.variant();
  try {
    const Draft filed = library.draft_by_name(played.name);
    return filed.game == played.module().name() && session.start_position() == played.position &&
           !departs_from(filed, played, played.module()) &&
           played.rewards.table == table_of(played, filed);
  } catch (const Error&) {
    return false;
  }
}

FinishedGame placings_of(const Snapshot& snapshot) {
  const Variant& variant = snapshot.session().variant();
  const Result result = snapshot.session().result();
  const Sides& sides = variant.rules->sides();
  const int full_score = variant.rules->outline().full_score;
  FinishedGame game{snapshot.record.id, variant.name, variant.rewards.table,
                    variant.rewards.ranking};
  for (int seat = 0; seat < variant.rules->seat_count(); ++seat) {
    if (!snapshot.earns_rewards(seat)) continue;
    const int place = sides.place_of(result.ranks, seat);
    Placing& placing =
        game.placings.emplace_back(Placing{.name = snapshot.player(seat).who.profile(),
                                           .rank = place,
                                           .won = sides.winner(result.ranks) == sides.of(seat),
                                           .xp = variant.rewards.xp_for(sides.count(), place)});
    if (game.ranking == Ranking::score) {
      placing.mark = result.scores[seat];
    } else if (full_score > 0) {
      placing.mark = 100.0 * result.scores[seat] / full_score;
    }
  }
  return game;
}

}  // namespace parlor::host
