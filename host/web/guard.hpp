// Who may talk to the server. Any web page can send requests to a loopback port, and any user of
// the machine can; only the one who was given the address has its token.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor::host {

class Guard {
 public:
  explicit Guard(int port);

  // With the token.
  std::string url() const;

  // Both take the values of headers, and throw an HttpRefusal.
  void check_source(std::string_view host, const std::optional<std::string>& origin) const;
  void check_token(std::string_view authorization) const;

 private:
  int port_;
  std::string token_;
};

}  // namespace parlor::host
