// What the checking process is doing, in memory that its parent can still read after a crash.
#pragma once

#include <sys/mman.h>

#include <atomic>

#include "base/text.hpp"
#include "conformance/properties.hpp"

namespace parlor::host {

class Logbook {
 public:
  Logbook()
      : page_(new(mmap(nullptr, sizeof(Page), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS,
                       -1, 0)) Page) {}
  Logbook(const Logbook&) = delete;
  Logbook& operator=(const Logbook&) = delete;
  ~Logbook() { munmap(page_, sizeof(Page)); }

  void begin_game(const std::string& opening) {
    put(page_->opening, opening);
    page_->moves[0] = 0;
    move_count_ = moves_length_ = 0;
  }

  void note(const Trail& trail) {
    if (trail.moves.size() < move_count_) page_->moves[move_count_ = moves_length_ = 0] = 0;
    for (; move_count_ < trail.moves.size(); ++move_count_) {
      moves_length_ +=
          put(std::span(page_->moves).subspan(moves_length_), ' ' + trail.moves[move_count_]);
    }
    put(page_->promise, trail.promise);
    put(page_->requests, join(trail.requests, "\n"));
    beat();
  }

  // A sign of life.
  void beat() { ++page_->beats; }

  std::uint64_t beats() const { return page_->beats; }
  std::string promise() const { return page_->promise.data(); }

  // None while the module is loading.
  std::vector<std::string> requests() const {
    if (page_->opening[0] == 0) return {};
    std::vector<std::string> all{page_->opening.data()};
    if (page_->moves[0] != 0) all.push_back(cat("play", page_->moves.data()));
    for (const std::string_view request : lines_of(page_->requests.data()))
      all.emplace_back(request);
    return all;
  }

 private:
  struct Page {
    std::atomic<std::uint64_t> beats;
    std::array<char, 256> promise;
    std::array<char, 4096> opening;
    std::array<char, 8192> requests;
    std::array<char, 1 << 19> moves;
  };

  static std::size_t put(std::span<char> room, std::string_view text) {
    const std::size_t length = text.copy(room.data(), room.size() - 1);
    room[length] = 0;
    return length;
  }

  Page* page_;
  std::size_t move_count_ = 0;
  std::size_t moves_length_ = 0;
};

}  // namespace parlor::host
