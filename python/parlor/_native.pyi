from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlor._step import Step

_Path: TypeAlias = str | PathLike[str]
_Seat: TypeAlias = SupportsIndex | str

MOVE_LIMIT: int

@final
class Game:
    """A variant with its options settled. `parlor.load` gives one."""

    @property
    def name(self) -> str: ...
    @property
    def seats(self) -> tuple[str, ...]:
        """Their names. A seat's number is its place here."""
    @property
    def has_chance(self) -> bool: ...
    @property
    def has_secrets(self) -> bool: ...
    @property
    def options(self) -> dict[str, Any]: ...
    @property
    def bots(self) -> list[str]:
        """Those that need no settings, weakest first."""
    @property
    def action_count(self) -> int: ...
    @property
    def observation_size(self) -> int: ...
    @property
    def plane_shape(self) -> tuple[int, int, int]:
        """The planes, ranks and files with which an observation begins."""
    def describe(self) -> str:
        """The rules, the notation and the options, in words."""
    def seat(self, seat: _Seat) -> int:
        """A seat's number."""
    def start(
        self,
        seed: SupportsIndex | None = None,
        *,
        position: str | None = None,
        manual_chance: bool = False,
    ) -> State:
        """A new game. With `manual_chance`, you play the outcomes of chance like moves."""

@final
class State:
    """One game as it stands. Where a method takes a seat, None is the public."""

    @property
    def game(self) -> Game: ...
    @property
    def status(self) -> str:
        """As in the protocol: "turn black", "chance red" or "over winner white (checkmate)"."""
    @property
    def is_over(self) -> bool: ...
    @property
    def is_chance(self) -> bool: ...
    @property
    def seat(self) -> int | None:
        """Who is to act; None once the game is over."""
    @property
    def ranks(self) -> list[int]:
        """By seat, from 1, as the game stands."""
    @property
    def scores(self) -> list[int]: ...
    @property
    def rewards(self) -> list[float]:
        """By seat: 0 until the end, and then from -1 for last alone to 1 for first alone."""
    def moves(self) -> list[str]:
        """The legal moves or outcomes, sorted."""
    def odds(self) -> dict[str, float]:
        """How likely each outcome is, while chance is to act."""
    def play(self, *moves: str | SupportsIndex) -> None:
        """Makes moves or actions. If one is refused, none is made."""
    def undo(self) -> None: ...
    def copy(self) -> State:
        """It has the same secrets, and will roll the same dice."""
    def imagine(self, seat: _Seat, seed: SupportsIndex | None = None) -> State:
        """A copy with other dice to come, and a fresh draw of all that the seat does not know."""
    def actions(self) -> list[int]:
        """The legal ones, sorted."""
    def action_of(self, move: str) -> int: ...
    def move_of(self, action: SupportsIndex) -> str: ...
    def mask(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal."""
    def observation(self, seat: _Seat | None = None) -> NDArray[np.uint8]:
        """What a seat knows, as zeros and ones. Here None is the seat to act."""
    def board(self, seat: _Seat | None = None) -> str: ...
    def position(self, seat: _Seat | None = None) -> str: ...
    def history(self, seat: _Seat | None = None) -> list[str]:
        """The moves and outcomes so far."""
    def view(self, seat: _Seat | None = None) -> dict[str, Any]:
        """The sites, tokens and panels, as the protocol's `view` gives them."""
    def record(self) -> str:
        """The whole game as JSON, secrets too."""
    def save(self, file: _Path, *, replace: bool = False) -> None:
        """As a record, or in the game's own format. Without `replace`, nothing is ever lost."""
    def _repr_svg_(self) -> str: ...

@final
class Bot:
    """A bot or an outside engine, named as for `--player`."""

    def __init__(self, game: Game | _Path, who: str = "medium") -> None: ...
    def __call__(self, state: State) -> str:
        """Its move, which it does not make."""

@final
class Batch:
    """Many games that one call steps, on all cores. One that ends is replaced by a new one."""

    def __init__(
        self, game: Game | _Path, size: int, *, threads: int | None = None, move_limit: int = 10000
    ) -> None: ...
    @property
    def game(self) -> Game: ...
    def __len__(self) -> int: ...
    def reset(self, seed: SupportsIndex | None = None) -> Step: ...
    def step(self, actions: ArrayLike) -> Step:
        """Takes an action for each game. If one is not legal, no game changes."""
    def random_actions(self) -> NDArray[np.int64]:
        """A legal one for each game."""

def load(
    variant: _Path,
    settings: Sequence[str],
    position: str | None,
    plugin_dirs: Sequence[_Path],
    config_dirs: Sequence[_Path],
) -> Game: ...
def read(file: _Path, text: str | None, game: Game | None, number: int) -> State: ...
def variants(plugin_dirs: Sequence[_Path], config_dirs: Sequence[_Path], /) -> list[str]: ...
def match(
    game: Game,
    names: Sequence[str],
    functions: list[Callable[[State], str | SupportsIndex] | None],
    games: int,
    seed: int,
    opening: int | None,
    threads: int | None,
) -> tuple[str, dict[str, Any]]: ...
