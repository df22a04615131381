// A process that outlives this one by a moment, however it ends, and removes what it left behind:
// temporary files and the process groups of its children.
#pragma once

#include <sys/types.h>

#include <filesystem>

namespace parlor::host::janitor {

// For a program's main. Without it the other functions do nothing. The process starts only when
// there is something to watch.
void hire();

// For a copy of this process, whose janitor is not its own.
void dismiss();

// The path is absolute.
void watch(const std::filesystem::path& path);
void forget(const std::filesystem::path& path);
void watch(pid_t group);
void forget(pid_t group);

}  // namespace parlor::host::janitor
