"""Every game and variant of Parlor, in this process.

>>> import parlor
>>> state = parlor.load("reversi").start()
>>> state.moves()
['c4', 'd3', 'e6', 'f5']
"""

from parlor._loading import from_record, load, read, variants
from parlor._match import Match, Policy, match
from parlor._native import Batch, Bot, Game, State
from parlor._step import Step
from parlor.errors import BadInput, Error, IllegalMove

__all__ = [
    "BadInput",
    "Batch",
    "Bot",
    "Error",
    "Game",
    "IllegalMove",
    "Match",
    "Policy",
    "State",
    "Step",
    "from_record",
    "load",
    "match",
    "read",
    "variants",
]
