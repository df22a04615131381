#include "golden/failures.hpp"

#include <fstream>

#include "base/log.hpp"
#include "base/text.hpp"
#include "golden/difference.hpp"
#include "os/console.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t most_causes_in_full = 5;
constexpr std::size_t most_examples = 5;

}  // namespace

bool FailureReport::add(const GoldenResult& result) {
  if (shows_all_) return true;
  const auto [entry, is_new] =
      by_kind_.emplace(result.kind, std::min(groups_.size(), most_causes_in_full));
  if (entry->second == groups_.size()) groups_.emplace_back();
  Group& group = groups_[entry->second];
  if (is_new && entry->second < most_causes_in_full) {
    group.first = result.name;
    return true;
  }
  ++group.others;
  if (group.examples.size() < most_examples)
    group.examples.push_back(cat(result.place, ": ", result.cause));
  return false;
}

std::string FailureReport::summary() const {
  std::string text;
  for (const auto& [first, examples, others] : groups_) {
    if (others == 0) continue;
    text += cat(counted(others, "more case"), others == 1 ? " fails " : " fail ",
                first.empty() ? "in other ways" : "in the same way as " + first, ":\n",
                join(examples, "\n"), '\n');
    if (others > std::ssize(examples))
      text += cat("  and ", others - std::ssize(examples), " more; --all shows every one\n");
    text += '\n';
  }
  return text;
}

std::string failure_text(const GoldenResult& result) {
  return cat(styled(result.place + ':', "1;31"), ' ', result.cause, '\n',
             coloured_difference(result.details));
}

fs::path LastFailures::mark_of(const GoldenCase& golden) const {
  const std::string path = fs::absolute(golden.file).lexically_normal();
  return folder_ / hexadecimal(std::hash<std::string>()(path), 16);
}

// A home that cannot be written to must not fail the tests.
void LastFailures::note(const GoldenCase& golden, bool has_failed) const {
  std::error_code ignored;
  if (!has_failed) {
    fs::remove(mark_of(golden), ignored);
    return;
  }
  try {
    make_own_folders(folder_);
    const std::ofstream mark(mark_of(golden));
  } catch (const Error& error) {
    log::debug(error.what());
  }
}

}  // namespace parlor::host
