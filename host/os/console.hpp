// The standard streams. Results go through `print`, and nothing else can reach stdout.
#pragma once

#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::host {

// Keeps the true stdout for `print` and points descriptor 1 at stderr, so that what a module
// prints cannot get into the results. Call it first in main.
void claim_stdout();

// Undoes that, before an exec.
void release_stdout();

// The true stdout.
int output_descriptor();

// The folder of the file that it is redirected to, if it is.
std::optional<std::filesystem::path> output_folder();

// Thrown when nobody reads stdout any more, which ends a command quietly.
struct OutputClosed : std::exception {};

// For a command whose status or files matter: from now on it is not thrown, and `print` drops its
// text.
void outlive_reader();

// Both write at once, without a buffer.
void print(std::string_view text);
void print_error(std::string_view text);
// Each on a line of stderr, after the name of the program.
void print_notices(const std::vector<std::string>& notices);

enum class ColourChoice { automatic, always, never };
void choose_colour(ColourChoice choice);

// Whether that descriptor is a terminal that takes escape codes.
bool is_screen(int descriptor);

// By --color, NO_COLOR, TERM and whether stdout is a terminal.
bool use_colour();

// The text in an ANSI style such as "1;31", if colour is in use.
std::string styled(std::string_view text, std::string_view style);

}  // namespace parlor::host
