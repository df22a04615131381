#!/usr/bin/env bash
# abi_layout.sh RELEASED TODAY: each declaration of the released headers stands in today's as it
# was. A struct may only have gained members at its end.
set -euo pipefail

# One line for each declaration, without comments, spaces and the minor version.
declarations() {
  cat "$1"/parlor/abi/*.h | cc -fpreprocessed -dD -E -P -w -x c - | sed 's/^#.*/&;/' | tr -d ' \n' |
    sed -E 's/PARLOR_ABI_MINOR=[0-9]+//' | grep -oP '[^{};]*\{[^{}]*|[^{};]+;'
}

today=$(declarations "$2")
count=0
while read -r declaration; do
  [[ $today == *"$declaration"* ]] || {
    echo "changed: $declaration"
    exit 1
  }
  ((++count))
done < <(declarations "$1")
((count > 50))
