// A section may build on a variant that is compiled into Fairy-Stockfish. Parlor ships those as
// files, so their flat keys are worked out from the rules of the file.
#include "import/fairy_rules.hpp"
#include "text/fen.hpp"

namespace parlor::chess {

class Recovery {
 public:
  Recovery(const Variant& variant, FairyRules& rules)
      : variant_(variant),
        rules_(rules),
        in_play_(kinds_in_play(variant)),
        types_(variant.pieces.limit()) {}

  void run() {
    for (const char* key : {"promotionPawnTypes", "enPassantTypes", "nMoveRuleTypes"}) {
      for (const Side side : {white, black}) list(key, side) = {"pawn"};
    }
    for (const Kind kind : variant_.pieces.kinds()) name_type(kind);
    for (const Kind kind : variant_.pieces.kinds()) {
      if (types_[kind].empty()) continue;
      recover_traits(kind);
      for (const Side side : {white, black}) {
        recover_promotion(kind, side);
        recover_dropping(kind, side);
      }
    }
    recover_turns();
    recover_castling();
    set("nMoveRule", 0);
    set("nFoldRule", 0);
    for (const Ending& ending : variant_.endings) recover_ending(ending);
  }

 private:
  void set(const std::string& key, std::string value) { rules_.texts_[key] = std::move(value); }
  void set(const std::string& key, int number) { set(key, cat(number)); }
  void flag(const std::string& key, bool on) { set(key, on ? "true" : "false"); }
  FairyRules::Types& list(const char* key, Side side) {
    return rules_.types_[FairyRules::sided(key, side)];
  }

  FairyRules::Types types_of(const std::vector<Kind>& kinds) const {
    FairyRules::Types types;
    for (const Kind kind : kinds) types.push_back(types_[kind]);
    return kinds.empty() ? FairyRules::Types{FairyRules::any_type} : types;
  }

  // A whole rank stays whole on a wider board, and the whole board on any.
  void set_region(const std::string& key, const Squares& squares) {
    const Grid& grid = variant_.grid;
    std::string text = "-";
    for (int rank = 0; rank < grid.height(); ++rank) {
      Squares row;
      for (int file = 0; file < grid.width(); ++file) row.add(grid.square({file, rank}));
      if (((row & variant_.squares) - squares).empty()) {
        text += cat(" *", rank + 1);
        continue;
      }
      for (const int square : row& squares) text += ' ' + grid.name(square);
    }
    set(key, squares == variant_.squares ? "**" : text);
  }

  // Kings that explode or turn to stone are commoners there, which only pretend to be royal.
  bool is_true_king(Kind kind) const {
    return kind == king && variant_[piece_of(white, kind)].royal_up_to == always_royal &&
           !variant_.captures_explode && !variant_.has_petrifiers;
  }

  void name_type(Kind kind) {
    const PieceType& type = variant_.pieces[kind];
    const Conduct& conduct = variant_[piece_of(white, kind)];
    if (!contains(in_play_, kind) && (kind == king || type.turned)) return;
    if (type.like != no_kind) {
      types_[kind] = types_[type.like];
      return;
    }
    const auto is_local = [&](const Stride& stride) {
      return !stride.step.first && stride.origins != variant_.squares;
    };
    const auto local = std::ranges::find_if(conduct.strides, is_local);
    Movement movement = without_en_passant(type.movement);
    if (local != conduct.strides.end()) {
      movement = betza("fsW");
      set("soldierPromotionRank", variant_.grid.rank(local->origins.first()) + 1);
    }
    const auto known = std::ranges::find_if(fairy_types(), [&](const FairyType& candidate) {
      return fairy_movement(candidate.betza) == movement;
    });
    const bool is_known = known != fairy_types().end();
    std::string& name = types_[kind];
    name = is_true_king(kind) ? "king"
           : is_known         ? std::string(known->key)
                              : cat(custom_type, ++customs_);
    if (type.turned && rules_.pieces.contains(name)) return;
    rules_.pieces[name] = {type.turned ? '\0' : type.letter,
                           is_known ? std::string(known->betza) : "", movement};
  }

  void recover_traits(Kind kind) {
    if (variant_.pieces[kind].like != no_kind) return;
    const std::string& type = types_[kind];
    const Conduct& conduct = variant_[piece_of(white, kind)];
    if (conduct.limit > 0) rules_.limits[type] = conduct.limit;
    if (conduct.survives_always) rules_.types_["blastImmuneTypes"].push_back(type);
    if (conduct.spares_own_kind) rules_.types_["mutuallyImmuneTypes"].push_back(type);
    if (conduct.petrifies) rules_.types_["petrifyOnCaptureTypes"].push_back(type);
    if (conduct.may_be_royal() && !is_true_king(kind)) {
      constexpr int any_number = 64;
      rules_.types_["extinctionPieceTypes"].push_back(type);
      set("extinctionValue", "loss");
      flag("extinctionPseudoRoyal", true);
      flag("dupleCheck", conduct.royal_together);
      set("extinctionPieceCount",
          conduct.is_sole_king ? 0 : std::min(conduct.royal_up_to - 1, any_number));
    }
    for (const Side side : {white, black}) {
      const Conduct& own = variant_[piece_of(side, kind)];
      if (own.takes_en_passant && own.has_first_moves) list("enPassantTypes", side).push_back(type);
      if (own.resets_quiet_moves) list("nMoveRuleTypes", side).push_back(type);
      if (own.room == variant_.squares) continue;
      set_region(FairyRules::sided("mobilityRegion", side) + capitalised(type), own.room);
    }
    if (type == "pawn") flag("doubleStep", conduct.has_first_moves);
  }

  void recover_promotion(Kind kind, Side side) {
    const Promotion& promotion = variant_[piece_of(side, kind)].promotion;
    if (promotion.back != no_kind || promotion.zone.empty() || !contains(in_play_, kind)) return;
    set_region(FairyRules::sided("promotionRegion", side), promotion.zone);
    if (!promotion.choices.empty()) {
      list("promotionPawnTypes", side).push_back(types_[kind]);
      list("promotionPieceTypes", side) = types_of(promotion.choices);
      flag("mandatoryPawnPromotion", promotion.forced);
    }
    if (promotion.face == no_kind) return;
    rules_.promoted[types_[kind]] = types_[promotion.face];
    if (!promotion.choices.empty()) return;
    flag("mandatoryPiecePromotion", promotion.forced);
    flag("piecePromotionOnCapture", promotion.on_capture);
    flag("pieceDemotion", variant_[piece_of(side, promotion.face)].promotion.back != no_kind);
  }

  void recover_dropping(Kind kind, Side side) {
    const Conduct& conduct = variant_[piece_of(side, kind)];
    const Dropping& dropping = conduct.dropping;
    if (dropping.per_file > 0) {
      rules_.types_["dropNoDoubled"] = {types_[kind]};
      set("dropNoDoubledCount", dropping.per_file);
    }
    if (!dropping.may_mate) flag("shogiPawnDropMateIllegal", true);
    if (dropping.either_face) flag("dropPromoted", true);
    if (dropping.both_colours) flag("dropOppositeColoredBishop", true);
    if (kind == queen) set_region(FairyRules::sided("dropRegion", side), dropping.squares);
    if (types_[kind] == "pawn" && side == white) {
      flag("firstRankPawnDrops", dropping.squares.has(variant_.squares.first()));
    }
  }

  void recover_turns() {
    const Hands& hands = variant_.hands;
    set("maxFile", variant_.grid.width());
    set("maxRank", variant_.grid.height());
    set("startFen", write_fen(variant_, variant_.start, false));
    flag("pieceDrops", hands.drops);
    flag("capturesToHand", hands.captures != Hands::Captures::none);
    flag("dropLoop", hands.captures == Hands::Captures::kept);
    flag("mustDrop", hands.must_drop);
    flag("dropChecks", hands.may_check);
    flag("gating", hands.gating);
    flag("seirawanGating", hands.gating);
    flag("mustCapture", variant_.captures_forced);
    flag("blastOnCapture", variant_.captures_explode);
    flag("checking", !variant_.checks_forbidden);
    flag("flyingGeneral", variant_.facing_forbidden);
    flag("makpongRule", variant_.fleeing_forbidden);
    flag("immobilityIllegal", variant_.stranding_forbidden);
    constexpr std::array wallings{"none", "static", "duck", "arrow", "past"};
    set("wallingRule", wallings.at(static_cast<int>(variant_.walling)));
    constexpr std::array odds{"whitedrawodds", "blackdrawodds", "none"};
    set("materialCounting", odds.at(static_cast<int>(variant_.draws_go_to)));
    for (const Side side : {white, black}) {
      const auto key = [side](const char* stem) { return FairyRules::sided(stem, side); };
      if (variant_.double_steps[side].any())
        set_region(key("doubleStepRegion"), variant_.double_steps[side]);
      if (variant_.walling != Walling::none)
        set_region(key("wallingRegion"), variant_.wall_squares[side]);
      set_region(key("enPassantRegion"), variant_.en_passant[side]);
      flag(key("pass"), variant_.passing == Passing::always);
      flag(key("passOnStalemate"), variant_.passing == Passing::when_stuck);
    }
  }

  void recover_castling() {
    const Castling& castling = variant_.castling;
    flag("castling", castling.allowed);
    flag("chess960", castling.chess960);
    flag("oppositeCastling", castling.opposite);
    flag("castlingDroppedPiece", castling.dropped_on.has_value());
    for (const Side side : {white, black}) {
      list("castlingKingPiece", side) = types_of(castling.kings);
      list("castlingRookPieces", side) = types_of(castling.rooks);
    }
    if (variant_.start.castlers.empty()) return;
    const int from = variant_.start.castling_kings[white];
    set("castlingQueensideFile", variant_.grid.file(variant_.castle_target(from, from - 1)) + 1);
    set("castlingKingsideFile", variant_.grid.file(variant_.castle_target(from, from + 1)) + 1);
  }

  static const char* value_of(Outcome outcome) {
    return outcome == Outcome::win ? "win" : outcome == Outcome::lose ? "loss" : "draw";
  }

  void recover_repetition(const Ending& ending) {
    set("nFoldRule", ending.number);
    flag("nFoldValueAbsolute", ending.award != Award::subject);
    // It is told for the side to move, or else for White.
    const bool wins = ending.award == Award::white || ending.outcome == Outcome::lose;
    set("nFoldValue", ending.outcome == Outcome::draw ? "draw" : wins ? "win" : "loss");
  }

  void recover_goal(const Ending& ending) {
    for (const Side side : {white, black}) {
      list("flagPiece", side) = types_of(ending.kinds);
      set_region(FairyRules::sided("flagRegion", side), ending.region[side]);
    }
    set("flagPieceCount", ending.number);
    flag("flagMove", ending.reply || ending.hold);
    flag("flagPieceSafe", ending.safe);
    flag("flagPieceBlockedWin", ending.blocked);
  }

  void recover_ending(const Ending& ending) {
    rules_.ending_names[ending.condition] = ending.name;
    switch (ending.condition) {
      case Condition::left:
        set("extinctionValue", value_of(ending.outcome));
        rules_.types_["extinctionPieceTypes"] = types_of(ending.kinds);
        set("extinctionPieceCount", ending.number);
        set("extinctionOpponentPieceCount", ending.against);
        return flag("extinctionClaim", ending.reply);
      case Condition::reach:
        return recover_goal(ending);
      case Condition::checks:
        return flag("checkCounting", true);
      case Condition::mate:
        return set("checkmateValue", value_of(ending.outcome));
      case Condition::no_move:
        set("stalemateValue",
            value_of(ending.award == Award::more_pieces ? Outcome::lose : ending.outcome));
        return flag("stalematePieceCount", ending.award != Award::subject);
      case Condition::perpetual_check:
        return flag("perpetualCheckIllegal", true);
      case Condition::perpetual_chase:
        return set("chasingRule", "axf");
      case Condition::repeats:
        return recover_repetition(ending);
      case Condition::quiet_moves:
        return set("nMoveRule", ending.number);
      case Condition::counting:
        return set("countingRule", ending.number > 0 ? "makruk" : "asean");
      default:
        return;
    }
  }

  const Variant& variant_;
  FairyRules& rules_;
  std::vector<Kind> in_play_;
  std::vector<std::string> types_;  // by Kind; empty for one that it would not have
  int customs_ = 0;
};

FairyRules::FairyRules(const Variant& variant) : FairyRules() { Recovery(variant, *this).run(); }

}  // namespace parlor::chess
