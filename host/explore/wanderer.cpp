#include "explore/wanderer.hpp"

#include <algorithm>
#include <array>

namespace parlor::host {

void Wanderer::begin_game() {
  constexpr std::array moods{Mood::uniform, Mood::curious, Mood::uniform, Mood::curious,
                             Mood::restless};
  mood_ = moods[games_++ % moods.size()];
  calm_ = 2 + random_.below(40);
  played_.clear();
}

std::size_t Wanderer::preferred(const std::vector<std::string>& names) {
  const std::size_t any = random_.below(static_cast<std::uint32_t>(names.size()));
  if (mood_ == Mood::curious && random_.below(2) == 0) {
    std::size_t rarest = any;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (offers_[names[index]] < offers_[names[rarest]]) rarest = index;
    }
    return rarest;
  }
  constexpr std::size_t restless_moves = 24;
  if (mood_ != Mood::restless || played_.size() < calm_ || played_.size() > calm_ + restless_moves)
    return any;
  // The way back has the same letters in another order.
  const std::string& own_last = played_[played_.size() - 2];
  const auto back = std::ranges::find_if(
      names, [&](const std::string& name) { return std::ranges::is_permutation(name, own_last); });
  return back == names.end() ? any : back - names.begin();
}

std::size_t Wanderer::choose(const std::vector<std::string>& names) {
  const std::size_t index = preferred(names);
  for (const std::string& name : names) ++offers_[name];
  played_.push_back(names[index]);
  return index;
}

}  // namespace parlor::host
