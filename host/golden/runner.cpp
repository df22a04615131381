#include "golden/runner.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "golden/difference.hpp"

namespace parlor::host {
namespace {

using Verdict = GoldenResult::Verdict;

std::string place_of(const fs::path& file, int line) {
  return printable(cat(file.lexically_normal().string(), ':', line));
}

std::string cause_of(const Pin& pin, const Mismatch& mismatch) {
  const std::string request = cat('`', printable(shortened(mismatch.expected.request, 60)), '`');
  if (mismatch.expected.request.empty()) return cat(pin.holds, " differs");
  return cat(request, mismatch.is_new_refusal()         ? " is now refused"
                      : mismatch.expected.reply.empty() ? " has no reply written"
                                                        : " answers differently");
}

}  // namespace

Trial::Trial(const GoldenCase& golden, const GoldenSettings& settings)
    : settings_(settings), result_{.name = printable(golden.file.lexically_normal().string())} {
  const Clock::time_point start = Clock::now();
  try {
    found_ = compare_case(golden, settings);
    result_.place = place_of(golden.file, found_.broken_line);
    judge();
  } catch (const Error& error) {
    result_.verdict = Verdict::broken;
    result_.place = place_of(golden.file, 1);
    std::string_view message = error.what();
    // It may name its line itself.
    if (const std::string own = golden.file.string() + ':';
        message.starts_with(own) && is_digit(message[own.size()])) {
      result_.place = printable(message.substr(0, message.find(": ", own.size())));
      message.remove_prefix(message.find(": ", own.size()) + 2);
    }
    result_.kind = result_.cause = printable(join(lines_of(message), "; "));
  }
  result_.seconds = std::chrono::duration<double>(Clock::now() - start).count();
}

void Trial::judge() {
  result_.verdict = !found_.breakage.empty() ? Verdict::broken
                    : found_.pins.empty()    ? Verdict::passed
                                             : Verdict::failed;
  if (result_.verdict == Verdict::failed) {
    result_.has_new_refusals =
        std::ranges::any_of(found_.pins[0].mismatches, &Mismatch::is_new_refusal);
    if (settings_.update && !result_.has_new_refusals) {
      accept();
      result_.verdict = Verdict::updated;
      result_.place = printable(found_.pins[0].file.string());
    }
  }
  if (!result_.is_bad()) return;
  if (result_.verdict == Verdict::broken) {
    result_.cause = printable(found_.breakage);
    result_.kind = result_.cause.substr(0, result_.cause.find(", and never"));
  } else {
    describe_mismatches();
  }
  if (settings_.update) result_.cause += " (the file was left alone)";
  const std::string errors = found_.isolation.portable(found_.errors);
  for (const std::string_view line : lines_of(errors))
    result_.details += cat("stderr: ", printable(line), '\n');
}

// What follows from the first difference is mostly noise. An update must still name each refusal.
void Trial::describe_mismatches() {
  long long others = 0;
  for (const Pin& pin : found_.pins) {
    for (const Mismatch& mismatch : pin.mismatches) {
      const auto& [request, line, reply] = mismatch.expected;
      const std::string heading = cat(place_of(pin.file, line), ": ", cause_of(pin, mismatch));
      if (result_.cause.empty()) {
        result_.place = place_of(pin.file, line);
        result_.cause = cause_of(pin, mismatch);
        result_.kind = cat(pin.holds, ' ', kind_of_difference(request, reply, mismatch.actual));
        result_.details = shown_difference(request, reply, mismatch.actual);
      } else if (settings_.shows_all || &mismatch == pin.mismatches.data()) {
        result_.details += cat(heading, '\n', shown_difference(request, reply, mismatch.actual));
      } else if (settings_.update && mismatch.is_new_refusal()) {
        result_.details +=
            cat(heading, ": ", printable(shortened(mismatch.actual[0].substr(2), 80)), '\n');
      } else {
        ++others;
      }
    }
  }
  if (others > 0)
    result_.details += cat("  and ", counted(others, "more difference"), " in this case\n");
}

std::string Trial::board() const {
  if (result_.verdict != Verdict::failed || found_.exchanges.empty()) return {};
  const Exchange& first = found_.pins[0].mismatches[0].expected;
  if (name_of_request(first.request) == "board") return {};
  std::string input;
  for (const Exchange& exchange : found_.exchanges) {
    if (exchange.line < first.line && name_of_request(exchange.request) != "save")
      input += exchange.request + '\n';
  }
  const std::vector<Lines> replies =
      replies_in(found_.isolation.run({"pipe"}, input + "board\n", settings_.time_limit).output);
  if (replies.empty() || replies.back().size() < 2 || name_of_request(first.request) == "new")
    return {};
  std::string text = cat("  the board before line ", first.line, ":\n");
  for (const std::string& line : std::span(replies.back()).subspan(1))
    text += cat("    ", printable(unescaped(line)), '\n');
  return text;
}

void Trial::accept() const {
  for (const Pin& pin : found_.pins) pin.update();
}

}  // namespace parlor::host
