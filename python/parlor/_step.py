from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

# The command `parlor` imports this package too, and should not wait for NumPy.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Step(NamedTuple):
    """A row for each game of a batch. Where one has ended, the first three tell of the next."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int32]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
