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
  quietly cmake -S "$root" --preset "$1" "${generator[@]}" "${@:3}"
}

# build FOLDER [TARGET]...
build() {
  local targets=()
  (($# > 1)) && targets=(--target "${@:2}")
  cmake --build "$root/$1" --parallel "$(nproc)" "${targets[@]}" </dev/null
}
