from itertools import product
from statistics import fmean

import pytest

from engine.strategy.solvers.lots import share_of_win


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(("leads", "rounds"), [((0, 0), 0), ((-2, 1), 3), ((0, -1, 2), 4)])
def test_the_share_is_that_of_every_way_in_which_the_rounds_can_fall(leads, rounds, step):
    def share(takers):
        finals = [step * takers.count(seat) - lead for seat, lead in enumerate((0, *leads))]
        return (finals[0] == max(finals)) / finals.count(max(finals))

    every_way = product(range(len(leads) + 1), repeat=rounds)
    assert share_of_win(leads, rounds, step) == pytest.approx(fmean(map(share, every_way)))
