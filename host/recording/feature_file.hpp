// The golden file that pins one feature.
#pragma once

#include "explore/survey.hpp"
#include "recording/subject.hpp"

namespace parlor::host {

// Its first line, without the "# ".
std::string comment_for(const Feature& feature);

// Such as "ending-checkmate-won-by-white".
std::string file_name_for(const Feature& feature);

std::string record_feature(const Library& library, const Subject& subject, Survey& survey,
                           const Feature& feature);

}  // namespace parlor::host
