// Opens an address in the user's browser.
#pragma once

#include <string>
#include <string_view>

namespace parlor::host {

// Makes any text one word of an address.
std::string url_escaped(std::string_view text);

// The browser outlives this process. If there is none, it only warns.
void open_in_browser(std::string url);

}  // namespace parlor::host
