"""The chances of a throw's sum."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from itertools import product


@cache
def sum_chances(dice: int) -> Mapping[int, float]:
    ways = Counter(map(sum, product(range(1, 7), repeat=dice)))
    return {total: count / 6**dice for total, count in ways.items()}


def chance_that(dice: int, holds: Callable[[int], bool]) -> float:
    """The chance that the sum of so many dice meets a condition."""
    return sum(chance for total, chance in sum_chances(dice).items() if holds(total))
