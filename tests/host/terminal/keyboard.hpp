// A person at a pseudo-terminal of 80x24. It waits for text, never for a time.
#pragma once

#include <string>
#include <vector>

#include "support/program.hpp"

namespace parlor::test {

class Keyboard {
 public:
  // Starts `parlor` with these arguments.
  Keyboard(const Sandbox& sandbox, const std::vector<std::string>& arguments);
  // Runs a function in a copy of this process.
  explicit Keyboard(const std::function<void()>& program);
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  void type(std::string_view keys) const;

  // Reads on to the first of the texts, and returns its index. It throws if none comes.
  std::size_t await_any(const std::vector<std::string>& texts);
  // Returns what was printed since the last call, up to and with the text, without colours.
  std::string await(const std::string& text);

  void send(int signal) const;
  void hang_up() { master_.close(); }
  // The exit status, as a shell gives it.
  int finish();
  // Whether the terminal comes to echo and to read whole lines.
  bool becomes_sane() const;

 private:
  host::Descriptor master_;
  host::Descriptor slave_;
  pid_t child_ = -1;
  std::string unread_;
  std::string passed_;
};

}  // namespace parlor::test
