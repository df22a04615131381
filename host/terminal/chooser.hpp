// Makes a move pick by pick: which die, then which token; which piece, then where to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "table/snapshot.hpp"
#include "terminal/drawing/board.hpp"

namespace parlor::host {

class Chooser {
 public:
  struct Offer {
    Pick pick;
    std::string label;
    std::string key{};           // what to type for it
    std::optional<Move> move{};  // if it is a move's last pick
  };

  // For the seat that is to move.
  explicit Chooser(SnapshotPtr snapshot);

  // Whether the next pick is offered as a numbered choice. Sites are simply named instead, and
  // moves that are numbers themselves would be mistaken for keys.
  bool has_menu() const;
  bool has_begun() const { return made_.size() > forced_; }

  // The offer of that key or name; a piece in a hand also goes by its letter. No text at all takes
  // the first of a menu, or the only one.
  std::optional<Offer> find(std::string_view text) const;
  // Returns the move once it is whole.
  std::optional<Move> take(const Offer& offer);

  // Takes the picks whose names the text strings together, as "e2e4" does, if it is nothing else.
  // Returns the last of them, which is still to be taken.
  std::optional<Offer> take_all_but_last(std::string_view text);
  // Whether the text names a site.
  bool is_site(std::string_view text) const;
  // The names of the sites on offer, once a move is begun.
  std::vector<std::string> site_names() const;

  // The choice on offer, or else the moves in at most `rows` lines.
  std::vector<std::string> lines(std::size_t width, std::size_t rows) const;
  Emphasis emphasis() const;

 private:
  void list_offers();
  bool is_numbered() const;
  std::vector<std::string> spellings_of(const Pick& pick) const;
  std::string question() const;
  std::string label_of(const Pick& pick) const;
  std::string number_of(const Pick& pick) const;
  std::string outlook(Move move) const;
  std::vector<std::string> menu_lines(std::size_t width, std::size_t rows) const;

  SnapshotPtr snapshot_;
  Viewer viewer_;
  View view_;
  std::vector<std::string> names_;  // of all moves
  std::vector<Pick> made_;
  std::size_t forced_ = 0;  // how many of those had no alternative
  std::vector<Offer> offers_;
};

}  // namespace parlor::host
