"""Winning chances where nothing is solved: experts play the game to its end, many times over.

The budget is counted in moves and the dice are seeded, so a position always gets the same answer.
"""

import pickle
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

import numpy as np

from engine.rules.dice import ListedDice
from engine.rules.events import Dice, Fact
from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.rules.tray import Tray
from engine.strategy.base import Strategy, win_share

# About a second of one core, in moves that take no thought.
BUDGET = 170_000
# The standard error at which a chance may be told: it is then three points off once in 370 times.
SURE_ENOUGH = 0.01
# With fewer play-outs, a rare ending may not turn up at all.
FEWEST = 200
BATCH = 50
# What copying a game and judging its end cost, in moves.
OVERHEAD = 6
# A try is given up once it has spent this much more of the budget than its play-outs are due.
SLACK = 0.02
# Where decisions are remembered, the first play-outs cost far more than the later ones.
SLACK_WITH_MEMORY = 0.1
DICE_AT_A_TIME = 32


@dataclass(frozen=True, slots=True)
class Estimate:
    shares: Sequence[float]
    """The seat's share of the win in each play-out."""

    @property
    def chance(self) -> float:
        return fmean(self.shares)

    def lead_over(self, other: "Estimate") -> tuple[float, float]:
        """The difference and its standard error, which the common dice make small."""
        leads = [mine - theirs for mine, theirs in zip(self.shares, other.shares, strict=False)]
        return fmean(leads), stdev(leads) / sqrt(len(leads))


class Estimator:
    """Plays out one seat's position. Play-out number n has the same dice after any opening."""

    def __init__(self, strategy: Strategy[Any], view: SeatView[Game]) -> None:
        self.spent = 0
        self._strategy, self._seat = strategy, view.seat
        self._start = view.game
        seed = f"{view.seat}:{view.game.scores}"
        self._rng = Random(seed)
        self._tray = _CommonDice(len(view.game.seats), self._rng.getrandbits(64))
        self._decided: dict[Hashable, str] = {}
        self._slack = SLACK if strategy.position(view) is None else SLACK_WITH_MEMORY

    def estimate(self, opening: Sequence[str], guess: float, budget: int) -> Estimate | None:
        """The chance after the seat's `opening` moves, or None if the budget cannot make it sure.

        `guess` only foretells how many play-outs it will take, so that a vain try stops early.
        """
        if self._strategy.effort is None or budget <= 0:
            return None
        before, saved = self.spent, pickle.dumps(self._start)
        shares: list[float] = []
        needed = _needed(guess * (1 - guess))
        while len(shares) < needed:
            limit = before + budget * min(self._slack + (len(shares) + 1) / needed, 1)
            game = pickle.loads(saved)
            self._tray.begin(len(shares))
            if not self._play_out(game, opening, limit):
                return None
            shares.append(win_share(game, self._seat))
            if len(shares) >= FEWEST and len(shares) % BATCH == 0:
                # A win and a loss are added, lest a run of like endings pass for certainty.
                needed = _needed(float(np.var([*shares, 0, 1])))
        return Estimate(shares)

    def _play_out(self, game: Game, opening: Sequence[str], limit: float) -> bool:
        """False if the moves spent reached `limit` first."""
        self.spent += OVERHEAD
        for move in opening:
            game.play(self._seat, move, self._tray)
        # Where several seats move at once, this one completes its decision before the others.
        goes_on = True
        while actors := game.actors():
            if self.spent >= limit:
                return False
            goes_on = goes_on and self._seat in actors
            seat = self._seat if goes_on else actors[0]
            move = game.only_move(seat) or game.safe_throw(seat) or self._decide(game, seat)
            game.play(seat, move, self._tray)
            self.spent += 1
        return self.spent < limit

    def _decide(self, game: Game, seat: int) -> str:
        view = SeatView(game, seat)
        position = self._strategy.position(view)
        if move := self._decided.get(position):
            self.spent += 1
            return move
        self.spent += self._strategy.effort or 0
        move = self._strategy.expert(view, self._rng)
        if position is not None:
            self._decided[position] = move
        return move


def _needed(variance: float) -> int:
    """In whole batches."""
    return max(-int(-variance / SURE_ENOUGH**2 // BATCH) * BATCH, FEWEST)


class _CommonDice(Tray):
    """Gives each seat a row of dice for each play-out, and keeps no log."""

    def __init__(self, seats: int, seed: int) -> None:
        super().__init__(ListedDice(()), seats)
        self._seats = seats
        self._rng = np.random.default_rng(seed)
        self._spare = b""
        self._rows: list[list[bytes]] = []
        self._row: list[bytes] = []
        self._used: list[int] = []

    def begin(self, number: int) -> None:
        if number == len(self._rows):
            self._rows.append([b""] * self._seats)
        self._row, self._used = self._rows[number], [0] * self._seats

    def throw(self, seat: int, count: int) -> Dice:
        start = self._used[seat]
        stop = self._used[seat] = start + count
        while len(self._row[seat]) < stop:
            self._row[seat] += self._fresh()
        return Dice(self._row[seat][start:stop])

    def _fresh(self) -> bytes:
        if not self._spare:
            self._spare = self._rng.integers(1, 7, 100 * DICE_AT_A_TIME, np.uint8).tobytes()
        faces, self._spare = self._spare[:DICE_AT_A_TIME], self._spare[DICE_AT_A_TIME:]
        return faces

    def tell(self, kind: str, seat: int | None = None, /, **facts: Fact) -> None:
        pass

    def announce(self, kind: str, seat: int | None = None, /, **facts: Fact) -> None:
        pass
