// The keys under a file's `rules`, as an editor changes them.
#pragma once

#include "variant/variant.hpp"

namespace parlor::host {

// A change goes into the file's own key for it if there is one. Any other gets a new key, which is
// a dotted one where the rest of the option is inherited.
class OptionKeys {
 public:
  // `held` are the keys as written, and `parent` is what the file inherits.
  OptionKeys(Value held, const Draft& parent, const Module& module);

  // Both values are all of the option, typed. Without `now`, the file no longer speaks of it.
  void change(const Option& option, const Value& was, const Value& now);

  // One plain key takes the place of all for the option.
  void replace(const Option& option, const Value& value);

  // What a file with these keys gives.
  Value options() const;

  // For edited_yaml.
  const Value& before() const { return before_; }
  const Value& after() const { return after_; }

 private:
  void change_own_key(const Value& own, const Option& option, const Value& was, const Value& now);
  void put(const std::string& key, const Value& value);
  Draft draft() const;

  Value held_;
  Value before_;
  Value after_;
  const Draft& parent_;
  const Module& module_;
};

// The options that a draft sets, with its dotted keys applied: with their types where they fit, and
// otherwise as written.
Value written_options(const Draft& draft, const Module& module);

}  // namespace parlor::host
