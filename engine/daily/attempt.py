"""One person's play of a date's game. It is short, so every press rebuilds it from its moves."""

from collections.abc import Iterable
from random import Random

from engine.games import DEFINITIONS, GAMES, choose, strategy_for
from engine.rules.dice import DailyDice
from engine.rules.events import Event
from engine.rules.feats import PlayedGame
from engine.rules.game import THROW, Game
from engine.rules.match import IllegalMove, Match
from engine.rules.proof import daily_proof_of
from engine.rules.record import Record, record_of
from engine.store.daily_attempts import DailyGame, Outcome
from engine.strategy.base import Level
from engine.strategy.history import History, Step
from engine.strategy.review import review

SEAT = 0


class Attempt:
    def __init__(
        self, daily: DailyGame, moves: Iterable[str] = (), outcome: Outcome | None = None
    ) -> None:
        self.daily = daily
        self.outcome = outcome
        self.moves: list[str] = []
        """Every move, Rolls and forced ones too."""
        self.events: list[Event] = []
        self.game = GAMES[daily.slug](1, daily.options, daily.rules_version)
        self._dice = DailyDice(daily.secret, daily.day.isoformat())
        self.match: Match[Game] = Match(self.game, self._dice)
        for move in moves:
            self._apply(move)

    def play(self, move: str) -> None:
        """Make a move and those that it forces, or raise `IllegalMove` and change nothing."""
        legal = self.match.legal(SEAT, move)
        if legal is None:
            raise IllegalMove(SEAT, move)
        self._apply(legal)
        while forced := self.match.forced():
            self._apply(forced[1])

    def record(self, name: str) -> Record:
        """It has the secret, so it is nobody's to see until the date has ended everywhere."""
        proof = daily_proof_of(self.daily.secret, self.daily.day.isoformat())
        return record_of(self.match) | {"rules": self.game.version, "names": [name], "proof": proof}

    def _apply(self, move: str) -> None:
        self._dice.before_move(opens_turn=move == THROW)
        self.events += self.match.play(SEAT, move)
        self.moves.append(move)


def played_by(level: Level, daily: DailyGame) -> Attempt:
    """A computer's game on the date's dice. Like a person, it sees none of them in advance."""
    attempt, rng = Attempt(daily), Random(0)
    while not attempt.game.over:
        attempt.play(choose(attempt.match.view(SEAT), level, rng))
    return attempt


def judge(attempt: Attempt, now: float) -> Outcome:
    """The outcome of a finished attempt. It is too slow for the event loop."""
    game, definition = attempt.game, DEFINITIONS[attempt.daily.slug]
    history = History.of(attempt.match, (Step(SEAT, move) for move in attempt.moves))
    given_away = abs(review(strategy_for(game.slug), history).seats[SEAT].play)
    played = PlayedGame(definition.rules, attempt.record(""), game.scores, [False])
    possible = (
        it for it in definition.feats if not (it.default_options and game.changed_options())
    )
    feats = tuple(it.slug for it in possible if it.is_earned(played, SEAT))
    expert = played_by(Level.EXPERT, attempt.daily)
    return Outcome(now, game.scores[SEAT], expert.game.scores[SEAT], given_away, feats)
