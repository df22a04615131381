"""All seats in turn, as a PettingZoo environment. The agents have the seats' names."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import AECEnv

from parlor._loading import Path, as_game
from parlor._native import MOVE_LIMIT, Game, State
from parlor.errors import error_for


class Env(AECEnv):  # type: ignore[misc]
    def __init__(
        self, game: Game | Path, *, move_limit: int = MOVE_LIMIT, render_mode: str | None = None
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise error_for("bad-argument", f"render_mode is None or 'ansi', not {render_mode!r}")
        self.game = as_game(game)
        self.metadata = {
            "name": self.game.name,
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(self.game.seats)
        self.agents: list[str] = []
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self.game.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self.game.observation_size,), np.uint8),
                action_mask=spaces.Box(0, 1, (self.game.action_count,), np.int8),
            )
            for agent in self.possible_agents
        }
        # PettingZoo takes the name `state` for something else.
        self.playing: State = self.game.start(0)
        self._move_limit = move_limit
        self._random, _ = seeding.np_random()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random, _ = seeding.np_random(seed)
        self.playing = self.game.start(
            self._random.integers(2**63), position=(options or {}).get("position")
        )
        self._moves_left = self._move_limit
        self.agents = self.possible_agents.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._take_stock()

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise error_for("game-over", "no game is being played; call reset()")
        if self._is_running():
            if action is None:
                raise error_for("illegal-move", f"{self.agent_selection} needs an action")
            self.playing.play(action)
            self._moves_left -= 1
            self._take_stock()
        elif action is None:
            self._dismiss(self.agent_selection)
        else:
            raise error_for("game-over", "the game is over, so the only action is None")

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        # The moves of another seat may tell its secrets.
        is_to_act = self._is_running() and agent == self.agent_selection
        mask = self.playing.mask() if is_to_act else np.zeros(self.game.action_count, np.bool_)
        return {"observation": self.playing.observation(agent), "action_mask": mask.view(np.int8)}

    def render(self) -> str | None:
        return self.playing.board() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _is_running(self) -> bool:
        return self._moves_left > 0 and not self.playing.is_over

    def _take_stock(self) -> None:
        """Rewards come only at the end, so there is nothing to add up."""
        is_over = self.playing.is_over
        self.rewards = dict(zip(self.agents, self.playing.rewards, strict=True))
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, is_over)
        self.truncations = dict.fromkeys(self.agents, not is_over and not self._is_running())
        self.agent_selection: str = self.agents[self.playing.seat or 0]

    def _dismiss(self, agent: str) -> None:
        self.agents.remove(agent)
        for by_agent in (self._cumulative_rewards, self.terminations, self.truncations, self.infos):
            del by_agent[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]
