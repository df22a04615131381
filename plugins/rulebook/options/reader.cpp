#include "options/reader.hpp"

#include <algorithm>
#include <parlor/spelling.hpp>

namespace rulebook {

using namespace parlor;

std::vector<const Value*> each_of(const Value& value) {
  std::vector<const Value*> all;
  if (value.present() && value.kind() != Value::Kind::list) return {&value};
  for (const Value& item : value.items()) all.push_back(&item);
  return all;
}

Names keys_of(const Value& map) {
  Names keys;
  for (const Value& item : map.items()) keys.push_back(item.key());
  return keys;
}

void Reader::fault(const Value& where, const std::string& message, int offset) {
  constexpr std::size_t most_faults = 100;
  if (told_.size() < most_faults && told_.insert(cat(where.path(), ' ', message)).second)
    faults_.add(where, offset, message);
}

void Reader::unknown(const Value& where, std::string_view name, std::string_view noun,
                     const Names& known) {
  constexpr std::size_t longest_quoted = 40;
  const std::string nearest = nearest_spelling(name, known);
  fault(where, cat('\'', name.substr(0, longest_quoted), "' is no ", noun,
                   !nearest.empty() ? cat("; did you mean '", nearest, "'?")
                   : known.empty()  ? "; this rule book has none"
                                    : "; write " + listed(known)));
}

bool Reader::may_read(const Value& part, int cost) {
  constexpr int most_parts = 20'000;
  if (parts_read_ > most_parts) return false;
  parts_read_ += cost;
  if (parts_read_ > most_parts)
    fault(part,
          cat("the regions and directions of all seats, written out, have more than the limit of ",
              most_parts, " parts"));
  return parts_read_ <= most_parts;
}

std::optional<int> Reader::sum(const Value& value, std::string_view text) {
  const Value& parameters = options["parameters"];
  long total = 0;
  int sign = 1;
  text = trim(text);
  if (text.starts_with('-')) text.remove_prefix(1), sign = -1;
  for (;;) {
    const std::size_t end = std::min(text.find_first_of("+-"), text.size());
    const std::string_view term = trim(text.substr(0, end));
    const Value& parameter = parameters[term];
    if (const auto plain = parse_integer(term); plain && *plain <= Range::endless) {
      total += static_cast<long>(sign) * *plain;
    } else if (parameter.present()) {
      used_parameters.emplace(term);
      total +=
          sign *
          (parameter.kind() == Value::Kind::map ? parameter["value"] : parameter).wide_integer();
    } else if (value.kind() == Value::Kind::list) {
      fault(value, "expected one number or range here, not a list");
      return std::nullopt;
    } else if (term.empty() || !is_letter(term[0])) {
      fault(value, cat("expected a number, a parameter or a sum such as size - 1, not '",
                       value.text().substr(0, 40), '\''));
      return std::nullopt;
    } else {
      unknown(value, term, "parameter", keys_of(parameters));
      return std::nullopt;
    }
    if (end == text.size())
      return static_cast<int>(std::clamp<long>(total, -Range::endless, Range::endless));
    sign = text[end] == '-' ? -1 : 1;
    text.remove_prefix(end + 1);
  }
}

int Reader::number(const Value& value, int least, int most) {
  const bool is_plain = value.kind() == Value::Kind::integer;
  const std::optional<int> found = is_plain ? value.integer() : sum(value, value.text());
  if (found && *found >= least && *found <= most) return *found;
  if (found) {
    fault(value, cat("expected a number from ", least, " to ", most, ", but ",
                     is_plain ? "this" : value.text().substr(0, 40), " is ", *found));
  }
  return least;
}

Range Reader::range(const Value& value, Plain plain, int least, int most) {
  const std::string_view text = trim(value.text());
  const std::size_t to = text.find(" to ");
  const std::size_t dash = text.find('-');
  std::optional<int> first;
  std::optional<int> last = Range::endless;
  if (text == "any") {
    first = least;
  } else if (text.ends_with('+')) {
    first = sum(value, text.substr(0, text.size() - 1));
  } else if (to != text.npos) {
    first = sum(value, text.substr(0, to));
    last = sum(value, text.substr(to + 4));
  } else if (dash != text.npos && parse_integer(trim(text.substr(0, dash))) &&
             parse_integer(trim(text.substr(dash + 1)))) {
    first = sum(value, text.substr(0, dash));
    last = sum(value, text.substr(dash + 1));
  } else if (dash != text.npos && parse_integer(text.substr(0, dash))) {
    fault(value, cat("for a range write ", text.substr(0, dash), " to ", text.substr(dash + 1, 40),
                     ", and for a difference put spaces around the -"));
  } else {
    const int one = number(value, least, most);
    return {plain == Plain::at_most ? 0 : one, plain == Plain::at_least ? Range::endless : one};
  }
  if (!first || !last) return {least, least};
  if (*first >= least && *first <= *last && *first <= most &&
      (*last <= most || *last == Range::endless))
    return {*first, *last};
  fault(value,
        cat("expected a range within ", least, " to ", most, ", with the smaller number first"));
  return {least, least};
}

int Reader::find(const Value& value, std::string_view noun, const Names& known) {
  const auto found = std::ranges::find(known, trim(value.text()));
  if (found != known.end()) return static_cast<int>(found - known.begin());
  unknown(value, value.text(), noun, known);
  return -1;
}

Mask Reader::find_all(const Value& value, std::string_view noun, const Names& known) {
  Mask all = 0;
  for (const Value* item : each_of(value)) {
    if (const int index = find(*item, noun, known); index >= 0) all |= bit(index);
  }
  return all;
}

Mask Reader::seats_in(const Value& value) {
  book.tells_seats_apart = book.tells_seats_apart || value.present();
  return value.present() ? find_all(value, "seat", seat_names()) : bit(book.seat_count) - 1;
}

const Value* Reader::one_key_of(const Value& record, const Names& keys, std::string_view noun) {
  const Value* found = nullptr;
  for (const std::string& key : keys) {
    if (!record[key].present()) continue;
    if (found != nullptr)
      fault(record[key], cat(noun, " has only one of ", found->key(), " and ", key));
    if (found == nullptr) found = &record[key];
  }
  if (found == nullptr) fault(record, cat(noun, " needs one of ", listed(keys)));
  return found;
}

Names Reader::seat_names() const {
  Names names;
  for (const Seat& each : book.seats) names.push_back(each.name);
  return names;
}

Names Reader::piece_names() const {
  Names names;
  for (const Piece& piece : book.pieces) names.push_back(piece.name);
  return names;
}

}  // namespace rulebook
