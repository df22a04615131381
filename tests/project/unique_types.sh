#!/usr/bin/env bash
# The layers share one namespace. Two types of one name would compile, and the linker would then
# give one of them the other's destructor.
set -euo pipefail
cd "$(dirname "$0")/../../host"

names=$(grep -rhoP '^(struct|class|enum class) \K\w+(?= (\{|:))' --include='*.hpp' --exclude-dir=dialect .)
twice=$(sort <<<"$names" | uniq -d)
[[ -z $twice ]] || {
  echo "defined in two headers: $twice" >&2
  exit 1
}
