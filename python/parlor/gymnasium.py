"""One seat against bots, as a Gymnasium environment. Importing this registers "Parlor-v0"."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from parlor._loading import Path, as_game
from parlor._match import Policy
from parlor._native import MOVE_LIMIT, Bot, Game, State
from parlor.errors import IllegalMove, error_for

Observation = NDArray[np.uint8]
Info = dict[str, Any]


class _Actions(gymnasium.spaces.Discrete[np.int64]):
    """Its samples are legal, unless the caller says what to draw from."""

    legal: NDArray[np.int8] | None = None
    last_drawn: np.int64 | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is not None:
            return super().sample(mask, probability)
        if mask is not None:
            return super().sample(mask)
        self.last_drawn = super().sample(self.legal)
        return self.last_drawn


class Env(gymnasium.Env[Observation, np.int64]):
    """`rivals` is one player for all other seats, or a list with one for each.

    `seat=None` draws a seat for each game. With `illegal="lose"`, an illegal action ends the game
    with a reward of -1, for learners that take no mask.
    """

    metadata: ClassVar[Info] = {"render_modes": ["ansi"], "render_fps": 1}  # type: ignore[misc]

    def __init__(
        self,
        game: Game | Path,
        rivals: str | Policy | Sequence[str | Policy] = "easy",
        *,
        seat: int | str | None = None,
        illegal: Literal["raise", "lose"] = "raise",
        move_limit: int = MOVE_LIMIT,
        render_mode: str | None = None,
    ) -> None:
        self.game = as_game(game)
        count = len(self.game.seats) - 1
        named = [rivals] * count if isinstance(rivals, str) or callable(rivals) else list(rivals)
        if len(named) != count:
            raise error_for("bad-argument", f"{len(named)} rivals do not fit {count} other seats")
        if illegal not in ("raise", "lose"):
            raise error_for("bad-argument", f"illegal is 'raise' or 'lose', not {illegal!r}")
        if render_mode not in (None, "ansi"):
            raise error_for("bad-argument", f"render_mode is None or 'ansi', not {render_mode!r}")
        self._rivals = [Bot(self.game, who) if isinstance(who, str) else who for who in named]
        self._chosen_seat = None if seat is None else self.game.seat(seat)
        self._illegal = illegal
        self._move_limit = move_limit
        self._moves_left = 0
        self._drawn_before_reset: np.int64 | None = None
        self.render_mode = render_mode
        self.action_space = self._actions = _Actions(self.game.action_count)
        self.observation_space = gymnasium.spaces.Box(0, 1, (self.game.observation_size,), np.uint8)
        self.seat = self._chosen_seat or 0
        self.state: State = self.game.start(0)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._drawn_before_reset = self._actions.last_drawn
        # The rivals may end a game before the seat has had a turn.
        for _ in range(1000):
            if self._chosen_seat is None:
                self.seat = int(self.np_random.integers(len(self.game.seats)))
            self.state = self.game.start(self._seed(), position=(options or {}).get("position"))
            self._moves_left = self._move_limit
            self._let_rivals_move()
            if self._is_running():
                return self._observe()
        raise error_for("game-over", "the game is over before the seat has moved")

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        if self._moves_left <= 0:
            raise error_for("game-over", "no game is being played; call reset()")
        self._moves_left -= 1
        try:
            self.state.play(self._playable(action))
        except IllegalMove as error:
            if self._illegal == "raise" or self.state.is_over:
                self._moves_left += 1
                raise
            self._moves_left = 0
            observation, info = self._observe()
            return observation, -1.0, True, False, {**info, "illegal": str(error)}
        self._let_rivals_move()
        observation, info = self._observe()
        is_over = self.state.is_over
        is_cut_off = not is_over and not self._is_running()
        return observation, self.state.rewards[self.seat], is_over, is_cut_off, info

    def action_masks(self) -> NDArray[np.bool_]:
        """By the name that learners with masks look for."""
        mask = self.state.mask()
        return mask if self._is_running() else np.zeros_like(mask)

    def render(self) -> Any:
        return self.state.board(self.seat) if self.render_mode == "ansi" else None

    def _is_running(self) -> bool:
        return self._moves_left > 0 and not self.state.is_over

    def _seed(self) -> int:
        return int(self.np_random.integers(2**63))

    def _playable(self, action: SupportsIndex) -> SupportsIndex:
        """Gymnasium's checker draws an action, resets, and expects to be able to play it."""
        drawn, self._drawn_before_reset = self._drawn_before_reset, None
        if action is not drawn:
            return action
        legal = self.state.actions()
        return action if action in legal or not legal else legal[int(action) % len(legal)]

    def _let_rivals_move(self) -> None:
        while self._is_running() and (seat := self.state.seat) not in (None, self.seat):
            assert seat is not None
            rival = self._rivals[seat - (seat > self.seat)]
            is_bot = isinstance(rival, Bot)
            self.state.play(rival(self.state if is_bot else self.state.imagine(seat, self._seed())))
            self._moves_left -= 1

    def _observe(self) -> tuple[Observation, Info]:
        mask = self.action_masks()
        self._actions.legal = mask.astype(np.int8)
        return self.state.observation(self.seat), {"action_mask": mask.view(np.int8)}


gymnasium.register("Parlor-v0", entry_point="parlor.gymnasium:Env")
