// What only bots ask of the rules, and what stands in where a module lacks it.
#include "plugin/rules.hpp"

namespace parlor::host {
namespace {

bool is_permutation(SiteImages images) {
  std::ranges::sort(images);
  for (int site = 0; site < std::ssize(images); ++site) {
    if (images[site] != site) return false;
  }
  return true;
}

bool has_sound_size(const parlor_feature_layout& layout) {
  const std::uint64_t count = (std::uint64_t{layout.planes} * layout.sites) + layout.extras;
  return layout.sites % 64 == 0 && layout.sites <= PARLOR_MAX_FEATURES && count > 0 &&
         count <= PARLOR_MAX_FEATURES;
}

}  // namespace

Arrival Rules::step_by_parts(const State& before, Move move, const parlor_line_of_play* line,
                             bool wants_value, State& after) const {
  after = before;
  play(after, move);
  if (line != nullptr) {
    std::uint32_t count = 0;
    std::uint32_t plies = 0;
    line->enter(line->context, key(after), &count, &plies);
    if (has_adjudication_)
      adjudicate(after, {static_cast<int>(count), static_cast<int>(plies), line->history});
  }
  Arrival found{turn(after)};
  if (wants_value && !found.actor.is_over()) found.value = evaluate(after, found.actor.seat);
  return found;
}

void Rules::forcing_moves(const State& state, Moves& moves, std::vector<Traits>& found) const {
  if (found.size() < move_room_) found.resize(move_room_);
  if (moves.room_.size() < move_room_) moves.room_.resize(move_room_);
  std::uint32_t count = 0;
  if (module_.search_.list_forcing != nullptr) {
    module_.call("list_forcing", module_.search_.list_forcing, handle(), state.data(),
                 moves.room_.data(), found.data(), &count);
    if (count > move_room_) throw module_.fault("it lists more forcing moves than max_moves");
  } else {
    turn(state, moves);
    traits(state, moves.all(), found.data());
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (!is_forcing(found[i])) continue;
      moves.room_[count] = moves[i];
      found[count++] = found[i];
    }
  }
  moves.size_ = count;
}

bool Rules::make_null_move(State& state) const {
  std::int32_t is_made = 0;
  if (module_.search_.make_null_move != nullptr)
    module_.call("make_null_move", module_.search_.make_null_move, handle(), state.data(),
                 &is_made);
  return is_made != 0;
}

std::optional<FeatureLayout> Rules::feature_layout() const {
  if (module_.features_ == nullptr) return std::nullopt;
  struct Collected {
    parlor_feature_layout sizes{};
    FeatureLayout layout;

    void add(std::vector<SiteImages>& all, const std::uint32_t* images) const {
      if (has_sound_size(sizes)) all.emplace_back(images, images + sizes.sites);
    }
  } found;
  const parlor_symmetry_sink sink{&found,
                                  [](void* context, const std::uint32_t* images) {
                                    auto& into = *static_cast<Collected*>(context);
                                    into.add(into.layout.symmetries, images);
                                  },
                                  [](void* context, const std::uint32_t* images) {
                                    auto& into = *static_cast<Collected*>(context);
                                    into.add(into.layout.frames, images);
                                  }};
  module_.call("feature_layout", module_.features_->layout, handle(), &found.sizes, &sink);
  if (!has_sound_size(found.sizes)) {
    throw module_.fault("it must have 1 to ", int{PARLOR_MAX_FEATURES},
                        " features, and planes of a multiple of 64 sites");
  }
  FeatureLayout& layout = found.layout;
  if (!layout.frames.empty() && std::ssize(layout.frames) != seat_count_)
    throw module_.fault("its features need a frame for each seat, or none");
  if (!std::ranges::all_of(layout.symmetries, is_permutation) ||
      !std::ranges::all_of(layout.frames, is_permutation))
    throw module_.fault("a symmetry or a frame of its features must reach each site once");
  layout.planes = static_cast<int>(found.sizes.planes);
  layout.sites = static_cast<int>(found.sizes.sites);
  layout.extras = static_cast<int>(found.sizes.extras);
  const parlor_feature_layout& sizes = found.sizes;
  if (sizes.width == 0 || sizes.height == 0) return layout;
  if (sizes.stride < sizes.width ||
      (std::uint64_t{sizes.height - 1} * sizes.stride) + sizes.width > sizes.sites)
    throw module_.fault("the grid of its features must fit into a plane");
  layout.grid = Grid(static_cast<int>(sizes.width), static_cast<int>(sizes.height), RankOne::bottom,
                     static_cast<int>(sizes.stride));
  return layout;
}

std::optional<std::uint32_t> Rules::action_count() const {
  if (module_.actions_ == nullptr) return std::nullopt;
  std::uint32_t count = 0;
  module_.call("action_count", module_.actions_->count, handle(), &count);
  if (count == 0) throw module_.fault("it must have at least one action");
  return count;
}

}  // namespace parlor::host
