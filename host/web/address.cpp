#include "web/address.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "os/writing.hpp"

namespace parlor::host {
namespace {

constexpr int address_format = 1;
constexpr std::size_t key_length = 32;

// The folder is for the user alone, even in a data folder that others may read.
fs::path address_file(const fs::path& data_folder) { return data_folder / "server/address.json"; }

bool is_private(const fs::path& folder) {
  return (fs::status(folder).permissions() & ~fs::perms::owner_all & fs::perms::all) ==
         fs::perms::none;
}

}  // namespace

std::optional<Address> last_address(const fs::path& data_folder) try {
  const fs::path file = address_file(data_folder);
  const Json json = parse_json(read_text(file, limits::mebibyte));
  require_format(json, address_format);
  const Address address{json.at("port"), json.at("key")};
  const bool is_sound = address.port > 0 && address.port <= UINT16_MAX &&
                        address.key.size() == key_length && is_identifier(address.key);
  return is_sound && is_private(file.parent_path()) ? std::optional(address) : std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;
}

void keep_address(const Address& address, const fs::path& data_folder) try {
  const fs::path file = address_file(data_folder);
  make_own_folders(file.parent_path());
  fs::permissions(file.parent_path(), fs::perms::owner_all);
  const Json json{{"format", address_format}, {"port", address.port}, {"key", address.key}};
  write_file(file, json_text(json) + '\n', with_consent);
} catch (const std::exception& failure) {
  log::debug(cat("the server's address is not kept: ", failure.what()));
}

}  // namespace parlor::host
