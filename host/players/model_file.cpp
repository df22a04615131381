#include "players/model_file.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "plugin/line.hpp"

namespace parlor::host {
namespace {

constexpr int model_format = 1;
constexpr std::string_view model_start = R"({"kind":"model",)";
static_assert(std::endian::native == std::endian::little,
              "weights are stored as they lie in memory");

// The game goes by the names of the moves, so that their order may change.
std::string hash_of_features(const Rules& rules, const Senses& senses) {
  constexpr int longest = 40;
  std::vector<std::uint64_t> words(senses.word_count());
  std::uint64_t hash = words.size();
  for (const SiteImages& frame : senses.layout().frames)
    hash = mix(hash, hash_bytes(frame.data(), frame.size() * sizeof(int)));
  State state = rules.start(0);
  Moves moves;
  for (int length = 0; length < longest; ++length) {
    const Actor actor = rules.turn(state, moves);
    if (actor.is_over()) break;
    const int stage = senses.read(rules, state, actor.seat, words);
    hash = mix(hash + stage, hash_bytes(words.data(), words.size() * sizeof(words[0])));
    rules.play(state, std::ranges::min(moves, {}, [&](Move move) {
                 const std::string name = rules.name_move(state, move, rules.referee());
                 return mix(length, hash_bytes(name.data(), name.size()));
               }));
  }
  return hexadecimal(hash, 16);
}

// Calls `visit` with each part of the weights, in the order of the file.
template <class AnyNetwork>
void each_part(AnyNetwork& network, auto visit) {
  visit(std::span(network.inputs));
  visit(std::span(network.rows));
  visit(std::span(network.biases));
  for (auto& head : network.heads) {
    visit(std::span(head.weights));
    for (auto* number : {&head.scale, &head.bias, &head.trust}) visit(std::span(number, 1));
  }
}

std::string checksum_of(std::string_view weights) {
  return hexadecimal(hash_bytes(weights.data(), weights.size()), 16);
}

std::uint64_t number_in(const Json& object, const char* key, std::uint64_t least = 0,
                        std::uint64_t most = std::uint64_t{1} << 60) {
  return parse_number(json_text(object.at(key)), key, least, most);
}

Training training_in(const Json& json) {
  Training training{number_in(json, "rounds", 0, INT32_MAX), number_in(json, "games"),
                    number_in(json, "positions"), json.at("commands")};
  for (const Json& trial : json.at("curve"))
    training.curve.push_back(
        {number_in(trial, "games"), static_cast<int>(number_in(trial, "permille", 0, 1000))});
  return training;
}

Network network_in(const Json& heading, std::string_view weights) {
  const std::size_t width =
      number_in(heading, "width", Block::size, Network::most_blocks * Block::size);
  const std::size_t rows = number_in(heading, "rows", 0, max_seats * PARLOR_MAX_FEATURES);
  const std::size_t size =
      (rows * (4 + (2 * width))) + (2 * width) + (PARLOR_STAGES * ((2 * width) + 12));
  if (weights.size() < size) {
    throw Error(Code::bad_argument, "the model is cut short: it has ", weights.size(), " of its ",
                size, " bytes of weights");
  }
  if (weights.size() > size || width % Block::size != 0 ||
      heading.at("checksum") != checksum_of(weights))
    throw Error(Code::bad_argument,
                "the model is damaged: its weights are not those that it was saved with");

  const std::size_t blocks = width / Block::size;
  Network network{std::vector<Block>(blocks),
                  std::vector<std::uint32_t>(rows),
                  std::vector<Block>(rows * blocks),
                  {}};
  for (Network::Head& head : network.heads) head.weights.resize(blocks);
  each_part(network, [&](auto part) {
    std::ranges::copy(std::as_bytes(std::span(weights).first(part.size_bytes())),
                      std::as_writable_bytes(part).begin());
    weights.remove_prefix(part.size_bytes());
  });
  const auto is_light = [](const Block& block) {
    return std::ranges::all_of(block.at,
                               [](int weight) { return std::abs(weight) <= Network::heaviest; });
  };
  for (const Network::Head& head : network.heads) {
    if (!std::ranges::all_of(head.weights, is_light) || head.scale < 0 ||
        head.scale > Network::most_scale)
      throw Error(Code::bad_argument, "the model is damaged: a weight is out of range");
  }
  return network;
}

}  // namespace

Fit Fit::of(const Variant& variant, const Senses& senses) {
  return {variant.module().name(), variant.module().about().rules_version,
          variant.unusual_options(), hash_of_features(*variant.rules, senses)};
}

std::optional<std::string> Fit::misfit_in(const Fit& wanted) const {
  if (game != wanted.game)
    return cat("it is for the game ", quote(game), ", not ", quote(wanted.game));
  if (rules_version != wanted.rules_version)
    return cat("it is for version ", rules_version, " of the rules, not ", wanted.rules_version);
  // Of a long value, it shows the part from where the two differ.
  const auto setting = [&](const Fit& fit, const std::string& name) -> std::string {
    if (!fit.options.contains(name)) return "the default";
    const std::string& value = fit.options.at(name);
    const Fit& other = &fit == this ? wanted : *this;
    if (!other.options.contains(name)) return quote(value);
    const std::size_t alike =
        std::ranges::mismatch(value, other.options.at(name)).in1 - value.begin();
    const std::size_t start = alike < 40 ? value.npos : value.rfind(' ', alike - 30);
    return quote(start == value.npos ? value : "..." + value.substr(start));
  };
  for (const Fit* side : {this, &wanted}) {
    for (const auto& [name, value] : side->options) {
      if (options.contains(name) && wanted.options.contains(name) &&
          options.at(name) == wanted.options.at(name))
        continue;
      return cat("it was made with the option ", quote(name), " at ", setting(*this, name),
                 ", not ", setting(wanted, name));
    }
  }
  if (features == wanted.features) return std::nullopt;
  return "the game's rules, its features or the layout of its states have changed since it was "
         "made";
}

std::string ModelFile::bytes() const {
  std::string weights;
  each_part(network, [&](auto part) {
    weights.append(reinterpret_cast<const char*>(part.data()), part.size_bytes());
  });
  Json curve = Json::array();
  for (const Training::Trial& trial : training.curve)
    curve.push_back({{"games", trial.after_games}, {"permille", trial.permille}});
  const Json heading{{"kind", "model"},
                     {"format", model_format},
                     {"variant", variant},
                     {"fit", to_json(fit)},
                     {"training",
                      {{"rounds", training.rounds},
                       {"games", training.games},
                       {"positions", training.positions},
                       {"commands", training.commands},
                       {"curve", curve}}},
                     {"width", network.blocks() * Block::size},
                     {"rows", network.inputs.size()},
                     {"checksum", checksum_of(weights)}};
  return json_text(heading) + '\n' + weights;
}

ModelFile ModelFile::parse(std::string_view bytes) {
  if (!bytes.starts_with(model_start.substr(0, std::max<std::size_t>(bytes.size(), 1))))
    throw Error(Code::bad_argument, "this is no model; `parlor train` makes one");
  const std::size_t end = bytes.find('\n');
  if (end == bytes.npos)
    throw Error(Code::bad_argument, "the model is cut short: it has no weights");
  if (end > 4 * limits::mebibyte)
    throw Error(Code::too_large, "the model's first line is longer than 4 MiB");
  try {
    const Json heading = parse_json(bytes.substr(0, end));
    require_format(heading, model_format);
    return {heading.at("variant"), fit_in(heading.at("fit")), training_in(heading.at("training")),
            network_in(heading, bytes.substr(end + 1))};
  } catch (const Json::exception& failure) {
    throw Error(Code::bad_argument, "the model is damaged: ", json_complaint(failure));
  }
}

ModelFile ModelFile::read(const fs::path& file) {
  // A pipe or a device might never end.
  if (!is_file(file)) throw Error(Code::io, "there is no model file ", quote(file.string()));
  const std::string bytes = read_bytes(file, limits::model);
  try {
    return parse(bytes);
  } catch (const Error& error) {
    throw Error(error.code(), printable(file.string()), ": ", error.what());
  }
}

ModelPtr ModelFile::model_for(const Variant& played, const fs::path& file) const {
  Senses senses(*played.rules);
  std::optional<std::string> misfit = fit.misfit_in(Fit::of(played, senses));
  if (!misfit && std::ranges::any_of(network.inputs, [&](std::uint32_t input) {
        return input >= senses.input_count();
      }))
    misfit = "it has features that the game lacks";
  if (misfit)
    throw Misfit(Code::bad_argument, printable(file.string()), " does not fit ", quote(played.name),
                 ": ", *misfit);
  return std::make_shared<const Model>(std::move(senses), network, played.rules->seat_count());
}

Json to_json(const Fit& fit) {
  return {{"game", fit.game},
          {"rules_version", fit.rules_version},
          {"options", fit.options},
          {"features", fit.features}};
}

Fit fit_in(const Json& json) {
  return {json.at("game"),
          static_cast<std::uint32_t>(number_in(json, "rules_version", 0, UINT32_MAX)),
          json.at("options"), json.at("features")};
}

}  // namespace parlor::host
