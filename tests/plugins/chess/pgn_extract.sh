#!/usr/bin/env bash
# pgn_extract.sh PARLOR
# Saves random games as PGN, and checks that pgn-extract finds the same moves in them.
set -euo pipefail

parlor=$1
PATH=$PATH:/usr/games
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

for seed in {1..10}; do
  ours=$({
    echo "new chess seed=$seed"
    if ((seed % 2)); then echo "setup r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6 0 7"; fi
    for _ in {1..150}; do echo "go random"; done
    echo "save \"$folder/$seed.pgn\""
    echo history
  } | "$parlor" pipe | tail -n 2 | cut -c 3-)
  theirs=$(pgn-extract -s -Wuci --notags --noresults -w 9999 "$folder/$seed.pgn" | xargs)
  if [[ -z $ours || $ours != "${theirs,,}" ]]; then
    printf 'game %s differs\nours:   %s\ntheirs: %s\n' "$seed" "$ours" "$theirs"
    exit 1
  fi
done
