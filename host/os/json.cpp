#include "os/json.hpp"

#include <nlohmann/json.hpp>

#include "os/error.hpp"
#include "os/limits.hpp"
#include "os/text.hpp"

namespace parlor::host {
namespace {

// An ordered object finds its keys one by one, so a huge one would take quadratic time.
constexpr std::size_t most_keys = 1000;
// Each value takes far more memory than its text.
constexpr std::size_t most_values = 400'000;

// Looks at the punctuation alone, before any tree is built.
void check_limits(std::string_view text) {
  std::vector<std::size_t> keys{0};
  std::size_t values = 0;
  bool in_text = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (in_text && c == '\\') ++i;
    if (c == '"') in_text = !in_text;
    if (in_text) continue;
    if (c == '[' || c == '{') keys.push_back(0);
    if ((c == ']' || c == '}') && keys.size() > 1) keys.pop_back();
    if (keys.size() > 2 * limits::nesting) {
      throw Error(Code::too_large, "JSON nested deeper than the limit of ", 2 * limits::nesting);
    }
    if (c == ':' && ++keys.back() > most_keys) {
      throw Error(Code::too_large, "a JSON object with more than the limit of ", most_keys,
                  " keys");
    }
    if ((c == ',' || c == '[' || c == '{') && ++values > most_values) {
      throw Error(Code::too_large, "JSON with more than the limit of ", most_values, " values");
    }
  }
}

}  // namespace

std::string json_complaint(const std::exception& failure) {
  constexpr std::size_t longest = 200;
  std::string_view said = failure.what();
  if (said.starts_with("[json")) said.remove_prefix(said.find("] ") + 2);
  return printable(said.substr(0, std::min(said.find(';'), longest)));
}

Json parse_json(std::string_view text) {
  check_limits(text);
  try {
    return Json::parse(text);
  } catch (const Json::exception& failure) {
    throw Error(Code::bad_argument, "not JSON: ", json_complaint(failure));
  }
}

std::string json_text(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void require_format(const Json& stored, int format) {
  if (stored.at("format") == format) return;
  throw Error(Code::unsupported, "its format is ", quote(json_text(stored["format"])),
              ", and this Parlor reads format ", format);
}

}  // namespace parlor::host
