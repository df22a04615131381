// A game's state, as the bytes that its module gave it.
#pragma once

#include <cstring>
#include <memory>
#include <new>

namespace parlor::host {

class State {
 public:
  State() = default;
  explicit State(std::size_t size) : bytes_(allocate(size)), size_(size) {
    std::memset(data(), 0, size);
  }
  State(const State& other) { *this = other; }
  State(State&&) noexcept = default;
  State& operator=(State&&) noexcept = default;
  ~State() = default;

  // Does not allocate between states of one game, so a search may copy at every node.
  State& operator=(const State& other) {
    if (this == &other) return *this;
    if (!bytes_ || size_ != other.size_) bytes_.reset(allocate(other.size_));
    size_ = other.size_;
    if (size_ > 0) std::memcpy(data(), other.data(), size_);
    return *this;
  }

  void* data() { return bytes_.get(); }
  const void* data() const { return bytes_.get(); }
  std::size_t size() const { return size_; }

 private:
  static constexpr std::align_val_t alignment{64};

  struct Release {
    void operator()(void* bytes) const { ::operator delete(bytes, alignment); }
  };
  static void* allocate(std::size_t size) { return ::operator new(size, alignment); }

  std::unique_ptr<void, Release> bytes_;
  std::size_t size_ = 0;
};

}  // namespace parlor::host
