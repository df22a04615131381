"""Parlor's errors, with the messages and the codes of its protocol."""


class Error(Exception):
    """Anything that Parlor refuses. `code` is the protocol's, such as "too-large"."""

    code = ""


class BadInput(Error, ValueError):
    """A wrong argument, variant, option or position."""


class IllegalMove(BadInput):
    """A move or an action that cannot be played now. The game has not changed."""


_KINDS: dict[str, type[Error]] = {
    **dict.fromkeys(("bad-argument", "unknown-variant", "bad-option", "bad-position"), BadInput),
    **dict.fromkeys(("illegal-move", "game-over"), IllegalMove),
}


def error_for(code: str, message: str) -> Error:
    error = _KINDS.get(code, Error)(message)
    error.code = code
    return error
