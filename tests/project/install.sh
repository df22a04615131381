#!/usr/bin/env bash
# The installed prefix after a move, the .deb, and the SDK alone through FetchContent.
# shellcheck source=tests/project/setup.sh
source "$(dirname "$0")/setup.sh"

plays_every_game() {
  for game in reversi othello-bomb ataxx ludo chess; do
    expect '"games": 4' "$1" match "$game" --player easy --player random --games 4 --json
  done
  expect "${1%/bin/parlor}/lib/parlor/plugins/chess.so" "$1" list --json
}

cmake --install "$build" --prefix first >/dev/null
mv first 'moved prefix'
prefix="$work/moved prefix"
export PATH=$prefix/bin:$PATH
plays_every_game "$prefix/bin/parlor"
if grep -rlF "$build" "$prefix/lib/cmake" "$prefix/share"; then fail 'the prefix refers to the build'; fi
diff -r "$source/configs" "$prefix/share/parlor/configs" || fail 'a variant was not installed'
expect '.SS \&parlor match' cat "$prefix/share/man/man6/parlor.6"

# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/parlor"
# shellcheck disable=SC2034 # the completion reads them
COMP_WORDS=(parlor play los-) COMP_CWORD=2
_parlor
[[ ${COMPREPLY[*]} == los-alamos ]] || fail "completion offered ${COMPREPLY[*]}"

# The tutorial's game, in the place of the scaffold's, against the installed package.
parlor new connect-four
rm -r connect-four/variants/* connect-four/golden/*
example=$prefix/share/doc/parlor/examples/connect-four
cp "$example"/*.cpp connect-four/ && cp "$example"/*.yaml connect-four/variants/
cp "$example"/*.golden connect-four/golden/
cmake -S connect-four -B connect-four/build && cmake --build connect-four/build
cmake --build connect-four/build --target connect-four-record
expect "$prefix/lib/cmake/Parlor" grep Parlor_DIR connect-four/build/CMakeCache.txt
ctest --test-dir connect-four/build --output-on-failure --no-tests=error

cpack --config "$build/CPackConfig.cmake" -B package >/dev/null
for dependency in libc6 libstdc++6 libcpp-httplib; do
  expect "$dependency" dpkg-deb --field package/parlor_*.deb Depends
done
dpkg-deb --extract package/parlor_*.deb root
plays_every_game "$work/root/usr/bin/parlor"

# A repository with nothing of the host shows that the SDK needs none of it.
mkdir repository && cp -r "$source/CMakeLists.txt" "$source/sdk" repository/
git -C repository init -q -b main && git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit -q -m SDK
parlor new fetched
sed -i "s|^find_package(Parlor.*|include(FetchContent)\n\
FetchContent_Declare(parlor GIT_REPOSITORY \"file://$work/repository\" GIT_TAG main)\n\
FetchContent_MakeAvailable(parlor)|" fetched/CMakeLists.txt
cmake -S fetched -B fetched/build && cmake --build fetched/build
ctest --test-dir fetched/build --output-on-failure --no-tests=error
