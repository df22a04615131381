// Values, options and variants as JSON.
#pragma once

#include <string>

#include "base/json.hpp"
#include "variant/listing.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

Json to_json(const Value& value);
Value value_from(const Json& json);

// "#rrggbb".
std::string colour_text(Colour colour);

Json to_json(const Option& option);
Json seats_json(const std::vector<Seat>& seats);

// What `list --json` prints.
std::string listing_json_text(const Listing& listing);

// What `describe --json` prints. It shows no secret.
Json description_json(const Variant& variant);

// All that it takes to build the variant again, secrets too, and back.
Json to_json(const Variant& variant);
Draft draft_from(const Json& json);

}  // namespace parlor::host
