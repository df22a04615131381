// Opens an address in the user's browser.
#pragma once

#include <string>
#include <string_view>

#include "os/files.hpp"

namespace parlor::host {

// Makes any text one word of an address.
std::string url_escaped(std::string_view text);

// Every user of the machine can read a program's arguments, and the address holds the token. So the
// browser gets a file that only this user can read, which leads on to the address. The file goes
// with this object; the browser outlives the process. If there is no browser, it only warns.
class BrowserLaunch {
 public:
  explicit BrowserLaunch(const std::string& url);

 private:
  TemporaryFolder folder_;
};

}  // namespace parlor::host
