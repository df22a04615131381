// Serves the page and the API on a loopback port, from threads of its own, while it lives.
#pragma once

#include <memory>
#include <string>

#include "web/api.hpp"

namespace parlor::host {

class Server {
 public:
  // Port 0 is that of the last server, or else any that is free.
  Server(Api& api, int port);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  // With the token.
  std::string url() const;

 private:
  class Listener;  // keeps httplib.h in one file

  std::unique_ptr<Listener> listener_;
};

}  // namespace parlor::host
