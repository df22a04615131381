#include "session/who.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/files.hpp"

namespace parlor::host {
namespace {

constexpr std::array<std::string_view, 4> protocol_names{"uci", "uai", "ugi", "gtp"};

// Where the command ends: at the first comma outside double quotes.
std::size_t end_of_command(std::string_view text) {
  bool in_quotes = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ',' && !in_quotes) return i;
    if (text[i] == '"') in_quotes = !in_quotes;
    if (text[i] == '\\' && in_quotes) ++i;
  }
  return text.size();
}

Who::Settings settings_in(std::string_view text) {
  Who::Settings settings;
  if (text.empty()) return settings;
  for (bool has_more = true; has_more;) {
    // A value that begins with a quote may hold commas, as a file's name may.
    const std::size_t equals = text.substr(0, text.find(',')).find('=');
    const bool is_quoted = equals != text.npos && text.substr(equals + 1).starts_with('"');
    const std::string_view setting =
        text.substr(0, is_quoted ? end_of_command(text) : text.find(','));
    has_more = setting.size() < text.size();
    text.remove_prefix(setting.size() + (has_more ? 1 : 0));
    if (equals == std::string_view::npos)
      throw Error(Code::bad_argument, "write ", quote(trim(setting)), " as KEY=VALUE");
    const std::string_view key = trim(setting.substr(0, equals));
    if (std::ranges::any_of(settings,
                            [&](const auto& other) { return lower(other.first) == lower(key); }))
      throw Error(Code::bad_argument, quote(key), " is set twice");
    settings.emplace_back(key, trim(setting.substr(equals + 1)));
    if (settings.size() > limits::name)
      throw Error(Code::too_large, "more than the limit of ", limits::name, " settings");
  }
  return settings;
}

}  // namespace

std::optional<EngineProtocol> find_protocol(std::string_view name) {
  const auto* found = std::ranges::find(protocol_names, lower(name));
  if (found == protocol_names.end()) return std::nullopt;
  return static_cast<EngineProtocol>(found - protocol_names.begin());
}

std::string_view name_of(EngineProtocol protocol) {
  return protocol_names.at(static_cast<std::size_t>(protocol));
}

Who::Who(std::string_view text) : text_(text), method_(lower(text.substr(0, text.find(':')))) {
  const bool has_colon = method_.size() < text.size();
  std::string_view rest = has_colon ? text.substr(method_.size() + 1) : "";
  if (is_person()) {
    profile_ = trim(rest);
    if (has_colon && profile_.empty()) throw Error(Code::bad_argument, "a profile needs a name");
    return;
  }
  if (protocol()) {
    const std::size_t comma = end_of_command(rest);
    program_ = trim(rest.substr(0, comma));
    // A path with spaces needs no quotes as long as it has no arguments.
    command_ = is_file(program_) ? std::vector{program_} : split_arguments(program_);
    if (command_.empty())
      throw Error(Code::bad_argument, "name the engine's program, as in ", method_,
                  ":PROGRAM,ms=100");
    rest.remove_prefix(std::min(comma + 1, rest.size()));
  }
  settings_ = settings_in(rest);
}

Who Who::with(std::string_view key, std::string_view value) const {
  std::vector<std::string> parts;
  if (protocol()) parts.push_back(program_);
  for (const auto& [name, old] : settings_) {
    if (lower(name) != key) parts.push_back(cat(name, '=', old));
  }
  const std::string_view quotes = value.find(',') == value.npos ? "" : "\"";
  parts.push_back(cat(key, '=', quotes, value, quotes));
  return Who(cat(method_, ':', join(parts, ",")));
}

std::string Who::name() const {
  return printable(is_person()  ? profile_
                   : protocol() ? fs::path(command_.front()).filename().string()
                                : text_);
}

}  // namespace parlor::host
