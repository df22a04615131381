#!/usr/bin/env bash
# `parlor new` against the build tree, with two compilers, and the messages for an author's mistakes.
# shellcheck source=tests/project/setup.sh
source "$(dirname "$0")/setup.sh"

parlor new my-game --dir 'a folder'
cd 'a folder'
cmake -S my-game -B my-game/build && cmake --build my-game/build
ctest --test-dir my-game/build --output-on-failure --no-tests=error
expect 'Black plays e5' parlor play my-game --plugin-dir my-game/build <<<e5
[[ $(nm -D --defined-only --format=just-symbols my-game/build/my-game.so) == parlor_game_entry ]] ||
  fail 'the module exports more than its entry'

CXX=clang++-19 CXXFLAGS="$CXXFLAGS -stdlib=libc++" cmake -S my-game -B clang && cmake --build clang
expect 'libc++' ldd clang/my-game.so
ctest --test-dir clang --output-on-failure --no-tests=error

for kind in cards dice; do
  parlor new "my-$kind" --kind "$kind"
  cmake -S "my-$kind" -B "my-$kind/build" && cmake --build "my-$kind/build"
  ctest --test-dir "my-$kind/build" --output-on-failure --no-tests=error
done
if parlor new my-other --kind tiles || [[ -e my-other ]]; then fail 'new took an unknown kind'; fi

for name in my-game Big 'a b' ../up 9lives test ''; do
  if parlor new "$name"; then fail "new took the name '$name'"; fi
done

# mistake NAME SED-SCRIPT: after the edit there is one error, and it names that function.
mistake() {
  local errors
  errors=$(sed "$2" my-game/my-game.cpp | g++ -std=c++20 -fsyntax-only -I "$source/sdk/include" -x c++ - 2>&1 |
    grep 'error:') || true
  [[ $errors == *"static assertion failed: parlor:"*"$1"* && $errors != *$'\n'* ]] || fail "$1: $errors"
}
mistake standings 's/Standings standings(/Standings standing(/'
mistake play 's/void play(State& state/void play(State state/'
mistake evaluate 's/^ private:/  int evaluate(const State\&) const { return 0; }\n&/'
mistake adjudicate 's/^ private:/  void adjudicate(State, int) const {}\n&/'
mistake write_file 's/^ private:/  static void read_file(std::string_view, const GameTaker\&) {}\n&/'
mistake evaluate 's/^ private:/  int evalute(const State\&, int) const { return 0; }\n&/'
mistake can_ever_win 's/^ private:/  bool can_ever_win(const State\&, int) { return true; }\n&/'
warnings=$(sed 's/^ private:/  int sealed_turns() const { return 0; }\n&/' my-game/my-game.cpp |
  g++ -std=c++20 -fsyntax-only -I "$source/sdk/include" -x c++ - 2>&1)
[[ $warnings == *warning:*sealed_turns*"is not used"* ]] || fail "sealed_turns: $warnings"

# A broken variant fails the tests, and one that is deleted is gone.
echo 'game: my-game
rules: {szie: 3}' >my-game/variants/typo.yaml
cmake --build my-game/build
if ctest --test-dir my-game/build -R check; then fail 'a broken variant passed'; fi
rm my-game/variants/typo.yaml
cmake --build my-game/build
[[ ! -e my-game/build/typo.yaml ]] || fail 'a deleted variant stayed'

# A new ending is a gap in the suite until it is recorded.
cp -r my-game/build before
sed -i 's/"the board is full"/"no square is left"/' my-game/my-game.cpp
cmake --build my-game/build
if parlor diff my-game-small --plugin-dir-a before --plugin-dir-b my-game/build; then fail 'diff saw nothing'; fi
rm my-game/golden/recorded/*-board-is-full-*
parlor test my-game --plugin-dir my-game/build --update
if ctest --test-dir my-game/build -R coverage; then fail 'a gap in the suite passed'; fi
cmake --build my-game/build --target my-game-record
ctest --test-dir my-game/build -R 'golden|coverage' --output-on-failure

cmake --install my-game/build --prefix "$HOME/.local"
expect my-game-small parlor list

# A tuned build is used, but not once the module has been built without it.
if [[ $(/lib64/ld-linux-x86-64.so.2 --help) == *'x86-64-v2 (supported'* ]]; then
  loaded() { parlor perft my-game 1 --plugin-dir my-game/build --log-level debug; }
  sed -i 's/GOLDEN golden/& TUNED/' my-game/CMakeLists.txt
  cmake my-game/build -DPARLOR_CPU_LEVELS=x86-64-v2 && cmake --build my-game/build
  expect build/x86-64-v2/my-game.so loaded
  sed -i 's/ TUNED//' my-game/CMakeLists.txt
  cmake --build my-game/build
  expect build/my-game.so loaded
fi
