#include "players/solver.hpp"
namespace parlor::host {
Solution solve(const Session&, std::uint64_t) {
  throw Error(Code::unsupported, "there is no solver");
}
}  // namespace parlor::host
