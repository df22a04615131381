#include "explore/mistakes.hpp"

#include <algorithm>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace parlor::host {

std::vector<std::string> Mistakes::lapsed(const std::vector<std::string>& legal) {
  std::vector<std::string> gone = std::exchange(earlier_[0], std::exchange(earlier_[1], legal));
  std::erase_if(gone, [&](const std::string& move) { return std::ranges::count(legal, move) > 0; });
  for (const std::string& move : legal) {
    if (++offers_[move] == 1) moves_.push_back(move);
  }
  constexpr std::size_t most_tried = 6;
  std::ranges::stable_sort(gone, {}, [this](const std::string& move) { return offers_[move]; });
  gone.resize(std::min(gone.size(), most_tried));
  for (std::string& move : gone) move.insert(0, "play ");
  return gone;
}

const std::string& Mistakes::any(const std::vector<std::string>& texts) {
  return texts[random_.below(static_cast<std::uint32_t>(texts.size()))];
}

std::string Mistakes::mistyped(std::string text) {
  const auto size = static_cast<std::uint32_t>(text.size());
  const std::size_t at = random_.below(size);
  const char own = text[random_.below(size)];
  const std::string_view signs = "0129az-/";
  const char foreign = signs[random_.below(signs.size())];
  switch (random_.below(6)) {
    case 0:
      return text.erase(at, 1);
    case 1:
      return text.erase(at);
    case 2:
      return text.insert(at + 1, 1, foreign);
    case 3:
      return text.replace(at, 1, 1, foreign);
    case 4:
      return text.replace(at, 1, 1, own);
    default:
      std::swap(text[at], text[random_.below(size)]);
      return text;
  }
}

std::vector<std::string> Mistakes::at(const Session& session) {
  const Rules& rules = session.rules();
  const View view = session.view(rules.referee());
  std::vector<std::string> sites{"z99"};
  std::vector<std::string> taken{"z99"};
  for (const Site& site : view.sites) sites.push_back(site.name);
  for (const Token& token : view.tokens) taken.push_back(token.site);
  std::vector<std::string> moves{"nonsense", "pass"};
  const std::vector<std::pair<std::string, Move>> legal = session.named_moves();
  constexpr int rounds = 6;
  for (int round = 0; round < rounds; ++round) {
    const auto& [name, move] = legal[random_.below(static_cast<std::uint32_t>(legal.size()))];
    const std::string& from = any(taken);
    moves.push_back(from + any(sites));
    moves.push_back(any(round % 2 == 0 ? sites : taken));
    moves.push_back(mistyped(
        round % 2 == 0 ? name
                       : rules.name_move(session.state(), move, rules.referee(), Style::display)));
    for (int i = 0; i < 3 && !moves_.empty(); ++i) moves.push_back(any(moves_));
  }
  std::vector<std::string> requests;
  for (const std::string& move : moves) {
    if (words(move).size() == 1) requests.push_back(cat("play ", trim(move)));
  }
  if (rules.has_positions()) {
    const std::string position = rules.position(session.state(), rules.referee());
    for (int round = 0; round < rounds && !position.empty(); ++round) {
      const std::string text = mistyped(position);
      if (!trim(text).empty()) requests.push_back("setup " + join(words(text), " "));
    }
  }
  std::erase_if(requests, [](const std::string& request) {
    return request.find('"') != std::string::npos || !is_utf8(request);
  });
  return requests;
}

}  // namespace parlor::host
