#include "session/saving.hpp"

#include "base/limits.hpp"
#include "os/writing.hpp"
#include "session/game_file.hpp"

namespace parlor::host {

void save_record(const Record& record, const fs::path& file, const Library& library,
                 Replacing replacing) {
  const auto write = [&](const std::string& text, const Loss& loss) {
    write_file(file, text, replacing == Replacing::anyway ? with_consent : loss);
  };
  if (is_game_file(file, record.session.variant().module())) {
    const GameFileWriter writer(record, file, library);
    write(writer.text(), [&](const std::string& old) { return writer.lost_from(old); });
  } else {
    const std::string text = record_text(record);
    write(text, [&](const std::string& old) { return lost_to_record(old, text); });
  }
}

Loaded load_record(const fs::path& file, const Library& library, const Import& import) {
  return parse_saved(read_bytes(file, limits::record), file, library, import);
}

Loaded parse_saved(std::string bytes, const fs::path& file, const Library& library,
                   const Import& import) {
  // A comment in braces may open another format, but no quoted key follows it there.
  const std::string_view start = trim(std::string_view(bytes).substr(
      bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  const bool is_json = lower(file.extension().string()) == ".json" ||
                       (start.starts_with('{') && trim(start.substr(1)).starts_with('"'));
  if (is_json) require_utf8(bytes, file.string());
  try {
    if (start.empty()) throw Error(Code::bad_argument, "the file is empty");
    if (!is_json) return parse_game_file(bytes, file, library, import);
    if (import.number != 1) throw Error(Code::bad_argument, "the file holds 1 game");
    return {parse_record(bytes, library), 1, std::move(bytes)};
  } catch (const Error& error) {
    throw Error(error.code(), file.string(), ": ", error.what());
  }
}

}  // namespace parlor::host
