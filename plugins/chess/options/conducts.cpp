// The letters p and k bring the rules of a pawn and a king with them, each until it is overruled.
#include "options/conducts.hpp"

#include "laws/walker.hpp"

namespace parlor::chess {
namespace {

using KindsBySide = std::array<std::vector<Kind>, 2>;

class ConductReader {
 public:
  ConductReader(const Value& options, const Regions& regions, Variant& variant, Faults& faults)
      : options_(options),
        regions_(regions),
        variant_(variant),
        pieces_(variant.pieces),
        faults_(faults),
        entries_(pieces_.limit(), &absent_),
        zone_(regions.read(options["promotion_zone"], regions.far_rank())),
        drop_squares_(regions.read(options["hands"]["drops"], regions.board())) {
    for (const Value& entry : options["pieces"].items()) {
      entries_[pieces_.kind(std::string_view(entry.key()))] = &entry;
    }
    variant.conducts.resize(2 * pieces_.limit());
    // Gating has no region of its own.
    if (!variant.hands.drops) drop_squares_ = regions.board();
  }

  void read(const Placement& placement) {
    variant_.double_steps = regions_.read(options_["double_step"], starting_ranks(placement));
    for (const bool copies : {false, true}) {
      for (const Kind kind : pieces_.kinds()) {
        if ((pieces_[kind].like != no_kind) != copies) continue;
        if (copies) copy_model(kind);
        read_moves(kind);
        read_traits(kind);
      }
    }
    promotions_ = usual_promotions();
    for (const Kind kind : pieces_.kinds()) read_promotion(kind);
    for (const Kind kind : pieces_.kinds()) read_dropping(kind);
  }

 private:
  const Value& entry(Kind kind) const { return *entries_[kind]; }
  Conduct& conduct(Side side, Kind kind) { return variant_.conducts[piece_of(side, kind)]; }
  bool is_pawn(Kind kind) const { return kind == pawn || pieces_[kind].like == pawn; }

  // A pawn that is given no moves of its own has the orthodox double step.
  Movement movement_of(Kind kind) const {
    Movement movement = pieces_[kind].movement;
    if (pieces_[kind].moves_like == pawn) movement.add(betza("ifmW2").steps().front());
    return movement;
  }

  Region starting_ranks(const Placement& placement) const {
    const Grid& grid = variant_.grid;
    Region region;
    for (const int square : variant_.squares) {
      const Piece piece = pieces_.piece(placement.cells[square], placement.turned.has(square));
      if (piece == no_piece || region[side_of(piece)].has(square)) continue;
      if (std::ranges::none_of(movement_of(kind_of(piece)).steps(), &Step::first)) continue;
      for (int file = 0; file < grid.width(); ++file) {
        region[side_of(piece)].add(grid.square({file, grid.rank(square)}));
      }
    }
    return {region[white] & variant_.squares, region[black] & variant_.squares};
  }

  void copy_model(Kind kind) {
    for (const Side side : {white, black}) conduct(side, kind) = conduct(side, pieces_[kind].like);
  }

  void add_strides(Kind kind, const Movement& movement, const Region& origins,
                   const Region& first_origins) {
    for (const Side side : {white, black}) {
      for (Step step : movement.steps()) {
        step.by = step.on_board(side);
        const Squares& from = (step.first ? first_origins : origins)[side];
        if (from.empty()) continue;
        conduct(side, kind).strides.push_back({step, from});
        conduct(side, kind).has_first_moves |= step.first;
        conduct(side, kind).takes_en_passant |= step.en_passant;
      }
    }
  }

  void read_moves(Kind kind) {
    const bool is_copy = pieces_[kind].like != no_kind;
    if (!is_copy) add_strides(kind, movement_of(kind), regions_.board(), variant_.double_steps);
    for (const Value& local : entry(kind)["moves_in"].items()) {
      Movement movement;
      Flaws flaws;
      add_betza(movement, local.text(), flaws);
      for (const Flaw& flaw : flaws) faults_.add(local, flaw.offset, flaw.message);
      const Region origins = regions_.named(local.key(), local);
      add_strides(kind, movement, origins, origins);
    }
    const Region room = regions_.read(entry(kind)["stays_in"], regions_.board());
    for (const Side side : {white, black}) {
      Conduct& rules = conduct(side, kind);
      if (!is_copy || entry(kind)["stays_in"].present()) rules.room = room[side];
      rules.stranded = stranded_squares(rules);
    }
  }

  Squares stranded_squares(const Conduct& rules) const {
    Squares stranded;
    for (const int from : variant_.squares) {
      const auto leads_on = [&](const Stride& stride) {
        const auto to = variant_.grid.step(from, stride.step.by);
        return stride.origins.has(from) && to && variant_.squares.has(*to);
      };
      if (std::ranges::none_of(rules.strides, leads_on)) stranded.add(from);
    }
    return stranded;
  }

  static void read_royalty(const Value& royal, Conduct& rules) {
    const std::string& word = royal.text();
    rules.is_sole_king = word == "one";
    rules.royal_together = word == "together";
    rules.royal_up_to = royal.kind() == Value::Kind::integer ? royal.integer()
                        : word == "one" || word == "each"    ? always_royal
                        : word == "none"                     ? 0
                                                             : 1;
  }

  void read_traits(Kind kind) {
    const Value& given = entry(kind);
    const Kind model = pieces_[kind].like == no_kind ? kind : pieces_[kind].like;
    for (const Side side : {white, black}) {
      Conduct& rules = conduct(side, kind);
      rules.counts_as = piece_of(side, model);
      rules.in_hand = pieces_.kind(pieces_[kind].letter);
      if (kind == model && kind == pawn) {
        rules.resets_quiet_moves = rules.takes_en_passant = rules.survives_nearby = true;
      }
      if (kind == model && kind == king) read_royalty("one", rules);
      if (given["royal"].present()) read_royalty(given["royal"], rules);
      if (given["limit"].present()) rules.limit = given["limit"].integer();
      if (const Value& survives = given["survives"]; survives.present()) {
        rules.survives_nearby = survives.text() != "none";
        rules.survives_always = survives.text() == "all";
      }
      rules.resets_quiet_moves = is_on(given["resets_quiet_moves"], rules.resets_quiet_moves);
      rules.takes_en_passant = is_on(given["en_passant"], rules.takes_en_passant);
      rules.petrifies = is_on(given["petrifies"], rules.petrifies);
      rules.spares_own_kind = is_on(given["spares_own_kind"], rules.spares_own_kind);
    }
  }

  // `promoter` is the piece whose list it is.
  std::vector<Kind> read_choices(const Value& keys, Kind promoter) {
    std::vector<Kind> kinds = pieces_.kinds(keys, faults_);
    for (const Value& key : keys.items().empty() ? std::vector{keys} : keys.items()) {
      const Kind kind = pieces_.kind(std::string_view(key.text()));
      const PieceType& type = pieces_[kind];
      if (kind == no_kind) continue;
      if (kind == promoter || conduct(white, kind).is_sole_king) {
        faults_.add(key, cat("a ", pieces_[promoter].name, " cannot promote to a ", type.name));
      } else if (type.turned && type.letter != pieces_[promoter].letter) {
        faults_.add(key, cat("only '", type.letter, "' promotes to '", type.key(), "'"));
      }
    }
    return kinds;
  }

  KindsBySide read_choices_by_side(const Value& keys, Kind promoter) {
    if (keys.kind() == Value::Kind::map) {
      return {read_choices(keys["white"], promoter), read_choices(keys["black"], promoter)};
    }
    const std::vector<Kind> both = read_choices(keys, promoter);
    return {both, both};
  }

  KindsBySide usual_promotions() {
    if (options_["promotions"].present()) return read_choices_by_side(options_["promotions"], pawn);
    std::vector<Kind> kinds{queen, rook, bishop, knight};
    for (const Kind kind : pieces_.kinds()) {
      if (kind >= first_custom && !pieces_[kind].turned && !is_pawn(kind) &&
          !entry(kind)["promotes"].present()) {
        kinds.push_back(kind);
      }
    }
    std::erase_if(kinds, [&](Kind kind) { return conduct(white, kind).is_sole_king; });
    return {kinds, kinds};
  }

  void read_promotion(Kind kind) {
    const Value& given = entry(kind)["promotes"];
    const Kind face = pieces_[kind].turned ? no_kind : pieces_.kind(pieces_[kind].letter, true);
    if (!is_on(given, face != no_kind || (is_pawn(kind) && !pieces_[kind].turned))) return;
    if (conduct(white, kind).is_sole_king) {
      faults_.add(given.present() ? given : entry(face),
                  "a piece that is `royal: one` cannot promote; make it and its new form `each`");
    }
    const KindsBySide kinds = given["to"].present() ? read_choices_by_side(given["to"], kind)
                              : face != no_kind     ? KindsBySide{{{face}, {face}}}
                                                    : promotions_;
    const Region zone = regions_.read(given["in"], zone_);
    for (const Side side : {white, black}) {
      // An empty list of its own keeps a piece out of the zone, where it would have to promote.
      const bool is_barred = given["to"].kind() == Value::Kind::list && kinds[side].empty();
      if (kinds[side].empty() && !is_barred) continue;
      Promotion& promotion = conduct(side, kind).promotion;
      promotion = {.choices = kinds[side], .zone = zone[side]};
      std::erase(promotion.choices, kind);
      if (std::erase(promotion.choices, face) > 0) promotion.face = face;
      promotion.forced = is_on(given["forced"], is_barred || !promotion.choices.empty());
      promotion.on_capture = is_on(given["on_capture"], false);
      if (!is_on(given["and_back"], false) || promotion.face == no_kind) continue;
      conduct(side, face).promotion = {.back = kind,
                                       .forced = promotion.forced,
                                       .on_capture = promotion.on_capture,
                                       .zone = promotion.zone};
    }
    if (is_on(given["and_back"], false) && face == no_kind) {
      faults_.add(given["and_back"], cat("only a + face turns back, and there is no piece '+",
                                         pieces_[kind].letter, "'"));
    }
  }

  void read_dropping(Kind kind) {
    const Value& given = entry(kind)["drop"];
    if (!is_on(given, true)) return;
    const Region region = regions_.read(given["in"], regions_.board());
    for (const Side side : {white, black}) {
      Conduct& rules = conduct(side, kind);
      rules.dropping = {.squares = drop_squares_[side] & region[side] & rules.room,
                        .per_file = given["per_file"].integer(),
                        .may_mate = is_on(given["may_mate"], true),
                        .either_face = is_on(given["promoted"], false),
                        .both_colours = is_on(given["both_colours"], false)};
      if (!given["in"].present() && is_pawn(kind)) {
        const Squares& zone = rules.promotion.zone.any() ? rules.promotion.zone : zone_[side];
        rules.dropping.squares -= regions_.first_rank()[side] | zone;
      }
      variant_.hands.minds_colours |= rules.dropping.both_colours;
      if (rules.dropping.either_face && rules.promotion.face == no_kind) {
        faults_.add(given["promoted"], cat("it does not promote to a face '+", pieces_[kind].letter,
                                           "' that could be dropped"));
        return;
      }
    }
  }

  const Value absent_;
  const Value& options_;
  const Regions& regions_;
  Variant& variant_;
  const PieceSet& pieces_;
  Faults& faults_;
  std::vector<const Value*> entries_;  // by Kind
  Region zone_;
  Region drop_squares_;
  KindsBySide promotions_;
};

}  // namespace

void read_conducts(const Value& options, const Regions& regions, const Placement& placement,
                   Variant& variant, Faults& faults) {
  ConductReader(options, regions, variant, faults).read(placement);
}

}  // namespace parlor::chess
