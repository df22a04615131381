// The port and the key of the last server, kept so that its tabs go on with the next one.
#pragma once

#include <optional>
#include <string>

#include "os/files.hpp"

namespace parlor::host {

struct Address {
  int port = 0;
  std::string key{};
};

// Neither fails: without the file, the next server only has another address.
std::optional<Address> last_address(const fs::path& data_folder);
void keep_address(const Address& address, const fs::path& data_folder);

}  // namespace parlor::host
