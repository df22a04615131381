// A rule book that a test writes, open in the text protocol.
#pragma once

#include <gmock/gmock.h>

#include "support/pipe.hpp"
#include "support/program.hpp"
#include "variant/library.hpp"

namespace parlor::test {

class Book : public Pipe {
 public:
  // `rules` is what stands under that key, without its indent. It starts on line 3.
  explicit Book(std::string_view rules) {
    std::string text = "game: rulebook\nrules:\n";
    for (const std::string_view line : split(trim(rules), '\n')) text += cat("  ", line, '\n');
    file = sandbox_.write("book.yaml", text).string();
    opening = ask("new " + file + " chance=manual");
  }

  std::string moves() { return ok("moves"); }
  std::string status() { return ok("status"); }
  std::string position() { return ok("position"); }

  std::string file;
  std::string opening;  // the reply to `new`

 private:
  Sandbox sandbox_;
};

}  // namespace parlor::test
