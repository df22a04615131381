// A model as a file: one line of JSON that says what it is for and how it was made, then the
// weights.
#pragma once

#include <map>

#include "base/json.hpp"
#include "model/model.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

// All that must be the same for what was learnt in one game to hold in another.
struct Fit {
  std::string game{};
  std::uint32_t rules_version = 0;
  std::map<std::string, std::string> options{};  // those that are not the defaults
  std::string features{};                        // a hash of them, along one game

  static Fit of(const Variant& variant, const Senses& senses);

  // Why what was made for this one is no use in that, as in "it is for another game".
  std::optional<std::string> misfit_in(const Fit& wanted) const;
};

Json to_json(const Fit& fit);
Fit fit_in(const Json& json);

class Misfit : public Error {
 public:
  using Error::Error;
};

struct Training {
  // A match against the same bot without the model.
  struct Trial {
    std::uint64_t after_games = 0;
    int permille = 0;
  };

  std::uint64_t rounds = 0;
  std::uint64_t games = 0;
  std::uint64_t positions = 0;
  std::vector<std::string> commands{};  // they make the same model again
  std::vector<Trial> curve{};

  bool is_harmful() const { return !curve.empty() && curve.back().permille < 500; }
};

struct ModelFile {
  std::string variant{};  // its name, for people
  Fit fit{};
  Training training{};
  Network network{};

  std::string bytes() const;
  // Refuses what is no whole model, with the reason.
  static ModelFile parse(std::string_view bytes);
  // The same, and the message names the file.
  static ModelFile read(const fs::path& file);

  // Refuses a variant that it does not fit, for the file of that name.
  ModelPtr model_for(const Variant& played, const fs::path& file) const;
};

}  // namespace parlor::host
