// Who may talk to the server. Any web page can send requests to a loopback port, and any user of
// the machine can; only the one who was given the address has its token.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "web/address.hpp"

namespace parlor::host {

class Guard {
 public:
  explicit Guard(Address address) : address_(std::move(address)) {}

  // With the token.
  std::string url() const;

  // Both take the values of headers, and throw an HttpRefusal.
  void check_source(std::string_view host, const std::optional<std::string>& origin) const;
  void check_token(std::string_view authorization) const;

  // Shows that this server has the token, without telling it. A tab that has lost its server asks
  // for this first, so that it never sends the token to another program that has taken the port.
  std::string proof(std::string_view challenge) const;

 private:
  Address address_;
};

}  // namespace parlor::host
