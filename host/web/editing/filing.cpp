#include "web/editing/filing.hpp"

#include <algorithm>
#include <array>
#include <dtl/dtl.hpp>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "variant/shortening.hpp"
#include "variant/variant_file.hpp"
#include "variant/yaml.hpp"
#include "web/editing/option_keys.hpp"
#include "web/editing/revision.hpp"
#include "web/refusal.hpp"

namespace parlor::host {
namespace {

std::string version_of(std::string_view bytes) {
  return hexadecimal(hash_bytes(bytes.data(), bytes.size()), 16);
}

// It changes with any file that the variant extends.
std::string version_of(const Draft& draft) {
  std::string all;
  for (const fs::path& file : draft.files) all += version_of(variant_bytes(file));
  return version_of(all);
}

// Every line of both, behind '-', '+' or a space.
Json difference(std::string_view old, std::string_view text) {
  const std::array texts{plain_lines(old), plain_lines(text)};
  dtl::Diff<std::string_view> diff(lines_of(texts[0]), lines_of(texts[1]));
  diff.compose();
  Json lines = Json::array();
  for (const auto& [line, edit] : diff.getSes().getSequence())
    lines.push_back(cat(edit.type == dtl::SES_ADD      ? '+'
                        : edit.type == dtl::SES_DELETE ? '-'
                                                       : ' ',
                        line));
  return lines;
}

// A draft that names every option, so that it means the same whatever the file comes to say.
Json whole_draft(const Draft& draft, const std::string& description, const Module& module) {
  const Value written = written_options(draft, module);
  Json rules = Json::object();
  for (const Option& option : module.about().options)
    rules[option.name] = to_json(with_ranges(written[option.name], option));
  return {{"variant", draft.name},
          {"rules", rules},
          {"description", description},
          {"position", draft.position.text}};
}

void require_version(const Json& request, const char* key, const std::string& version,
                     const fs::path& file) {
  if (request.value(key, version) != version)
    throw HttpRefusal(HttpRefusal::stale, file.string(),
                      " has changed on disk, and was left alone");
}

}  // namespace

std::string Filing::text_for(const Json& request, const Draft& filed,
                             const fs::path& target) const {
  const Module& module = library_.module(filed.game);
  Revision revision{"", filed, filed, workshop_.read(request)};
  if (request.contains("description")) revision.description = request["description"];

  const auto is_target = [&](const fs::path& file) { return is_same_file(file, target); };
  const bool is_own = Shelf::is_own(filed);
  const bool is_in_place = is_own && is_target(filed.files.front());
  // Neither a copy nor an heir can lean on the file that it replaces, or on one without a name.
  if (!is_in_place && (std::ranges::any_of(filed.files, is_target) || !shelf_.is_listed(filed)))
    return variant_file_text(*library_.build(revision.edited));

  // A copy in another folder might not find what the file extends.
  if (is_in_place ||
      (is_own && is_same_file(filed.files.front().parent_path(), target.parent_path()))) {
    revision.text = variant_bytes(filed.files.front());
    require_utf8(revision.text, filed.files.front().string());
    revision.parent =
        filed.files.size() > 1 ? read_variant_file(filed.files[1], library_) : Draft();
    return revised_text(revision, module);
  }
  revision.text =
      to_block_yaml(Value::map().set(filed.files.empty() ? "game" : "extends", filed.name));
  if (revision.edited.description != filed.description)
    revision.description = revision.edited.description;
  return revised_text(revision, module);
}

Json Filing::status(const Json& request) const {
  const Draft filed = workshop_.filed(request.at("variant").get<std::string>());
  const Module& module = library_.module(filed.game);
  const bool is_own = Shelf::is_own(filed);
  const std::string description = is_own && filed.described_by.empty() ? filed.description : "";
  const Json as_filed = whole_draft(filed, description, module);
  Json json{{"path", is_own ? filed.files.front().string() : ""},
            {"movable", is_own && shelf_.is_listed(filed)},
            {"version", version_of(filed)},
            {"filed", as_filed},
            {"draft", whole_draft(workshop_.read(request),
                                  request.value("description", description), module)},
            {"lines", Json::array()}};
  try {
    const fs::path file = is_own ? filed.files.front() : fs::path();
    json["lines"] = difference(is_own ? variant_bytes(file) : text_for(as_filed, filed, file),
                               text_for(request, filed, file));
  } catch (const Error& error) {
    json["fault"] = error.what();
  }
  return json;
}

Filing::Plan Filing::plan_of(const Json& request) const {
  const Draft filed = workshop_.filed(request.at("variant").get<std::string>());
  const bool is_open = Shelf::is_own(filed) && request.at("name") == filed.name;
  const fs::path file = is_open ? filed.files.front() : shelf_.place_for(file_stem_in(request));
  require_version(request, "version", version_of(filed),
                  filed.files.empty() ? file : filed.files.front());
  workshop_.build(request);
  const std::string name = file.stem();
  return {file, variant_bytes(file), text_for(request, filed, file),
          !is_file(file) && (!library_.find_variant(name).empty() || library_.find_module(name))};
}

Json Filing::plan(const Json& request) const {
  const Plan plan = plan_of(request);
  return {{"name", plan.file.stem().string()},
          {"file", plan.file.string()},
          {"exists", is_file(plan.file)},
          {"hides", plan.hides},
          {"replaces", version_of(plan.old)},
          {"lines", difference(plan.old, plan.text)},
          {"dependents", shelf_.dependents(plan.file)}};
}

Json Filing::save(const Json& request) const {
  const Plan plan = plan_of(request);
  const std::string name = plan.file.stem();
  if ((plan.hides || is_file(plan.file)) && !request.value("replace", false)) {
    throw HttpRefusal(HttpRefusal::exists, "there is a variant ", quote(name), " already",
                      plan.hides ? ", which this one would hide" : "");
  }
  require_version(request, "replaces", version_of(plan.old), plan.file);
  const fs::path kept = shelf_.write(plan.file, plan.text, plan.old);
  return {{"name", name}, {"file", plan.file.string()}, {"previous", kept.string()}};
}

fs::path Filing::movable_file(const Json& request) const {
  const Draft filed = workshop_.filed(request.at("variant").get<std::string>());
  if (Shelf::is_own(filed) && shelf_.is_listed(filed)) return filed.files.front();
  throw Error(Code::bad_argument, quote(filed.name), " is not in a folder of your own variants");
}

Json Filing::dependents(const Json& request) const {
  return shelf_.dependents(movable_file(request));
}

Json Filing::rename(const Json& request) const {
  const fs::path file = shelf_.rename(movable_file(request), file_stem_in(request));
  return {{"name", file.stem().string()}, {"file", file.string()}};
}

Json Filing::remove(const Json& request) const {
  return {{"previous", shelf_.remove(movable_file(request)).string()}};
}

}  // namespace parlor::host
