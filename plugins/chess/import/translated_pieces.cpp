// The pieces, their promotions and their drops. Where Fairy-Stockfish has a rule by a piece's type,
// Parlor has it by the letters p and k, so those letters may need it turned off.
#include "editing/spelling.hpp"
#include "import/translation.hpp"
#include "options/declarations.hpp"

namespace parlor::chess {

class PieceTranslation {
 public:
  explicit PieceTranslation(Translation& whole)
      : whole_(whole),
        rules_(whole.rules_),
        options_(whole.options_),
        zone_(whole.region("promotionRegion")) {}

  void run() {
    for (const auto& [type, piece] : rules_.pieces) {
      if (piece.letter != 0) add_piece(type, piece);
    }
    if (std::ranges::none_of(rules_.pieces,
                             [](const auto& entry) { return entry.second.letter == 'k'; })) {
      pieces_.set("k", map_of({{"royal", "none"}}));
    }
    if (regions_.present()) options_.set("regions", regions_);
    if (pieces_.present()) options_.set("pieces", pieces_);
    const Value whites = choices(white);
    const Value blacks = choices(black);
    if (any_chooses_)
      options_.set("promotions",
                   whites == blacks ? whites : map_of({{"white", whites}, {"black", blacks}}));
    if (any_promotes_) options_.set("promotion_zone", whole_.spelt(zone_));
    if (any_first_moves_ && has_pawn_without_them_) {
      rules_.refuse("doubleStep",
                    "Parlor cannot keep it from pawns alone, while other pieces have first moves");
    }
    options_.set("double_step",
                 any_first_moves_ ? whole_.spelt(whole_.region("doubleStepRegion")) : Value(false));
    const Region en_passant = whole_.region("enPassantRegion");
    if (any_first_moves_ && en_passant != everywhere())
      options_.set("en_passant", whole_.spelt(en_passant));
  }

 private:
  Region everywhere() const { return {whole_.squares_, whole_.squares_}; }
  Value choices(Side side) const {
    return whole_.keys(rules_.types(FairyRules::sided("promotionPieceTypes", side)));
  }

  // Whether a type is in a set that each side has, going by the sides that can own it.
  bool is_among(const char* key, const std::string& type) const {
    const auto has = [&](Side side) { return rules_.has(FairyRules::sided(key, side), type); };
    if (has(white) != has(black) && whole_.may_own(type, white) && whole_.may_own(type, black)) {
      rules_.refuse(FairyRules::sided(key, black),
                    "in Parlor a piece has this rule for both sides or neither");
    }
    return has(whole_.may_own(type, white) ? white : black);
  }

  static void set_unless(Value& entry, const char* key, bool value, bool usual) {
    if (value != usual) entry.set(key, value);
  }

  Value with_moves(Value entry, const std::string& type, const FairyPiece& piece) {
    const Movement& movement = piece.movement;
    any_first_moves_ |= std::ranges::any_of(movement.steps(), &Step::first);
    if (movement.steps().empty()) return entry.set("immobile", true);
    if (type == "soldier" && rules_.number("soldierPromotionRank") > 1) {
      Region beyond;
      for (int rank = rules_.number("soldierPromotionRank") - 1; rank < max_board_side; ++rank) {
        beyond = {beyond[white] | whole_.ranks(rank)[white],
                  beyond[black] | whole_.ranks(rank)[black]};
      }
      regions_.set("over-the-river", whole_.spelt(beyond));
      return entry.set("betza", "fW").set("moves_in", map_of({{"over-the-river", "sW"}}));
    }
    Movement ours;
    Flaws flaws;
    add_betza(ours, piece.betza, flaws);
    return flaws.empty() && ours == movement ? entry.set("betza", piece.betza)
                                             : spelled(entry, movement);
  }

  Value pawn_entry(char letter) {
    const bool doubles = rules_.is_set("doubleStep") &&
                         (whole_.may_own("pawn", white) || whole_.may_own("pawn", black));
    any_first_moves_ |= doubles;
    has_pawn_without_them_ |= !rules_.is_set("doubleStep") && letter == 'p';
    Value entry = Value::map();
    if (letter != 'p') entry.set("name", "pawn").set("betza", doubles ? "fmWfcFifmnD" : "fmWfcF");
    if (const Region triple = whole_.region("tripleStepRegion"); triple != Region{}) {
      regions_.set("triple-step", whole_.spelt(triple));
      entry.set("moves_in", map_of({{"triple-step", "ifmnH"}}));
    }
    return entry;
  }

  // Its moves and its name, unless its letter has them already.
  Value first_entry(const std::string& type, const FairyPiece& piece) {
    if (type == "pawn") return pawn_entry(piece.letter);
    constexpr std::string_view orthodox = "nbrqk";
    Value entry = Value::map();
    if (orthodox.find(piece.letter) != std::string_view::npos &&
        piece.movement == betza(cat(upper(piece.letter))))
      return entry;
    has_pawn_without_them_ |= piece.letter == 'p' && piece.movement == betza("fmWfcF");
    if (!name_of_type(type).empty()) entry.set("name", name_of_type(type));
    return with_moves(entry, type, piece);
  }

  Value royalty(const std::string& type) const {
    const bool is_king = type == "king";
    if (!is_king && !whole_.is_pseudo_royal(type)) return "none";
    const auto leads_here = [&](const auto& pair) {
      return !pair.second.empty() && (pair.first == type || pair.second == type);
    };
    const std::string held = whole_.start_.hands ? lower(whole_.start_.hands->text) : "";
    const bool is_alone = whole_.standing(type, white) == 1 && whole_.standing(type, black) == 1 &&
                          !rules_.has("promotionPieceTypesWhite", type) &&
                          !rules_.has("promotionPieceTypesBlack", type) &&
                          std::ranges::none_of(rules_.promoted, leads_here) &&
                          held.find(rules_.pieces.at(type).letter) == std::string::npos;
    if (is_alone) return "one";
    const int count = rules_.number("extinctionPieceCount");
    constexpr int any_number = 64;
    if (is_king || count >= any_number) return "each";
    if (!rules_.is_set("dupleCheck")) return count == 0 ? Value("last") : Value(count + 1);
    if (count > 0)
      rules_.refuse("dupleCheck", "Parlor has it only with an extinctionPieceCount of 0");
    return "together";
  }

  Region room(const std::string& type) const {
    Region found = everywhere();
    for (const Side side : {white, black}) {
      const std::string key = FairyRules::sided("mobilityRegion", side) + capitalised(type);
      const Squares squares = rules_.squares(key, whole_.start_.placement.grid);
      if (squares.any()) found[side] &= squares;
    }
    return found;
  }

  void add_traits(Value& entry, const std::string& type, char letter) const {
    if (room(type) != everywhere()) entry.set("stays_in", whole_.spelt(room(type)));
    if (const Value royal = royalty(type); royal != Value(letter == 'k' ? "one" : "none"))
      entry.set("royal", royal);
    if (rules_.limits.contains(type) && rules_.limits.at(type) > 0)
      entry.set("limit", rules_.limits.at(type));
    const bool is_pawn = type == "pawn";
    set_unless(entry, "resets_quiet_moves", is_pawn || is_among("nMoveRuleTypes", type),
               letter == 'p');
    set_unless(entry, "en_passant", is_pawn || is_among("enPassantTypes", type), letter == 'p');
    set_unless(entry, "petrifies", rules_.has("petrifyOnCaptureTypes", type), false);
    set_unless(entry, "spares_own_kind",
               type == "janggiCannon" || rules_.has("mutuallyImmuneTypes", type), false);
    if (!rules_.is_set("blastOnCapture")) return;
    const std::string survives = rules_.has("blastImmuneTypes", type) ? "all"
                                 : is_pawn                            ? "nearby"
                                                                      : "none";
    if (survives != (letter == 'p' ? "nearby" : "none")) entry.set("survives", survives);
  }

  std::string face_of(const std::string& type) const {
    const auto found = rules_.promoted.find(type);
    return found != rules_.promoted.end() && rules_.pieces.contains(found->second) ? found->second
                                                                                   : "";
  }

  bool chooses(const std::string& type) const {
    const auto has_choices = [&](Side side) {
      return whole_.may_own(type, side) && !choices(side).items().empty();
    };
    return (type == "pawn" || is_among("promotionPawnTypes", type)) &&
           (has_choices(white) || has_choices(black));
  }

  void add_promotion(Value& entry, const std::string& type, char letter) {
    const bool turns = !face_of(type).empty();
    const bool is_pawn = type == "pawn" || chooses(type);
    if (!turns && !chooses(type)) {
      const bool is_barred = type == "pawn" && rules_.is_set("mandatoryPawnPromotion") &&
                             zone_ != Region{} &&
                             (whole_.may_own(type, white) || whole_.may_own(type, black));
      // It must promote in the zone and has nothing to become, so it never gets there.
      if (is_barred) entry.set("promotes", map_of({{"to", Value::list()}}));
      any_promotes_ |= is_barred;
      if (letter == 'p' && !is_barred) entry.set("promotes", false);
      return;
    }
    any_promotes_ = true;
    any_chooses_ |= chooses(type);
    Value promotes;
    if (turns && chooses(type)) {
      const std::string face = cat('+', letter);
      promotes.set("to", map_of({{"white", choices(white).push(face)},
                                 {"black", choices(black).push(face)}}));
    }
    set_unless(promotes, "forced",
               rules_.is_set(is_pawn ? "mandatoryPawnPromotion" : "mandatoryPiecePromotion"),
               chooses(type));
    set_unless(promotes, "on_capture", turns && rules_.is_set("piecePromotionOnCapture"), false);
    set_unless(promotes, "and_back", turns && rules_.is_set("pieceDemotion"), false);
    if (promotes.present() || (!turns && letter != 'p'))
      entry.set("promotes", promotes.present() ? promotes : Value(true));
  }

  void add_dropping(Value& entry, const std::string& type, char letter) const {
    if (!rules_.is_set("pieceDrops")) return;
    const bool is_rationed = rules_.has("dropNoDoubled", type);
    if (is_rationed && rules_.number("dropNoDoubledCount") == 0) {
      entry.set("drop", false);
      return;
    }
    Value drop;
    if (is_rationed) drop.set("per_file", rules_.number("dropNoDoubledCount", max_board_side));
    set_unless(drop, "may_mate", type != "shogiPawn" || !rules_.is_set("shogiPawnDropMateIllegal"),
               true);
    set_unless(drop, "promoted", rules_.is_set("dropPromoted") && !face_of(type).empty(), false);
    set_unless(drop, "both_colours", type == "bishop" && rules_.is_set("dropOppositeColoredBishop"),
               false);
    const bool on_first_rank = type != "pawn" || rules_.is_set("firstRankPawnDrops");
    const bool in_zone = type != "pawn" || rules_.is_set("promotionZonePawnDrops");
    if (letter == 'p' && !on_first_rank && !in_zone && !drop.present()) return;
    Region squares = everywhere();
    for (const Side side : {white, black}) {
      if (!on_first_rank) squares[side] -= whole_.ranks(0)[side];
      if (!in_zone) squares[side] -= zone_[side];
    }
    if (squares != everywhere() || letter == 'p') drop.set("in", whole_.spelt(squares));
    if (drop.present()) entry.set("drop", drop);
  }

  Value face_entry(const std::string& type) {
    const FairyPiece& piece = rules_.pieces.at(type);
    if (type == "pawn" || chooses(type) || (!face_of(type).empty() && piece.letter != 0)) {
      rules_.refuse("promotedPieceType", "in Parlor a promoted piece does not promote again");
    }
    if (piece.letter != 0) return map_of({{"like", cat(piece.letter)}});
    return with_moves(map_of({{"name", name_of_type(type).empty() ? Value() : name_of_type(type)}}),
                      type, piece);
  }

  void add_piece(const std::string& type, const FairyPiece& piece) {
    Value entry = first_entry(type, piece);
    add_traits(entry, type, piece.letter);
    add_promotion(entry, type, piece.letter);
    add_dropping(entry, type, piece.letter);
    if (!entry.items().empty()) pieces_.set(cat(piece.letter), entry);
    if (!face_of(type).empty()) pieces_.set(cat('+', piece.letter), face_entry(face_of(type)));
  }

  Translation& whole_;
  const FairyRules& rules_;
  Value& options_;
  Region zone_;
  Value pieces_;
  Value regions_;
  bool any_chooses_ = false;
  bool any_promotes_ = false;
  bool any_first_moves_ = false;
  bool has_pawn_without_them_ = false;
};

void Translation::add_pieces() { PieceTranslation(*this).run(); }

}  // namespace parlor::chess
