#include "web/browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <pugixml.hpp>
#include <sstream>
#include <thread>

#include "base/log.hpp"
#include "base/text.hpp"
#include "os/writing.hpp"

namespace parlor::host {

namespace {

std::string page_leading_to(const std::string& url) {
  pugi::xml_document document;
  document.append_child(pugi::node_doctype).set_value("html");
  pugi::xml_node html = document.append_child("html");
  pugi::xml_node refresh = html.append_child("meta");
  refresh.append_attribute("http-equiv") = "refresh";
  refresh.append_attribute("content") = ("0; url=" + url).c_str();
  pugi::xml_node link = html.append_child("a");
  link.append_attribute("href") = url.c_str();
  link.text() = "Parlor";
  std::ostringstream text;
  document.save(text, "", pugi::format_no_declaration);
  return text.str();
}

}  // namespace

std::string url_escaped(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    escaped += is_identifier({&byte, 1}) ? std::string(1, byte)
                                         : '%' + hexadecimal(static_cast<unsigned char>(byte), 2);
  }
  return escaped;
}

// A Child would not do: it ends with this process, and so would a browser that it started.
BrowserLaunch::BrowserLaunch(const std::string& url) {
  std::string page = folder_.path() / "parlor.html";
  write_file(page, page_leading_to(url), never_replace);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

  std::string program = "xdg-open";
  const std::array<char*, 3> arguments{program.data(), page.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, program.c_str(), &files, &attributes, arguments.data(), environ) == 0) {
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  } else {
    log::warn("xdg-open is missing, so open the address in a browser yourself");
  }
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
}

}  // namespace parlor::host
