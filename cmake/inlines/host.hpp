// What most layers of the host read. It holds no layer above `base`, which all may include.
#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <nlohmann/json.hpp>
#include <parlor/about.hpp>
#include <parlor/detail/abi_value.hpp>
#include <parlor/editing.hpp>
#include <parlor/options.hpp>
#include <parlor/text.hpp>
#include <parlor/view.hpp>
#include <set>
#include <span>
#include <thread>

#include "base/json.hpp"

// Never called: the templates that it uses are then compiled once, and not in each unit.
inline void use_common_templates(parlor::host::Json json, std::string text,
                                 std::vector<std::string> list,
                                 std::map<std::string, std::string> map, std::set<std::string> set,
                                 const std::filesystem::path& path) {
  json = {{"a", 1}, {text, text}, {"b", true}, {"c", 1.0}, {"d", list}, {"e", 1UL}};
  json[text] = json.at("a");
  json["a"].push_back(parlor::host::Json::parse(json.dump()));
  list = json.get<std::vector<std::string>>();
  if (json.contains("a") && json.get<bool>() && json == json.get<int>()) json.erase(text);
  for (const auto& item : json.items()) list.push_back(item.key() + json.value("a", text) + "a");
  list.insert(list.end(), set.begin(), set.end());
  std::sort(list.begin(), list.end());
  set.insert(map[(path / text).string()]);
}
