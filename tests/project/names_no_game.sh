#!/usr/bin/env bash
# The host and the SDK name no game.
cd "$(dirname "$0")/../.." || exit 2
grep -rniwE 'reversi|othello|ataxx|ludo|chess' host sdk
(($? == 1))
