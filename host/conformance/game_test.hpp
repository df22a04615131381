// One random game, held to the promises. properties.cpp plays it, and close_look.cpp examines a
// position of it.
#pragma once

#include <map>

#include "base/text.hpp"
#include "conformance/leaks.hpp"
#include "conformance/properties.hpp"
#include "model/senses.hpp"
#include "session/session.hpp"

namespace parlor::host {

class GameTest {
 public:
  GameTest(const Library& library, const VariantPtr& variant, const PropertyRun& run)
      : library_(library),
        variant_(variant),
        rules_(*variant->rules),
        run_(run),
        random_(mix(run.seed, 0)) {}

  std::optional<Breach> run();

 private:
  struct Broken {
    std::string detail;
  };

  template <class... Parts>
  static void require(bool holds, const Parts&... detail) {
    if (!holds) throw Broken{cat(detail...)};
  }

  void promise(const char* words, std::vector<std::string> requests = {}) {
    trail_.promise = words;
    trail_.requests = std::move(requests);
    if (run_.on_progress) run_.on_progress(trail_);
  }

  const State& state() const { return session_->state(); }

  std::string shown(const State& of, const Viewer& viewer) const {
    return all_shown(rules_, of, viewer);
  }

  std::string viewer_name(int seat) const {
    return seat == no_seat ? "public" : rules_.seat_name(seat);
  }

  void play_to_end();
  void test_start();
  Move pick();
  void make(Move move);
  void move_closely();
  void test_record();

  void look_closely();
  void test_notation();
  void test_refusal(const std::string& text);
  void test_keys();
  void test_standings();
  void test_view();
  void test_position();
  void test_loops();
  void test_secrets(int seat);

  const Library& library_;
  const VariantPtr& variant_;
  const Rules& rules_;
  const PropertyRun& run_;
  Random random_;
  std::optional<Session> session_;
  std::optional<Senses> senses_;
  Trail trail_;
  std::map<std::uint64_t, std::uint64_t> boards_;  // a hash of each, by its key
};

}  // namespace parlor::host
