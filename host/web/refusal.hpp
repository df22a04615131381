// A refusal that HTTP has a status for and the text protocol has no code for.
#pragma once

#include <stdexcept>

#include "parlor/text.hpp"

namespace parlor::host {

class HttpRefusal : public std::runtime_error {
 public:
  struct Kind {
    int status;
    const char* code;
  };

  static constexpr Kind unauthorized{401, "unauthorized"};
  static constexpr Kind forbidden{403, "forbidden"};

  static constexpr Kind stale{409, "stale"};
  static constexpr Kind exists{409, "exists"};
  static constexpr Kind needs_length{411, "bad-argument"};

  template <class... Parts>
  explicit HttpRefusal(Kind kind, const Parts&... message)
      : std::runtime_error(cat(message...)), kind_(kind) {}

  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

}  // namespace parlor::host
