// An owned file descriptor, and the errors of system calls.
#pragma once

#include <string_view>
#include <utility>

#include "base/error.hpp"

namespace parlor::host {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  void close();

 private:
  int number_ = -1;
};

// Writes all of `bytes`, or returns false with errno set.
bool write_all(int descriptor, std::string_view bytes);

// "cannot ACTION: the cause that errno names".
Error system_error(std::string_view action);

}  // namespace parlor::host
