// The keys of variants.ini, their defaults, and how a section changes them.
#include "import/fairy_rules.hpp"

#include <parlor/text.hpp>

namespace parlor::chess {
namespace {

// Each is `key=default`. A key that ends in a colon has one value for each side.
constexpr std::string_view plain_keys =
    "maxRank=8 maxFile=8 startFen= chess960=false piecePromotionOnCapture=false "
    "mandatoryPawnPromotion=true mandatoryPiecePromotion=false pieceDemotion=false "
    "blastOnCapture=false doubleStep=true castling=true castlingDroppedPiece=false "
    "castlingKingsideFile=g castlingQueensideFile=c castlingKingFile=e castlingRank=1 "
    "oppositeCastling=false checking=true dropChecks=true mustCapture=false mustDrop=false "
    "pieceDrops=false dropLoop=false capturesToHand=false firstRankPawnDrops=false "
    "promotionZonePawnDrops=false dropOppositeColoredBishop=false dropPromoted=false "
    "dropNoDoubledCount=1 immobilityIllegal=false gating=false seirawanGating=false "
    "wallingRule=none makpongRule=false flyingGeneral=false soldierPromotionRank=1 nMoveRule=50 "
    "nFoldRule=3 nFoldValue=draw nFoldValueAbsolute=false perpetualCheckIllegal=false "
    "chasingRule=none stalemateValue=draw stalematePieceCount=false checkmateValue=loss "
    "shogiPawnDropMateIllegal=false extinctionValue=none extinctionClaim=false "
    "extinctionPseudoRoyal=false dupleCheck=false extinctionPieceCount=0 "
    "extinctionOpponentPieceCount=0 flagPieceCount=1 flagPieceBlockedWin=false flagMove=false "
    "flagPieceSafe=false checkCounting=false materialCounting=none countingRule=none "
    "promotionRegionWhite=*8 promotionRegionBlack=*1 doubleStepRegionWhite=*2 "
    "doubleStepRegionBlack=*7 tripleStepRegion:=- enPassantRegion:=** dropRegion:=** "
    "wallingRegion:=** flagRegion:=- pass:=false passOnStalemate:=false";

constexpr std::string_view type_keys =
    "promotionPawnTypes:=pawn promotionPieceTypes:=queen,rook,bishop,knight enPassantTypes:=pawn "
    "nMoveRuleTypes:=pawn mainPromotionPawnType:=pawn castlingKingPiece:=king "
    "castlingRookPieces:=rook flagPiece:=* blastImmuneTypes= mutuallyImmuneTypes= "
    "petrifyOnCaptureTypes= dropNoDoubled= extinctionPieceTypes=";

// Rules that Parlor lacks, with the value that turns each off.
constexpr std::string_view foreign_keys =
    "twoBoards=false sittuyinPromotion=false sittuyinRookDrop=false petrifyBlastPieces=false "
    "mustDropType=* enclosingDrop=none enclosingDropStart=- flipEnclosedPieces=none "
    "freeDrops=false wallOrMove=false cambodianMoves=false diagonalLines=- "
    "moveRepetitionIllegal=false shatarMateRule=false bikjangRule=false connectN=0 connectNxN=0 "
    "collinearN=0 connectRegion1:=- connectRegion2:=- adjudicateFullBoard=false castlingWins=- "
    "janggiElephant=-";

// They concern a display, an evaluation, or only a rule that is refused anyway.
constexpr std::string_view idle_keys =
    "variantTemplate pieceToCharTable pocketSize nnueAlias pieceValueMg pieceValueEg endgameEval "
    "connectHorizontal connectVertical connectDiagonal connectValue connectPieceTypes "
    "castlingRookKingsideFile castlingRookQueensideFile";

constexpr std::string_view mobility_key = "mobilityRegion";

std::map<std::string, std::string> defaults_in(std::string_view list) {
  std::map<std::string, std::string> all;
  for (const std::string_view entry : words(list)) {
    std::string_view key = entry.substr(0, entry.find('='));
    const std::string_view value = entry.substr(key.size() + 1);
    if (!key.ends_with(':')) {
      all[std::string(key)] = value;
      continue;
    }
    key.remove_suffix(1);
    for (const Side side : {white, black}) all[FairyRules::sided(key, side)] = value;
  }
  return all;
}

bool is_type(std::string_view key) {
  if (key.starts_with(custom_type))
    return parse_integer(key.substr(custom_type.size())).has_value();
  return std::ranges::find(fairy_types(), key, &FairyType::key) != fairy_types().end();
}

// The keys that one written key stands for.
std::vector<std::string> meanings_of(const std::string& key, const auto& is_known) {
  if (key == "whiteFlag" || key == "blackFlag")
    return {key[0] == 'w' ? "flagRegionWhite" : "flagRegionBlack"};
  if (key == "whiteDropRegion" || key == "blackDropRegion")
    return {key[0] == 'w' ? "dropRegionWhite" : "dropRegionBlack"};
  if (is_known(key)) return {key};
  const std::vector<std::string> stems =
      key == "pawnTypes" ? std::vector<std::string>{"promotionPawnTypes", "enPassantTypes",
                                                    "nMoveRuleTypes", "mainPromotionPawnType"}
                         : std::vector{key};
  std::vector<std::string> all;
  for (const std::string& stem : stems) {
    for (const Side side : {white, black}) all.push_back(FairyRules::sided(stem, side));
  }
  return is_known(all.front()) ? all : std::vector<std::string>{};
}

[[noreturn]] void refuse_key(const IniKey& key, std::string_view reason) {
  throw Refusal("line ", key.line, ": ", key.name, ": ", reason);
}

}  // namespace

FairyRules::FairyRules() : texts_(defaults_in(plain_keys)) {
  for (const auto& [key, list] : defaults_in(type_keys)) {
    Types& types = types_[key];
    for (const std::string_view type : split(list, ',')) types.emplace_back(type);
  }
  // Without pieces there is nothing to promote to.
  for (const Side side : {white, black}) types_[sided("promotionPieceTypes", side)] = {};
  texts_["startFen"] = cat(orthodox_board, " w KQkq - 0 1");
}

void FairyRules::apply(const IniSection& section) {
  section_line_ = section.line;
  static const auto foreign = defaults_in(foreign_keys);
  const auto is_known = [&](const std::string& name) {
    return texts_.contains(name) || types_.contains(name) || foreign.contains(name) ||
           name.starts_with(cat(mobility_key, "White")) ||
           name.starts_with(cat(mobility_key, "Black"));
  };
  // Pieces come first, since other keys name them. A key for one side beats that for both.
  std::vector<IniKey> keys = section.keys;
  std::ranges::stable_sort(keys, {}, [&](const IniKey& key) {
    return is_type(key.name) ? 0 : key.name == "pawnTypes" ? 1 : is_known(key.name) ? 3 : 2;
  });
  for (const IniKey& key : keys) {
    if (is_type(key.name)) {
      define(key);
    } else if (key.name == "promotedPieceType" || key.name == "promotionLimit") {
      assign_pairs(key);
    } else if (!contains(words(idle_keys), std::string_view(key.name))) {
      const std::vector<std::string> names = meanings_of(key.name, is_known);
      if (names.empty()) refuse_key(key, "Fairy-Stockfish has no such key");
      for (const std::string& name : names) {
        if (!foreign.contains(name)) {
          assign(key, name);
        } else if (foreign.at(name) != key.value) {
          refuse_key(key, "Parlor does not have this rule");
        }
      }
    }
  }
}

void FairyRules::define(const IniKey& key) {
  const auto remove = [this](const std::string& type) {
    pieces.erase(type);
    for (const Side side : {white, black})
      std::erase(types_[sided("promotionPieceTypes", side)], type);
  };
  lines_[key.name] = key.line;
  if (key.value == "-") return remove(key.name);
  const bool has_betza = key.value.size() > 1 && key.value[1] == ':';
  if (key.value.empty() || !is_letter(key.value[0]) || (key.value.size() > 1 && !has_betza)) {
    refuse_key(key, "a piece is a letter, or a letter with its moves, as in a:BN");
  }
  FairyPiece piece{.letter = lower(key.value[0])};
  const auto known = std::ranges::find(fairy_types(), key.name, &FairyType::key);
  if (known != fairy_types().end()) piece.betza = known->betza;
  if (has_betza && (known == fairy_types().end() || key.name == "king"))
    piece.betza = key.value.substr(2);
  try {
    piece.movement = fairy_movement(piece.betza);
  } catch (const Refusal& refusal) {
    refuse_key(key, refusal.what());
  }
  const auto rival = std::ranges::find(pieces, piece.letter,
                                       [](const auto& entry) { return entry.second.letter; });
  if (rival != pieces.end()) remove(std::string(rival->first));
  pieces[key.name] = piece;
}

void FairyRules::assign(const IniKey& key, const std::string& name) {
  lines_[name] = key.line;
  if (!types_.contains(name)) {
    const std::string& before = texts_[name];
    if ((before == "true" || before == "false") && key.value != "true" && key.value != "false") {
      refuse_key(key, "it is true or false");
    }
    texts_[name] = key.value;
    return;
  }
  Types& types = types_[name] = {};
  for (const char letter : key.value) {
    if (letter == '-' || is_space(letter)) continue;
    types.push_back(letter == '*' ? any_type : type_with(letter, key));
  }
}

void FairyRules::assign_pairs(const IniKey& key) {
  lines_[key.name] = key.line;
  for (const std::string_view pair : words(key.value)) {
    if (pair.size() < 3 || pair[1] != ':')
      refuse_key(key, "it is a row of pairs, such as p:g or q:1");
    const std::string type = type_with(pair[0], key);
    if (key.name == "promotedPieceType") {
      promoted[type] = pair[2] == '-' ? "" : type_with(pair[2], key);
    } else if (const auto limit = parse_integer(pair.substr(2))) {
      limits[type] = std::min(*limit, max_squares - 2);
    } else {
      refuse_key(key, cat("'", pair.substr(2), "' is not a number"));
    }
  }
}

std::string FairyRules::type_with(char letter, const IniKey& key) const {
  for (const auto& [type, piece] : pieces) {
    if (piece.letter == lower(letter)) return type;
  }
  refuse_key(key, cat("no piece has the letter ", letter));
}

void FairyRules::refuse(std::string_view key, std::string_view reason) const {
  const auto line = lines_.find(std::string(key));
  refuse_key({std::string(key), "", line == lines_.end() ? section_line_ : line->second}, reason);
}

const std::string& FairyRules::text(const std::string& key) const {
  static const std::string unset;
  const auto found = texts_.find(key);
  return found == texts_.end() ? unset : found->second;
}

int FairyRules::number(const std::string& key, int largest) const {
  const auto value = parse_integer(text(key));
  if (!value || *value < 0 || *value > largest)
    refuse(key, cat("it is a number from 0 to ", largest));
  return *value;
}

int FairyRules::file(const std::string& key) const {
  const std::string& value = text(key);
  return value.size() == 1 && is_letter(value[0]) ? lower(value[0]) - 'a'
                                                  : std::max(1, number(key, max_board_side)) - 1;
}

Squares FairyRules::squares(const std::string& key, const Grid& grid) const {
  Squares found;
  for (const std::string_view word : words(text(key))) {
    if (word == "-") continue;
    const std::string_view rank = word.substr(1);
    if ((word[0] != '*' && !is_letter(word[0])) || (rank != "*" && !parse_integer(rank))) {
      refuse(key, cat("'", word, "' is not a square, a file such as a*, or a rank such as *8"));
    }
    for (const int square : grid.squares()) {
      if ((word[0] == '*' || lower(word[0]) == file_letter(grid.file(square))) &&
          (rank == "*" || parse_integer(rank) == grid.rank(square) + 1)) {
        found.add(square);
      }
    }
  }
  return found;
}

FairyRules::Types FairyRules::types(const std::string& key) const {
  Types present = types_.at(key);
  std::erase_if(
      present, [&](const std::string& type) { return type != any_type && !pieces.contains(type); });
  return present;
}

}  // namespace parlor::chess
