#include "web/guard.hpp"

#include <openssl/hmac.h>
#include <openssl/sha.h>
#include <array>

#include "base/text.hpp"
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

std::string Guard::url() const {
  return cat("http://127.0.0.1:", address_.port, "/?token=", token_);
}

std::string Guard::proof(std::string_view challenge) const {
  const std::vector<unsigned char> message(challenge.begin(), challenge.end());
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  if (HMAC(EVP_sha256(), address_.key.data(), static_cast<int>(address_.key.size()), message.data(),
           message.size(), digest.data(), nullptr) == nullptr)
    return {};
  std::string text;
  for (const unsigned char byte : digest) text += hexadecimal(byte, 2);
  return text;
}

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

std::string Guard::key_for(std::string_view authorization) const {
  check_token(authorization);
  return address_.key;
}

std::string Guard::token_for(std::string_view authorization) const {
  if (!is_same_secret(authorization, "Bearer " + address_.key)) check_token(authorization);
  return token_;
}

void Guard::check_token(std::string_view authorization) const {
  if (is_same_secret(authorization, "Bearer " + token_)) return;
  throw HttpRefusal(HttpRefusal::unauthorized,
                    "the token is missing or wrong; open the whole address that Parlor printed");
}

}  // namespace parlor::host
