// Says whose code was running when the process crashed.
#pragma once

namespace parlor::host {

// From now on a crash prints "parlor: WHO crashed with SIG..." before it takes its course. The
// text must live as long as the process.
void blame_crashes_on(const char* who);

// A crash also answers the request under way, with a plugin-fault on stdout.
void answer_crashes_on_stdout();

}  // namespace parlor::host
