#!/usr/bin/env bash
# The host, the SDK and the Python package name no game.
cd "$(dirname "$0")/../.." || exit 2
grep -rniwE 'reversi|othello|ataxx|ludo|chess' host sdk python --exclude=__init__.py # it holds only an example
(($? == 1))
