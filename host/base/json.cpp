#include "base/json.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

// An ordered object finds its keys one by one, so a huge one would take quadratic time.
constexpr std::size_t most_keys = 1000;
// Each value takes far more memory than its text.
constexpr std::size_t most_values = 400'000;

// Hears the parser out before any tree is built.
class LimitCheck : public Json::json_sax_t {
 public:
  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& /*name*/) override {
    if (++keys_.back() <= most_keys) return true;
    throw Error(Code::too_large, "a JSON object with more than the limit of ", most_keys, " keys");
  }

  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const Json::exception& failure) override {
    throw Error(Code::bad_argument, "not JSON: ", json_complaint(failure));
  }

 private:
  bool count() {
    if (++values_ <= most_values) return true;
    throw Error(Code::too_large, "JSON with more than the limit of ", most_values, " values");
  }

  bool open() {
    keys_.push_back(0);
    if (keys_.size() < 2 * limits::nesting) return count();
    throw Error(Code::too_large, "JSON nested deeper than the limit of ", 2 * limits::nesting);
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::size_t> keys_;  // of each object that is open
  std::size_t values_ = 0;
};

}  // namespace

std::string json_complaint(const std::exception& failure) {
  constexpr std::size_t longest = 200;
  std::string_view said = failure.what();
  if (said.starts_with("[json")) said.remove_prefix(said.find("] ") + 2);
  return printable(said.substr(0, std::min(said.find(';'), longest)));
}

Json parse_json(std::string_view text) {
  LimitCheck check;
  Json::sax_parse(text, &check);
  return Json::parse(text);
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
