# shellcheck shell=bash
# What the tools share: installing packages and building. All of it writes to stderr only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { echo "parlor: $*" >&2; }

# Installs the Debian packages of the named groups in tools/packages.txt that are missing.
need() {
  local group package missing=() sudo=()
  if ! command -v dpkg-query >/dev/null; then
    say "this is not Debian; install the equivalents of tools/packages.txt yourself"
    return
  fi
  local installed
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')
  while read -r group package; do
    if [[ " $* " == *" $group "* && $'\n'$installed$'\n' != *$'\n'"installed $package"$'\n'* ]]; then
      # Node.js often comes from elsewhere, and Debian's would get in its way.
      [[ $package == npm ]] && command -v npm >/dev/null && continue
      missing+=("$package")
    fi
  done <"$root/tools/packages.txt"
  ((${#missing[@]})) || return 0

  ((EUID == 0)) || sudo=(sudo)
  say "installing${sudo[*]:+ through sudo}: ${missing[*]}"
  "${sudo[@]}" apt-get update -qq </dev/null >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

need_node_packages() {
  if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
    say "installing the packages of package.json"
    (cd "$root" && npm ci --no-audit --no-fund </dev/null >&2)
  fi
}

# Makes build/python, with the packages of conda-forge that tools/python-packages.txt lists.
need_python() {
  python_tools=$root/build/python
  cmp -s "$root/tools/python-packages.txt" "$python_tools/packages.txt" && return
  command -v micromamba >/dev/null || {
    say "the tools for Python come from conda-forge; install micromamba first"
    return 1
  }
  say "installing the packages of tools/python-packages.txt"
  rm -rf "$python_tools"
  quietly micromamba create --yes --prefix "$python_tools" --override-channels --channel conda-forge \
    --file "$root/tools/python-packages.txt"
  cp "$root/tools/python-packages.txt" "$python_tools/packages.txt"
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || {
    echo "$output" >&2
    return 1
  }
}

# configure PRESET FOLDER [CMAKE ARGUMENT]...
configure() {
  local generator=(-G Ninja)
  [[ -f $root/$2/CMakeCache.txt ]] && generator=()
  quietly cmake -S "$root" --preset "$1" -B "$root/$2" "${generator[@]}" "${@:3}"
}

# The processor levels with kernels of their own that this machine runs, best first, one a line.
levels_here() {
  /lib64/ld-linux-x86-64.so.2 --help 2>/dev/null | grep -oE 'x86-64-v[34] \(supported' | cut -d ' ' -f 1 || true
}

# The level that the loader would choose. On AMD Zen 1 and 2, pext is too slow for a higher one.
best_level() {
  if grep -qsE '^cpu family\s*: 23$' /proc/cpuinfo; then echo x86-64-v2; else levels_here | sed -n 1p; fi
}

# Configures build/ for the tests: the games are built for each of those levels too.
configure_tests() {
  configure release build -DPARLOR_TESTS=ON "-DPARLOR_CPU_LEVELS=$(levels_here | paste -sd ';')"
}

# Turns a build's output into one line of progress on a terminal. Errors pass through.
show_progress() {
  local line shown=false
  while IFS= read -r line; do
    if [[ ! $line =~ ^\[([0-9]+)/([0-9]+)\] ]]; then
      [[ $line =~ ^(ninja:\ (no\ work|Entering)|--\ ) ]] || echo "$line"
    elif ((BASH_REMATCH[1] > 0)) && [[ -t 2 && ${TERM:-dumb} != dumb ]]; then
      printf '\rparlor: building, step %s of %s\e[K' "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}"
      shown=true
    fi
  done
  if $shown; then printf '\r\e[K'; fi
}

# build FOLDER [TARGET]...
build() {
  local targets=()
  (($# > 1)) && targets=(--target "${@:2}")
  # Compilers are quicker with huge pages.
  GLIBC_TUNABLES=glibc.malloc.hugetlb=1 NINJA_STATUS='[%f/%t] ' \
    cmake --build "$root/$1" --parallel "$(nproc)" "${targets[@]}" </dev/null 2>&1 | show_progress >&2
}
