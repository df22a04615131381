// The program `parlor-web`, which `parlor` becomes for the commands that need the server.
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/opening.hpp"
#include "os/console.hpp"
#include "terminal/terminal.hpp"
#include "web/browser.hpp"
#include "web/server.hpp"

namespace parlor::host {
namespace {

ApiSettings settings_of(const Invocation& call) {
  return {.pause = pause_of(call, true), .seed = call.number("seed"), .watches = call.has("watch")};
}

Featured featured(const Draft& draft, const Invocation& call) {
  return {draft.name, draft.files.empty() ? fs::path() : draft.files.front(), call.all("set"),
          call.text("position")};
}

int port_of(const Invocation& call) {
  return static_cast<int>(call.number("port", 0, UINT16_MAX).value_or(0));
}

// It must live until the browser has started.
std::unique_ptr<BrowserLaunch> open_browser(const std::string& url, const Invocation& call) {
  return call.has("no-open") ? nullptr : std::make_unique<BrowserLaunch>(url);
}

// Tables keep their games and clocks saved, so a signal may end the process at any time.
[[noreturn]] void serve_until_signal(const std::string& url, const Invocation& call) {
  print(url + '\n');
  const auto browser = open_browser(url, call);
  if (isatty(STDERR_FILENO) != 0) print_error("Press Ctrl-C to stop.\n");
  for (;;) pause();
}

int serve(const Invocation& call) {
  const Library library = call.library();
  Listing games = probe_games(library);
  ApiSettings settings = settings_of(call);
  std::string screen;
  if (!call.operands().empty()) {
    const Draft draft = call.draft(library, call.operands().front());
    library.build(draft);
    settings.featured = featured(draft, call);
    screen = "#/new/" + url_escaped(settings.featured->name);
  } else if (call.has("set") || call.has("position")) {
    throw Error(Code::bad_argument, "--set and --position need a variant");
  }
  Api api(library, std::move(games), settings);
  const Server server(api, port_of(call));
  serve_until_signal(server.url() + screen, call);
}

int play_graphic(const Invocation& call, Api& api, Opening opening) {
  const Server server(api, port_of(call));
  const auto table = std::make_shared<Table>(std::move(opening.game), opening.settings);
  serve_until_signal(cat(server.url(), "#/game/", api.lobby().adopt(table)->id()), call);
}

int play_mixed(const Invocation& call, const Library& library, Api& api, Opening opening,
               Prompt& prompt) {
  const Server server(api, port_of(call));
  // It fits a line of 80 columns, and holds for a rematch too.
  const std::string url = server.url() + "#/shared";
  std::unique_ptr<BrowserLaunch> browser;
  return play_games(call, library, std::move(opening), prompt, url,
                    [&](std::shared_ptr<Table> table) {
                      api.lobby().share(std::move(table));
                      if (!browser) browser = open_browser(url, call);
                    });
}

int play(const Invocation& call) {
  const Library library = call.library();
  ApiSettings settings = settings_of(call);
  // The watch must find the variant by its name.
  if (settings.watches && !call.operands().empty())
    settings.featured = featured(library.draft(call.operands().front()), call);
  Api api(library, probe_games(library), settings);
  std::optional<Prompt> prompt(std::in_place);
  try {
    Opening opening = open_game(call, library, *prompt);
    if (lower(call.text("mode").value_or("")) == "mixed") {
      return play_mixed(call, library, api, std::move(opening), *prompt);
    }
    prompt.reset();  // gives the terminal back, with its Ctrl-C
    return play_graphic(call, api, std::move(opening));
  } catch (const InputEnded&) {
    return 0;
  }
}

int run(const std::vector<std::string>& arguments) {
  const std::string name = arguments.empty() ? "" : arguments.front();
  if (name != "serve" && name != "play") {
    throw Error(Code::bad_argument, "parlor-web is started by `parlor serve` and `parlor play`");
  }
  const Invocation call(find_command(name), {arguments.begin() + 1, arguments.end()});
  call.configure_output();
  return name == "serve" ? serve(call) : play(call);
}

}  // namespace
}  // namespace parlor::host

int main(int argc, char** argv) {
  return parlor::host::run_guarded([&] { return parlor::host::run({argv + 1, argv + argc}); });
}
