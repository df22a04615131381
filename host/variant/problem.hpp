// What is wrong with a variant, and where.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace parlor::host {

// Lines and columns count from 1. A place without a file is an option that was set directly.
struct Place {
  std::shared_ptr<const std::string> file{};
  int line = 0;
  int column = 0;
};

struct Problem {
  Place place{};
  std::string path{};  // to the value at fault, as in "pieces/c/betza"; it may be empty
  std::string message{};

  // "FILE:LINE:COLUMN: pieces.c.betza: message"
  std::string text() const;
};

using Problems = std::vector<Problem>;

// Its `what` has one problem a line, in the order of the files.
class VariantError : public Error {
 public:
  explicit VariantError(Problems problems, Code code = Code::bad_option);

  const Problems& problems() const { return *problems_; }

 private:
  std::shared_ptr<const Problems> problems_;
};

}  // namespace parlor::host
