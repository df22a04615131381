#include "web/server.hpp"

#include <httplib.h>

#include <cstring>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "web/guard.hpp"
#include "web/refusal.hpp"

namespace parlor::host {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr int thread_count = Lobby::most_waiters + 32;

struct PageFile {
  std::string type;
  std::string bytes;
};

// By their paths in an address. A request picks among these, and never names a file.
std::map<std::string, PageFile> read_page() {
  const std::map<fs::path, std::string> types{{".html", "text/html"},
                                              {".css", "text/css"},
                                              {".js", "text/javascript"},
                                              {".svg", "image/svg+xml"}};
  const fs::path folder = shipped("page");
  std::map<std::string, PageFile> files;
  files["/"] = {"text/html", read_bytes(folder / "index.html", limits::mebibyte)};
  for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
    const auto type = types.find(file.extension());
    if (type == types.end()) continue;
    files["/" + file.lexically_relative(folder).string()] = {type->second,
                                                             read_bytes(file, limits::mebibyte)};
  }
  return files;
}

void send(const ApiReply& reply, httplib::Response& response) {
  response.status = reply.status;
  response.set_content(reply.json, "application/json");
}

// httplib would wait for a body without a length, and inflate one past its own limit.
void check_body(const httplib::Request& request) {
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
      !request.has_header("Content-Length")) {
    throw HttpRefusal(HttpRefusal::needs_length, "a body needs a Content-Length and no encoding");
  }
}

// Compressing takes far longer than sending over loopback, and httplib has no switch for it.
void decline_extras(const httplib::Request& request) {
  auto& own = const_cast<httplib::Request&>(request);
  own.headers.erase("Accept-Encoding");
  own.ranges.clear();
}

}  // namespace

class Server::Listener {
 public:
  Listener(Api& api, int port) : api_(api), guard_(take_address(port), fresh_id() + fresh_id()) {
    http_.new_task_queue = [] { return new httplib::ThreadPool(thread_count); };
    // An open connection would hold a thread, and the unread body of a refused request.
    http_.set_keep_alive_max_count(1);
    http_.set_keep_alive_timeout(2);
    http_.set_payload_max_length(limits::http_body);
    http_.set_default_headers({
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
         "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Cache-Control", "no-store"},
    });
    http_.set_pre_routing_handler([this](const auto& request, auto& response) {
      using Verdict = httplib::Server::HandlerResponse;
      return admit(request, response) ? Verdict::Unhandled : Verdict::Handled;
    });
    add_routes();
    http_.set_error_handler([](const httplib::Request& request, httplib::Response& response) {
      if (!response.body.empty()) return;
      if (response.status == 413) send(body_too_large(), response);
      if (response.status == 404) send(no_such_route(request.method, request.path), response);
    });
    thread_ = std::thread([this] { http_.listen_after_bind(); });
    // Until then, `stop` would do nothing.
    while (!http_.is_running()) std::this_thread::sleep_for(Milliseconds(1));
  }

  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  ~Listener() {
    api_.lobby().close();
    http_.stop();
    thread_.join();
  }

  const Guard& guard() const { return guard_; }

 private:
  // A key stays with its port.
  Address take_address(int port) {
    http_.set_tcp_nodelay(true);
    // httplib's own choice, SO_REUSEPORT, lets a second server share the port in silence.
    http_.set_socket_options([this](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
      fcntl(socket, F_SETFD, FD_CLOEXEC);
      socket_ = socket;
    });
    const std::optional<Address> last = last_address(api_.data_folder());
    const bool is_again =
        last && (port == 0 || port == last->port) && http_.bind_to_port(loopback, last->port);
    const int bound = is_again                             ? last->port
                      : port == 0                          ? http_.bind_to_any_port(loopback)
                      : http_.bind_to_port(loopback, port) ? port
                                                           : -1;
    if (bound < 0) {
      throw Error(Code::io, "cannot listen on port ", port, ": ", std::strerror(errno),
                  "; without --port, any free one is taken");
    }
    // httplib queues five connections, and each one more would be put off for a second.
    listen(socket_, SOMAXCONN);
    if (is_again) return *last;
    Address fresh{bound, fresh_id() + fresh_id()};
    keep_address(fresh, api_.data_folder());
    return fresh;
  }

  void add_routes() {
    for (const Api::Route& route : Api::routes()) {
      const auto answer = [this, &route](const httplib::Request& request,
                                         httplib::Response& response) {
        send(api_.handle(route, {request.matches.str(1), request.params, request.body}), response);
      };
      const std::string pattern =
          std::regex_replace(cat(api_prefix, route.path), std::regex("ID"), "([^/]{1,255})");
      route.method == "GET" ? http_.Get(pattern, answer) : http_.Post(pattern, answer);
    }
    http_.Get("/proof", [this](const httplib::Request& request, httplib::Response& response) {
      response.set_content(guard_.proof(request.get_param_value("challenge")), "text/plain");
    });
    for (const auto& [path, give] :
         {std::pair("/key", &Guard::key_for), {"/token", &Guard::token_for}}) {
      http_.Get(path, [this, secret_for = give](const httplib::Request& request,
                                                httplib::Response& response) {
        try {
          response.set_content((guard_.*secret_for)(request.get_header_value("Authorization")),
                               "text/plain");
        } catch (const HttpRefusal&) {
          send(refusal_reply(), response);
        }
      });
    }
    for (const auto& [path, file] : page_) {
      http_.Get(path, [&served = file](const httplib::Request&, httplib::Response& response) {
        response.set_content(served.bytes, served.type + "; charset=utf-8");
      });
    }
  }

  // Decides by the head of a request, before its body is read.
  bool admit(const httplib::Request& request, httplib::Response& response) {
    decline_extras(request);
    try {
      guard_.check_source(request.get_header_value("Host"),
                          request.has_header("Origin")
                              ? std::optional(request.get_header_value("Origin"))
                              : std::nullopt);
      if (request.method == "GET" && !request.path.starts_with("/api/")) return true;
      guard_.check_token(request.get_header_value("Authorization"));
      if (request.method == "POST") check_body(request);
      if (request.method == "GET" || request.method == "POST") return true;
      send(no_such_route(request.method, request.path), response);
    } catch (const std::exception&) {
      send(refusal_reply(), response);
    }
    return false;
  }

  Api& api_;
  const std::map<std::string, PageFile> page_ = read_page();
  httplib::Server http_;
  socket_t socket_ = -1;
  const Guard guard_;
  std::thread thread_;
};

Server::Server(Api& api, int port) : listener_(std::make_unique<Listener>(api, port)) {}

Server::~Server() = default;

std::string Server::url() const { return listener_->guard().url(); }

}  // namespace parlor::host
