#include "terminal/chooser.hpp"

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/layout.hpp"
#include "base/text.hpp"
#include "session/board_text.hpp"
#include "terminal/move_text.hpp"

namespace parlor::host {
namespace {

bool is_number(std::string_view text) { return parse_integer<unsigned>(text).has_value(); }

bool can_show(std::string_view glyph) {
  return !glyph.empty() && (display_width(glyph) > 1 ? has_wide_glyphs() : use_unicode());
}

const Token* token_of(const View& view, const Pick& pick) {
  const auto found = std::find_if(view.tokens.begin(), view.tokens.end(),
                                  [&](const Token& token) { return token.id == pick.name; });
  return pick.kind == Pick::Kind::token && found != view.tokens.end() ? &*found : nullptr;
}

}  // namespace

Chooser::Chooser(SnapshotPtr snapshot)
    : snapshot_(std::move(snapshot)),
      viewer_(snapshot_->viewer(snapshot_->session().actor().seat)),
      view_(snapshot_->session().view(viewer_)),
      names_(typed_names(snapshot_->session())) {
  std::ranges::stable_sort(names_, {}, [](const std::string& name) {
    return parse_integer<unsigned>(name).value_or(UINT32_MAX);  // 2 before 10
  });
  list_offers();
  while (has_menu() && offers_.size() == 1 && !offers_.front().move) {
    made_.push_back(offers_.front().pick);
    ++forced_;
    list_offers();
  }
}

void Chooser::list_offers() {
  offers_.clear();
  for (const Way& way : view_.ways) {
    if (way.picks.size() <= made_.size() ||
        !std::equal(made_.begin(), made_.end(), way.picks.begin())) {
      continue;
    }
    const Pick& pick = way.picks[made_.size()];
    if (std::any_of(offers_.begin(), offers_.end(),
                    [&](const Offer& o) { return o.pick == pick; })) {
      continue;
    }
    offers_.push_back({pick, label_of(pick), number_of(pick)});
    if (way.picks.size() == made_.size() + 1) offers_.back().move = way.move;
  }
  // A die or a token that bears a number is chosen by it: "1) token 2" would invite a slip.
  std::set<std::string> numbers;
  for (const Offer& offer : offers_) numbers.insert(offer.key);
  if (numbers.size() == offers_.size() && !numbers.contains("")) return;
  for (int number = 1; Offer & offer : offers_) offer.key = cat(number++);
}

std::string Chooser::label_of(const Pick& pick) const {
  const Token* token = token_of(view_, pick);
  if (token != nullptr && token->look == Look::card && !is_face_down(*token))
    return std::string(glyph_or(token->glyph, token->letter));
  if (token != nullptr) return token->label.empty() ? pick.name : token->label;
  const bool has_glyph = pick.kind == Pick::Kind::choice && can_show(pick.glyph);
  return has_glyph ? cat(pick.glyph, ' ', pick.name) : pick.name;
}

// In small letters.
std::vector<std::string> Chooser::spellings_of(const Pick& pick) const {
  std::vector<std::string> spellings{lower(pick.name)};
  const Token* token = token_of(view_, pick);
  if (token != nullptr && is_piece(*token)) {
    spellings.insert(spellings.end(), {lower(token->label), lower(token->letter), token->glyph});
    std::erase(spellings, "");
  }
  return spellings;
}

// Dozens of numbers would hide the board, and a site has a shorter name.
bool Chooser::is_numbered() const {
  constexpr std::size_t most_numbered_sites = 28;
  return has_menu() && site_names().size() <= most_numbered_sites;
}

std::vector<std::string> Chooser::site_names() const {
  std::vector<std::string> names;
  for (const Offer& offer : offers_) {
    if (offer.pick.kind == Pick::Kind::site && !made_.empty()) names.push_back(offer.pick.name);
  }
  return names;
}

bool Chooser::is_site(std::string_view text) const {
  return !text.empty() && std::ranges::count(view_.sites, lower(text),
                                             [](const Site& site) { return lower(site.name); }) > 0;
}

std::string Chooser::number_of(const Pick& pick) const {
  const Token* token = token_of(view_, pick);
  const std::string& borne = token != nullptr ? token->letter : pick.name;
  return is_number(borne) ? borne : "";
}

bool Chooser::has_menu() const {
  if (!made_.empty()) return true;
  // A card has a short name, and a number beside it would read as its rank.
  const auto is_named = [&](const Offer& offer) {
    const Token* token = token_of(view_, offer.pick);
    return offer.pick.kind == Pick::Kind::site || (token != nullptr && token->look == Look::card);
  };
  return std::ranges::none_of(names_, is_number) && std::ranges::none_of(offers_, is_named);
}

std::optional<Chooser::Offer> Chooser::find(std::string_view text) const {
  if (text.empty() && !offers_.empty() && (is_numbered() || offers_.size() == 1))
    return offers_.front();
  for (const Offer& offer : offers_) {
    if (is_numbered() && offer.key == text) return offer;
  }
  for (const Offer& offer : offers_) {
    if (std::ranges::count(spellings_of(offer.pick), lower(text)) > 0) return offer;
  }
  return std::nullopt;
}

std::optional<Chooser::Offer> Chooser::take_all_but_last(std::string_view text) {
  Chooser trial = *this;
  for (std::string rest = lower(text); !rest.empty();) {
    // The longest, since "a1" begins "a10".
    std::optional<Offer> next;
    std::size_t length = 0;
    for (const Offer& offer : trial.offers_) {
      for (const std::string& spelling : trial.spellings_of(offer.pick)) {
        if (!rest.starts_with(spelling) || spelling.size() <= length) continue;
        next = offer;
        length = spelling.size();
      }
    }
    if (!next) break;
    const std::size_t end = rest.find_first_not_of(" ,@-", length);
    // "Nf3" means a knight on the board, and must not drop the one in hand.
    if (next->pick.kind == Pick::Kind::token && end == length) break;
    rest.erase(0, end);
    if (rest.empty()) {
      *this = std::move(trial);
      return next;
    }
    if (trial.take(*next)) break;
  }
  return std::nullopt;
}

std::optional<Move> Chooser::take(const Offer& offer) {
  if (offer.move) return offer.move;
  made_.push_back(offer.pick);
  list_offers();
  return std::nullopt;
}

// What a move would do. In a game with secrets, that could give one away.
std::string Chooser::outlook(Move move) const {
  const Session& session = snapshot_->session();
  std::vector<std::string> said;
  if (session.rules().outline().secrets) return {};
  for (const Event& event : session.rules().events(session.state(), move, viewer_)) {
    if (!event.words.empty()) said.push_back(event.words);
  }
  return join(said, ". ");
}

std::string Chooser::question() const {
  if (made_.empty()) return "Choose:";
  std::vector<std::string> labels;
  labels.reserve(made_.size());
  for (const Pick& pick : made_) labels.push_back(label_of(pick));
  const Pick& next = offers_.front().pick;
  const auto is_on_board = [](const Pick& pick) { return pick.kind != Pick::Kind::choice; };
  // After a piece and its target, a bare list of sites would not say what they are for.
  const bool puts_something =
      next.kind == Pick::Kind::site &&
      (!next.glyph.empty() || std::ranges::count_if(made_, is_on_board) >= 2);
  return cat("With ", join(labels, ", "),
             !puts_something        ? ""
             : can_show(next.glyph) ? cat(", put ", next.glyph, " on")
                                    : ", then a place",
             ':');
}

std::vector<std::string> Chooser::menu_lines(std::size_t width, std::size_t rows) const {
  std::vector<std::string> lines{question()};
  const bool one_a_line = offers_.size() < rows;
  for (const Offer& offer : offers_) {
    const std::string item = cat("  ", bold(offer.key + ')'), ' ', offer.label);
    const std::size_t used = visible_width(item);
    if (one_a_line && offer.move && offer.pick.kind != Pick::Kind::site) {
      const std::string detail =
          used + 8 < width ? clipped(outlook(*offer.move), width - used - 2) : "";
      lines.push_back(detail.empty() ? item : cat(item, "  ", faint(detail)));
    } else if (visible_width(lines.back()) + used > width) {
      lines.push_back(item);
    } else {
      lines.back() += item;
    }
  }
  return lines;
}

std::vector<std::string> Chooser::lines(std::size_t width, std::size_t rows) const {
  constexpr std::size_t tallest_menu = 6;
  if (is_numbered()) return menu_lines(width, std::max(rows, tallest_menu));
  if (has_menu()) {
    std::vector<std::string> items{question()};
    for (const Offer& offer : offers_) items.push_back(offer.label);
    std::vector<std::string> lines;
    flow(lines, items, " ", width);
    if (lines.size() - 1 <= rows) return lines;
    return {cat(question(), " one of ", offers_.size(), ", such as ",
                offers_[offers_.size() / 2].label, ". Tab lists them.")};
  }
  const std::string text = wrap("Moves: " + join(names_, " "), width);
  const std::vector<std::string_view> all = lines_of(text);
  if (all.size() <= rows) return {all.begin(), all.end()};
  return {cat(names_.size(), " moves, such as ", names_[names_.size() / 2],
              ". `moves` lists them, and Tab completes one.")};
}

Emphasis Chooser::emphasis() const {
  Emphasis emphasis{.picks = made_};
  for (const Pick& pick : made_) {
    if (pick.kind == Pick::Kind::site) emphasis.sites[pick.name] = Highlight::picked;
  }
  for (const Offer& offer : offers_) {
    if (offer.pick.kind == Pick::Kind::site && (offer.move || !made_.empty())) {
      emphasis.targets.push_back(offer.pick.name);
    }
  }
  return emphasis;
}

}  // namespace parlor::host
