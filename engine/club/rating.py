"""Skill, from results between people."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from engine.club.finished import Finisher


class Skill(NamedTuple):
    rating: float = 1000.0
    doubt: float = 100.0
    """The rating's standard deviation. The more of it, the further one game moves the rating."""


# Dice decide much, so one game says little (beta), and a rating never quite settles (tau).
_MODEL = PlackettLuce(mu=Skill().rating, sigma=Skill().doubt, beta=200, tau=8)


def rate(people: Sequence[Finisher], skills: Sequence[Skill]) -> dict[int, Skill]:
    """The new skills of those whom the game rates, by position in `people`.

    Whoever forfeits loses to all the others, but none of them gains by it.
    """
    stayed = [index for index, it in enumerate(people) if not it.forfeit]
    rated: dict[int, Skill] = {}
    if len(stayed) > 1:
        after = _update([skills[it] for it in stayed], [people[it].rank for it in stayed])
        rated = dict(zip(stayed, after, strict=True))
    for leaver in (index for index, it in enumerate(people) if it.forfeit):
        # Tied rivals would soften the loss, so the ranks are made distinct.
        ranks = [len(people) if it == leaver else it for it in range(len(people))]
        rated[leaver] = _update(skills, ranks)[leaver]
    return rated


def _update(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(it.mu, it.sigma) for (it,) in _MODEL.rate(teams, ranks=list(map(float, ranks)))]
