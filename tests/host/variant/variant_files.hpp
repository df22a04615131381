// Variant files in a folder of their own, and what loading them gives.
#pragma once

#include <gmock/gmock.h>

#include "support/pipe.hpp"
#include "support/program.hpp"
#include "variant/library.hpp"

namespace parlor::host {

class VariantFile : public testing::Test {
 protected:
  // Of the fixtures only rally is sound enough to be listed.
  VariantFile() {
    fs::create_directory(box.path() / "modules");
    fs::copy(test::build_folder() / "tests/fixtures/rally.so", box.path() / "modules");
    box.environment["PARLOR_PLUGIN_PATH"] = box.path() / "modules";
  }

  VariantPtr load(const std::string& text, const std::vector<std::string>& overrides = {}) {
    return test::library().load(box.write("v.yaml", text).string(), overrides);
  }

  // Without the folder.
  std::string faults(const std::string& text, const std::vector<std::string>& overrides = {}) {
    try {
      load(text, overrides);
    } catch (const Error& error) {
      std::string said = error.what();
      const std::string folder = box.path().string() + '/';
      for (std::size_t at = 0; (at = said.find(folder)) != std::string::npos;)
        said.erase(at, folder.size());
      return said;
    }
    return "no fault";
  }

  test::Sandbox box;
};

}  // namespace parlor::host
