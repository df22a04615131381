// A side that is a module, in a process of its own.
#include "base/text.hpp"
#include "compare/side.hpp"
#include "engines/engine_process.hpp"
#include "program/program.hpp"

namespace parlor::host {
namespace {

class ModuleSide : public Side {
 public:
  ModuleSide(std::vector<std::string> arguments, Subject subject, Milliseconds patience)
      : command_(std::move(arguments)), subject_(std::move(subject)), patience_(patience) {
    command_.insert(command_.begin(), {program_path(), "pipe"});
  }

  void begin(std::uint64_t seed, const std::vector<std::string>& requests) override {
    std::vector<std::string> all{subject_.opening(seed, {"chance=manual"}), "as referee"};
    const std::size_t own = all.size();
    all.insert(all.end(), requests.begin(), requests.end());
    send(all);
    own_replies_ = own;
  }

  void send(const std::vector<std::string>& requests) override {
    awaited_ = requests.size();
    own_replies_ = 0;
    if (!process_) process_.emplace(command_);
    process_->allow(patience_);
    try {
      process_->send(join(requests, "\n"));
    } catch (const Forfeit&) {
      return;  // `receive` tells of it
    }
  }

  std::vector<Lines> receive() override {
    std::vector<Lines> replies;
    const std::string fault = cat("? ", name_of(Code::plugin_fault));
    try {
      while (replies.size() < awaited_ &&
             (replies.empty() || !replies.back()[0].starts_with(fault)))
        replies.push_back(next_reply());
    } catch (const Forfeit& forfeit) {
      replies.push_back({cat(fault, ": it ", forfeit.what())});
    }
    if (replies.back()[0].starts_with(fault)) process_.reset();
    if (own_replies_ > 0 && replies[0][0].starts_with('?'))
      throw Error(Code::bad_argument, subject_.variant, ": ", replies[0][0].substr(2));
    replies.resize(awaited_, replies.back());
    replies.erase(replies.begin(), replies.begin() + static_cast<std::ptrdiff_t>(own_replies_));
    return replies;
  }

 private:
  Lines next_reply() {
    Lines reply;
    process_->allow(patience_);
    for (std::string line; !(line = process_->receive().value_or("")).empty() || reply.empty();) {
      if (!line.empty()) reply.push_back(escaped(line));
    }
    return reply;
  }

  std::vector<std::string> command_;
  Subject subject_;
  Milliseconds patience_;
  std::optional<EngineProcess> process_;
  std::size_t awaited_ = 0;
  std::size_t own_replies_ = 0;
};

}  // namespace

std::unique_ptr<Side> make_module_side(std::vector<std::string> arguments, Subject subject,
                                       Milliseconds patience) {
  return std::make_unique<ModuleSide>(std::move(arguments), std::move(subject), patience);
}

}  // namespace parlor::host
