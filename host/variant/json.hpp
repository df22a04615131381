// JSON: reading and writing it safely, and values, options and variants in it.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "variant/listing.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

// Keys keep their order, so equal input gives equal bytes that people can read.
using Json = nlohmann::ordered_json;

// Refuses text that is no JSON, nests too deeply or has huge objects, with the place.
Json parse_json(std::string_view text);

// On one line unless `indent` is given. Bytes that are no UTF-8 are replaced.
std::string json_text(const Json& json, int indent = -1);

// What nlohmann-json says of a failure, without its error number.
std::string json_complaint(const std::exception& failure);

Json to_json(const Value& value);
Value value_from(const Json& json);

// "#rrggbb".
std::string colour_text(Colour colour);

Json to_json(const Option& option);

// What `list --json` prints.
std::string listing_json_text(const Listing& listing);

// What `describe --json` prints. It shows no secret.
Json description_json(const Variant& variant);

// All that it takes to build the variant again, secrets too, and back.
Json to_json(const Variant& variant);
Draft draft_from(const Json& json);

}  // namespace parlor::host
