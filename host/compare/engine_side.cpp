// A side that is an outside engine. It lists the moves, and the variant's own module says the rest.
#include "base/text.hpp"
#include "compare/side.hpp"
#include "engines/outside_engine.hpp"
#include "golden/transcript.hpp"
#include "players/player.hpp"
#include "protocol/protocol.hpp"

namespace parlor::host {
namespace {

class EngineSide : public Side {
 public:
  EngineSide(const Who& who, const Library& library, Subject subject)
      : protocol_(library),
        subject_(std::move(subject)),
        engine_(make_engine_client(engine_plan(who), *subject_.load(library))),
        takes_positions_(who.protocol() != EngineProtocol::gtp) {}

  void begin(std::uint64_t seed, const std::vector<std::string>& requests) override {
    protocol_.answer(subject_.opening(seed, {"chance=manual"}));
    send(requests);
  }

  void send(const std::vector<std::string>& requests) override { requests_ = requests; }

  std::vector<Lines> receive() override {
    std::vector<Lines> replies;
    for (const std::string& request : requests_) {
      const std::optional<Lines> own = ask_engine(request);
      replies.push_back(own ? *own
                            : replies_in(protocol_.answer(request).value_or(Reply{}).text).at(0));
    }
    return replies;
  }

  std::optional<int> deepest_count() const override { return engine_->deepest_count(); }

 private:
  // Engines differ in whether they list a pass, and know no rules that need a game's history.
  std::optional<Lines> ask_engine(const std::string& request) {
    const std::string name = name_of_request(request);
    if (name == "setup" && !takes_positions_)
      return replies_in(failure(Error(Code::unsupported, "no positions")).text).at(0);
    if (name != "moves" && name != "perft" && name != "divide") return std::nullopt;
    Session session = protocol_.game_in_play()->session;
    if (name != "moves") session.overrule_adjudication();
    if (session.must_pass() || (name == "moves" && session.is_over())) return std::nullopt;
    const int depth =
        name == "moves" ? 1 : static_cast<int>(parse_number(words(request).at(1), "the depth"));
    Lines reply{"="};
    std::uint64_t total = 0;
    for (const auto& [move, count] : engine_->divide(session, depth)) {
      if (name == "moves") reply[0] += ' ' + move;
      if (name == "divide") reply.push_back(cat(move, ' ', count));
      total += count;
    }
    return name == "perft" ? Lines{cat("= ", total)} : reply;
  }

  Protocol protocol_;
  Subject subject_;
  std::unique_ptr<OutsideEngine> engine_;
  bool takes_positions_;
  std::vector<std::string> requests_;
};

}  // namespace

std::unique_ptr<Side> make_engine_side(const Who& who, const Library& library,
                                       const Subject& subject) {
  return std::make_unique<EngineSide>(who, library, subject);
}

}  // namespace parlor::host
