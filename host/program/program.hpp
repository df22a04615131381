// Where the running program is. Only programs link this; Python tells the host its own prefix.
#pragma once

#include "os/folders.hpp"

namespace parlor::host {

fs::path program_path();
// The file of `parlor-web`.
fs::path web_program_path();

}  // namespace parlor::host
