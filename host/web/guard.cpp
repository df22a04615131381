#include "web/guard.hpp"

#include "base/text.hpp"
#include "table/lineup.hpp"
#include "web/refusal.hpp"

namespace parlor::host {
namespace {

// It takes as long wherever the first difference is, so a token cannot be guessed piecemeal.
bool is_same_secret(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) difference |= given[i] ^ secret[i];
  return difference == 0;
}

}  // namespace

Guard::Guard(int port) : port_(port), token_(fresh_id() + fresh_id()) {}

std::string Guard::url() const { return cat("http://127.0.0.1:", port_, "/?token=", token_); }

void Guard::check_source(std::string_view host, const std::optional<std::string>& origin) const {
  // Any port will do, since an SSH tunnel may change it. Another name means DNS rebinding.
  const std::string name = lower(host.substr(0, host.find(':')));
  if (name != "127.0.0.1" && name != "localhost") {
    throw HttpRefusal(HttpRefusal::forbidden, "this server is 127.0.0.1 or localhost, not ",
                      quote(host));
  }
  if (origin && *origin != cat("http://", host)) {
    throw HttpRefusal(HttpRefusal::forbidden, "only Parlor's own page may ask, not ",
                      quote(*origin));
  }
}

void Guard::check_token(std::string_view authorization) const {
  if (is_same_secret(authorization, "Bearer " + token_)) return;
  throw HttpRefusal(HttpRefusal::unauthorized,
                    "the token is missing or wrong; open the whole address that Parlor printed");
}

}  // namespace parlor::host
