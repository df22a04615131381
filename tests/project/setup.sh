# shellcheck shell=bash
# Starts a test script in an empty folder with a home of its own. The argument is the build folder.
set -euo pipefail

build=$1
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset XDG_DATA_HOME XDG_CONFIG_HOME PARLOR_PLUGIN_PATH PARLOR_CONFIG_PATH PARLOR_DATA_DIR
# The quickest way to build a module and then check it: unoptimised, the checks take far longer.
export CMAKE_BUILD_TYPE=None CXXFLAGS=-O1
export HOME=$work/home PATH=$build/bin:$PATH source

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect TEXT COMMAND...: the command succeeds and prints that text somewhere.
expect() {
  local output
  output=$("${@:2}" 2>&1) || fail "${*:2}: $output"
  [[ $output == *"$1"* ]] || fail "${*:2} did not print '$1': $output"
}
