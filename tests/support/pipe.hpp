// The text protocol in this process, with the games and variants that ship.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::host {
class Library;
class Protocol;
}  // namespace parlor::host

namespace parlor::test {

// What ships, the examples, the fixtures, and nothing of the user's.
const host::Library& library();

// Whether a variant ships in a subfolder, among many that share its code.
bool is_of_large_family(const std::string& name);

// The names of the variants that ship. Under a sanitizer, a few stand for each large family.
std::vector<std::string> shipped_variants();

class Pipe {
 public:
  Pipe();
  Pipe(Pipe&&) noexcept;
  ~Pipe();

  // The whole reply, without the newlines at its end.
  std::string ask(std::string_view request);

  // What follows the "=" and its space or newline. A failure fails the test.
  std::string ok(std::string_view request);

  // The same, split at white space.
  std::vector<std::string> words(std::string_view request);

 private:
  std::unique_ptr<host::Protocol> protocol_;
};

}  // namespace parlor::test
