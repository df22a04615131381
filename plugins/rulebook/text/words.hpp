// A rule book in plain English.
#pragma once

#include "options/reader.hpp"

namespace rulebook {

// Sets the book's articles, reasons and help. The options have no fault.
void put_into_words(Reader& reader);

}  // namespace rulebook
