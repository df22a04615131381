"""Matches between bots, engines and Python functions."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, SupportsIndex

from parlor import _native
from parlor._loading import Path, as_game
from parlor._native import Game, State

Policy = Callable[[State], str | SupportsIndex]


@dataclass(frozen=True, repr=False)
class Match:
    """`summary` is what `parlor match` prints, and `figures` what it prints with `--json`."""

    summary: str
    figures: dict[str, Any]

    def __repr__(self) -> str:
        return self.summary


def _name(player: str | Policy) -> str:
    if isinstance(player, str):
        return player
    if not callable(player):
        raise TypeError(f"a player is a bot's name or a function, not {player!r}")
    return re.sub(r"\W", "", getattr(player, "__name__", type(player).__name__)) + "()"


def match(
    game: Game | Path,
    players: Sequence[str | Policy],
    *,
    games: int = 100,
    seed: int = 0,
    opening: int | None = None,
    threads: int | None = None,
) -> Match:
    """Plays as `parlor match` does. A function gets a state, and returns a move or an action.

    With a function, all games are played on the calling thread.
    """
    if isinstance(players, str):
        raise TypeError(f"the players are a list, such as [{players!r}, 'random']")
    names = [_name(player) for player in players]
    functions = [None if isinstance(player, str) else player for player in players]
    return Match(*_native.match(as_game(game), names, functions, games, seed, opening, threads))
