#include "compare/pair.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlor::host {
namespace {

bool has_code(const Lines& reply, Code code) {
  return refusal_in(reply[0]) == cat("? ", name_of(code));
}

}  // namespace

bool is_fault(const Lines& reply) { return has_code(reply, Code::plugin_fault); }

std::vector<std::string> Query::requests() const {
  if (!viewer.empty()) return {"as " + viewer, request, "as referee"};
  if (request == "roll") return {request, "undo"};
  return {request};
}

Pair::Pair(Side& a, Side& b, std::set<std::string> ignored)
    : a_(a), b_(b), ignored_(std::move(ignored)), deepest_count_(b.deepest_count().value_or(6)) {
  if (!b.deepest_count()) return;
  ignored_.insert(aspects().begin(), aspects().end());
  ignored_.erase("moves");
}

// The words of a refusal do not, nor does what only one side can tell.
bool Pair::matters(const Query& query, const Lines& a, const Lines& b) const {
  if (a[0][0] == b[0][0]) return a[0][0] == '=' && compares(query.aspect);
  if (has_code(a, Code::unsupported) || has_code(b, Code::unsupported)) return false;
  return compares(query.aspect) || query.request.starts_with("play ");
}

Pair::Answers Pair::ask(const std::vector<Query>& queries, const Moment* moment) {
  std::vector<std::string> requests;
  if (moment != nullptr && moment->position)
    requests.push_back("setup " + as_argument(*moment->position));
  if (moment != nullptr && !moment->steps.empty())
    requests.push_back("play " + join(moment->steps, " "));
  const std::size_t lead = requests.size();
  std::vector<std::size_t> places;
  for (const Query& query : queries) {
    places.push_back(requests.size() + (query.viewer.empty() ? 0 : 1));
    for (std::string& request : query.requests()) requests.push_back(std::move(request));
  }
  for (Side* side : {&a_, &b_})
    moment != nullptr ? side->begin(moment->seed, requests) : side->send(requests);
  const std::vector<Lines> of_a = a_.receive();
  // An engine's side runs A's module in this process, which must not meet A's crash.
  if (b_.deepest_count() && std::ranges::any_of(of_a, is_fault))
    throw Error(Code::plugin_fault, "A fails: ", of_a.back()[0].substr(2));
  const std::vector<Lines> of_b = b_.receive();

  Answers answers;
  for (std::size_t at = 0; at < lead; ++at)
    answers.is_legal = answers.is_legal && of_a[at][0][0] == '=' && of_b[at][0][0] == '=';
  for (std::size_t index = 0; index < queries.size(); ++index) {
    const Lines& a = answers.of_a.emplace_back(of_a[places[index]]);
    const Lines& b = of_b[places[index]];
    if (is_fault(a) && is_fault(b) && answers.is_legal)
      throw Error(Code::plugin_fault, "both fail at `", queries[index].request,
                  "`: ", a[0].substr(2), "; `parlor check` looks for the cause");
    const bool is_failure = is_fault(a) || is_fault(b);
    if (is_failure || (a != b && matters(queries[index], a, b)))
      answers.disagreements.push_back({queries[index], a, b});
    if (is_failure) break;
  }
  return answers;
}

}  // namespace parlor::host
