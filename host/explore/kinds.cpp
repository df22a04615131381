#include "explore/kinds.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "parlor/cards.hpp"

namespace parlor::host {
namespace {

constexpr std::string_view blank = "_";

bool is_sign(char c) {
  return c == ',' || c == ';' || c == ':' || c == '.' || c == '(' || c == ')';
}

// A word without the signs around it, and without "'s".
std::string_view core_of(std::string_view word) {
  while (!word.empty() && is_sign(word.front())) word.remove_prefix(1);
  while (!word.empty() && is_sign(word.back())) word.remove_suffix(1);
  if (word.ends_with("'s")) word.remove_suffix(2);
  return word;
}

// A number, a square, a letter or a sign.
bool is_no_word(std::string_view core) {
  const auto are_letters = [](char one, char next) {
    return (is_letter(one) && is_letter(next)) || (one & 0x80) != 0;
  };
  return std::ranges::any_of(core, is_digit) ||
         std::ranges::adjacent_find(core, are_letters) == core.end();
}

// The signs that a user typed must not make kinds of their own.
std::string blanked(std::string_view word, bool is_last) {
  const bool keeps_sign =
      word.ends_with(')') || (!is_last && (word.ends_with(',') || word.ends_with(';')));
  return cat(word.starts_with('(') ? "(" : "", blank, word.ends_with("'s") ? "'s" : "",
             keeps_sign ? word.substr(word.size() - 1) : "");
}

bool is_echo(std::string_view core, std::string_view typed) {
  for (std::size_t at = 0; (at = typed.find(core, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + core.size();
    if ((at == 0 || !is_letter(typed[at - 1])) && (end == typed.size() || !is_letter(typed[end])))
      return true;
  }
  return false;
}

// What stands in quotes may hold spaces.
std::string without_quotations(std::string_view sentence) {
  std::string text;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    const char c = sentence[at];
    const bool opens = (c == '\'' || c == '"') && (at == 0 || sentence[at - 1] == ' ');
    const std::size_t end = opens ? sentence.find(c, at + 1) : std::string_view::npos;
    text += end == std::string_view::npos ? c : blank[0];
    if (end != std::string_view::npos) at = end;
  }
  return text;
}

// Of "_, _ or _", and of "the _ on _, the _ on _", only the first item stays.
std::string with_short_lists(const std::vector<std::string>& words) {
  std::string text;
  std::string item;
  std::string joint;
  const auto end_item = [&] {
    if (item.empty()) return;
    if (joint.empty() || item.find(blank) == std::string::npos || !text.ends_with(item))
      text += joint + item;
    item.clear();
  };
  for (const std::string& word : words) {
    if (word == "and" || word == "or") {
      end_item();
      joint = cat(' ', word, ' ');
      continue;
    }
    const bool ends = word.ends_with(',');
    const std::string_view bare = std::string_view(word).substr(0, word.size() - (ends ? 1 : 0));
    if (item.ends_with(blank) && bare.starts_with(blank)) {
      item += bare.substr(1);
    } else {
      item += cat(item.empty() ? "" : " ", bare);
    }
    if (!ends) continue;
    end_item();
    joint = ", ";
  }
  end_item();
  return text;
}

std::string without(const std::vector<std::string>& names, std::string sentence, int& count) {
  for (const std::string& name : names) {
    for (std::size_t at = 0; (at = sentence.find(name, at)) != std::string::npos; ++at) {
      if ((at > 0 && is_letter(sentence[at - 1])) || is_letter(sentence[at + name.size()]))
        continue;
      sentence.replace(at, name.size(), blank);
      ++count;
    }
  }
  return sentence;
}

}  // namespace

Kinds::Kinds(const VariantPtr& variant) {
  const Session start(variant, 0);
  const View view = start.view(start.rules().referee());
  for (const Seat& seat : start.rules().outline().seats) names_.insert(lower(seat.name));
  for (const Site& site : view.sites) names_.insert(lower(site.name));
  std::set<std::string> labels;
  std::set<std::string> faces;
  for (const Token& token : view.tokens) {
    if (token.look == Look::card) {
      faces.insert({token.label, token.glyph, token.letter});
    } else if (token.look != Look::block && !token.label.empty() &&
               std::ranges::none_of(token.label, is_digit))
      labels.insert(token.label);
  }
  pieces_.assign(labels.rbegin(), labels.rend());  // a name comes before those that it starts with
  if (faces.empty()) return;
  // Most of a pack may lie in the stock.
  for (const cards::Card card : cards::pack)
    faces.insert({cards::label_of(card), cards::face_of(card), cards::name_of(card)});
  faces.erase("");
  cards_.assign(faces.rbegin(), faces.rend());
}

std::string Kinds::without_cards(std::string sentence) const {
  int count = 0;
  return without(cards_, std::move(sentence), count);
}

std::string Kinds::without_names(std::string_view sentence, std::string_view echo) const {
  const std::string plain = without_quotations(sentence);
  std::vector<std::string> kept;
  bool follows_number = false;
  const std::vector<std::string_view> all = words(plain);
  for (std::size_t at = 0; at < all.size(); ++at) {
    const std::string_view word = all[at];
    const std::string_view core = core_of(word);
    const std::string_view next = at + 1 < all.size() ? all[at + 1] : "";
    const bool is_article = lower(word) == "a" && !next.empty() && next != "is" && next != "to";
    std::string text(word);
    if (!is_article && (is_no_word(core) || is_echo(core, echo) || names_.contains(lower(core)))) {
      text = blanked(word, next.empty());
    } else if (follows_number && core.size() > 3 && core.ends_with('s') && !core.ends_with("ss")) {
      text.erase(word.find(core) + core.size() - 1, 1);
    }
    if (text.starts_with(blank) && !kept.empty() && lower(kept.back()) == "an")
      kept.back().pop_back();
    follows_number = parse_integer(word).has_value();
    kept.push_back(std::move(text));
  }
  return with_short_lists(kept);
}

std::string Kinds::of(std::string_view sentence, std::string_view echo) const {
  int pieces = 0;
  return without_names(without(pieces_, without_cards(std::string(sentence)), pieces), echo);
}

const std::string& Kinds::of_event(const std::string& sentence) {
  constexpr std::size_t most_remembered = 100'000;
  if (events_.size() > most_remembered) events_.clear();
  const auto [entry, is_new] = events_.try_emplace(sentence);
  if (!is_new) return entry->second;
  int pieces = 0;
  const std::string special = without_cards(sentence);
  const std::string general = without(pieces_, special, pieces);
  return entry->second = without_names(pieces == 1 ? special : general, {});
}

}  // namespace parlor::host
