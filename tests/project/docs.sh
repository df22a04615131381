#!/usr/bin/env bash
# The examples in the manual. A comment on the line before a code block says what is done with it:
#   <!-- run -->         runs it, after those above it on its page, in one folder
#   <!-- output -->      it is what the last run printed
#   <!-- file NAME -->   writes it to that file first
#   <!-- variant -->     it must load
#   <!-- position NEW --> it must be a position after the request `new NEW`
#   <!-- from PATH -->   it must stand in that file of the project, which is compiled and tested
# shellcheck source=tests/project/setup.sh
source "$(dirname "$0")/setup.sh"

squeezed() { tr -d ' \n'; }

anchors() { echo " $(grep -oP '^#+ \K.*' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-' | tr '\n' ' ')"; }

handle() {
  case $1 in
    run) printed=$(bash -euo pipefail -c "$3" </dev/null) || fail "$page: $3: $printed" ;;
    output) [[ $printed == "$(printf '%s' "$3")" ]] || fail "$page: it printed $printed" ;;
    variant) printf '%s' "$3" >example.yaml && expect 'Options' parlor describe example.yaml ;;
    position) printf 'new %s\nsetup %s' "$2" "$3" | parlor pipe --strict || fail "$page: $3" ;;
    file) printf '%s' "$3" >"$2" ;;
    from) [[ $(squeezed <"$source/$2") == *"$(squeezed <<<"$3")"* ]] || fail "$page: not in $2: $3" ;;
  esac
  ((++handled))
}

handled=0
for page in "$source"/*.md "$source"/docs/*.md "$source"/docs/games/*.md; do
  cd "$(mktemp -d -p "$work")"
  action='' inside=false
  while IFS= read -r line; do
    if $inside && [[ $line == '```' ]]; then
      [[ -z $action ]] || handle "$action" "$target" "$block"
      action='' inside=false
    elif $inside; then
      block+=$line$'\n'
    elif [[ $line == '```'* ]]; then
      inside=true block=''
    elif [[ $line =~ ^\<!--\ (run|output|file|variant|position|from)\ ?(.*)\ --\>$ ]]; then
      action=${BASH_REMATCH[1]} target=${BASH_REMATCH[2]}
    fi
  done <"$page"

  while read -r link; do
    [[ $link != http* ]] || continue
    file=$page
    [[ $link == '#'* ]] || file=$(dirname "$page")/${link%%#*}
    [[ -e $file ]] || fail "$page links to $link"
    [[ $link != *'#'* || $(anchors "$file") == *" ${link#*#} "* ]] || fail "$page links to $link"
  done < <(sed -E '/^\x60{3}/,/^\x60{3}/d' "$page" | grep -oP '\]\(\K[^)]+')
done
((handled > 0)) || fail 'no example was found'
