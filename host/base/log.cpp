#include "base/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::host::log {
namespace {

// Not spdlog's default logger, which writes to stdout.
spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("parlor", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("parlor: %l: %v");
    made.set_level(spdlog::level::warn);
    return made;
  }();
  return instance;
}

void write(spdlog::level::level_enum level, std::string_view message) {
  if (logger().should_log(level)) logger().log(level, spdlog::string_view_t(printable(message)));
}

}  // namespace

void set_level(std::string_view name) {
  const auto level = spdlog::level::from_str(lower(name));
  if (level == spdlog::level::off && lower(name) != "off") {
    throw Error(Code::bad_argument, quote(name),
                " is no log level; use trace, debug, info, warn, error or off");
  }
  logger().set_level(level);
}

void debug(std::string_view message) { write(spdlog::level::debug, message); }
void warn(std::string_view message) { write(spdlog::level::warn, message); }

}  // namespace parlor::host::log
