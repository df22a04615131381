// Which model a bot gets: the one that its settings name, or the variant's own.
#pragma once

#include "model/model.hpp"
#include "session/who.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

inline constexpr std::string_view model_suffix = ".model";

struct FoundModel {
  fs::path file{};
  ModelPtr model{};      // null for none
  std::string remark{};  // on a file of the variant's name that was passed over
  bool ships = false;
};

// The first NAME.model in the variant's folders that fits it, and did not lose its last trial.
FoundModel own_model(const Variant& variant);

// By the setting `model`: a file, `auto` for the variant's own, or `none`. Only `hard` has one
// unless it is told so.
FoundModel model_of(const Who& who, const Variant& variant);

// The same bot with `model=auto`, if it can use a model and names none.
Who with_own_model(const Who& who);

// Tells which model these bots have found by themselves, and which they have passed over.
std::vector<std::string> model_notices(const std::vector<std::string>& players,
                                       const Variant& variant);

}  // namespace parlor::host
