"""Games by name, and states from files."""

import json
import os
from collections.abc import Sequence
from typing import Any

from parlor import _native
from parlor._native import Game, State

Path = str | os.PathLike[str]
Folders = Path | Sequence[Path]


def _listed(folders: Folders) -> list[Path]:
    return [folders] if isinstance(folders, str | os.PathLike) else list(folders)


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        return value.tolist()
    raise TypeError(f"an option is a number, a text, a list or a dict, not {value!r}")


def load(
    variant: Path,
    /,
    *,
    position: str | None = None,
    plugin_dirs: Folders = (),
    config_dirs: Folders = (),
    **options: object,
) -> Game:
    """A variant by its name or its YAML file, with options as `--set` gives them."""
    settings = [
        f"{key}={json.dumps(value, ensure_ascii=False, default=_plain)}"
        for key, value in options.items()
    ]
    return _native.load(variant, settings, position, _listed(plugin_dirs), _listed(config_dirs))


def as_game(game: Game | Path) -> Game:
    return game if isinstance(game, Game) else load(game)


def variants(*, plugin_dirs: Folders = (), config_dirs: Folders = ()) -> list[str]:
    """The names that `load` takes."""
    return _native.variants(_listed(plugin_dirs), _listed(config_dirs))


def read(file: Path, *, game: Game | None = None, number: int = 1) -> State:
    """The end of a saved game: a record, or one game of a file such as PGN, counted from 1.

    `game` reads a file that does not name its rules, and its folders are searched for modules.
    """
    return _native.read(file, None, game, number)


def from_record(text: str, *, game: Game | None = None) -> State:
    """The same for what `State.record` gave."""
    return _native.read("the record", text, game, 1)
