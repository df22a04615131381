#!/usr/bin/env bash
# Whatever Parlor writes, a full disk or a folder that refuses it leaves the old files as they were.
# shellcheck source=tests/project/setup.sh
source "$(dirname "$0")/setup.sh"

mkdir files && cd files
export PARLOR_DATA_DIR=$PWD/data
duel=(reversi-4 --player random --player random)
printf 'play e2e4\nsave game.json\nsave game.pgn\n' | parlor pipe chess --strict
parlor match "${duel[@]}" --games 2 --out games.jsonl
parlor report games.jsonl --html page.html
parlor play reversi --player human:Ada <<<resign
parlor play reversi --player human:Ada --player human <<<d3
printf '> new reversi\n> moves\n' >stale.golden
parlor test --junit report.xml || true
before=$(find . -type f -exec sha256sum {} + | sort)

# A limit on the size of files stands in for a full disk.
full_disk() (
  ulimit -f 0
  "$@"
)

# Root obeys permissions once it has given up the right to override them.
locked_folders() {
  local status=0 plain=()
  ((EUID != 0)) || plain=(setpriv --bounding-set -dac_override --inh-caps -dac_override)
  chmod -R a-w .
  "${plain[@]}" "$@" || status=$?
  chmod -R u+w .
  return $status
}

# says TEXT ARGUMENT...: Parlor names the trouble, and every file is as it was.
says() {
  local output
  output=$("$trouble" parlor "${@:2}" 2>&1) || true
  [[ $output == *"$1"* ]] || fail "$trouble: ${*:2} did not say '$1': $output"
  [[ $(find . -type f -exec sha256sum {} + | sort) == "$before" ]] ||
    fail "$trouble: ${*:2} changed or left a file"
}

for trouble in full_disk locked_folders; do
  says '? io: cannot write game.json' pipe chess <<<'save game.json replace=true'
  says '? io: cannot write game.pgn' pipe chess <<<'save game.pgn replace=true'
  says 'cannot write games.jsonl' match "${duel[@]}" --games 4 --out games.jsonl
  says 'cannot write page.html' report games.jsonl --html page.html
  says 'cannot write' test --update
  says 'cannot write report.xml' test --junit report.xml
  says 'the game is not being saved' play --resume <<<c3
  says 'the result is not counted' play reversi --player human:Ada <<<resign
done
