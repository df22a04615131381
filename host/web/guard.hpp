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
  Guard(Address address, std::string token)
      : address_(std::move(address)), token_(std::move(token)) {}

  // With the token.
  std::string url() const;

  // Both take the values of headers, and throw an HttpRefusal.
  void check_source(std::string_view host, const std::optional<std::string>& origin) const;
  void check_token(std::string_view authorization) const;

  // A token stands in addresses, so it ends with its server. The key goes on to the next one, and a
  // tab holds it only in memory. Either is given for the other.
  std::string key_for(std::string_view authorization) const;
  std::string token_for(std::string_view authorization) const;

  // Shows that this server has the key, without telling it. A tab that has lost its server asks for
  // this first, so that it never sends the key to another program that has taken the port.
  std::string proof(std::string_view challenge) const;

 private:
  Address address_;
  std::string token_;
};

}  // namespace parlor::host
