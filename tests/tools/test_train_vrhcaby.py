import shutil

import numpy as np
import pytest

from engine.games.vrhcaby import net
from engine.games.vrhcaby.boards import THROWS, boards_of, position_of
from engine.games.vrhcaby.net import MAIN_FILE, QUICK_FILE
from engine.games.vrhcaby.position import OFF, STONES, Position, side_of
from engine.strategy import solved
from tests.games.vrhcaby.positions import CASES, turn_of
from tools.train.vrhcaby import Games, widened
from tools.train.vrhcaby_quick import ROUND, SelfPlay, gradients, pack, untrained
from tools.train.vrhcaby_soap import Soap

BOARDS = boards_of([turn_of(case).start.position for case in CASES[::10]])


@pytest.fixture(scope="module")
def self_play():
    if not shutil.which("cc"):
        pytest.skip("the trainer needs a C compiler")
    return SelfPlay()


def test_the_compiled_player_picks_the_legal_play_that_the_net_likes_best(self_play):
    weights = solved.load(QUICK_FILE)
    packed = pack(weights)
    for case in CASES:
        turn = turn_of(case)
        dice = np.array([case["dice"]], np.uint8)
        (board,), (judged,) = self_play.game(packed, turn.start.position, dice, 0)
        plays = list(turn.plays)
        chances = net.chances(weights, boards_of(plays))
        assert np.allclose(judged, chances[plays.index(position_of(board))], atol=1e-3)
        assert judged @ net.ENDINGS > (chances @ net.ENDINGS).max() - 1e-3


def test_with_lambda_one_every_turn_learns_how_the_game_ended(self_play):
    dice = np.random.default_rng(0).integers(1, 7, (500, 2), np.uint8)
    boards, targets = self_play.game(pack(solved.load(QUICK_FILE)), ROUND[0], dice, 1)
    end = position_of(boards[-1])
    assert end.mine[OFF] == STONES
    points = targets @ net.ENDINGS
    assert np.allclose(points[::-2], end.points_won())
    assert np.allclose(points[-2::-2], -end.points_won())


def test_the_gradients_match_the_change_in_the_loss():
    rng = np.random.default_rng(0)
    weights = {name: it.astype(float) for name, it in untrained(rng).items()}
    boards = boards_of([turn_of(case).start.position for case in CASES[:20]])
    targets = rng.dirichlet(np.ones(len(net.ENDINGS)), len(boards))

    def loss(weights):
        return -(targets * np.log(net.activations(weights, boards)[-1])).sum(axis=1).mean()

    for name, slope in gradients(weights, boards, targets).items():
        nudge = rng.normal(0, 1e-7, slope.shape)
        change = loss(weights | {name: weights[name] + nudge}) - loss(weights)
        assert change == pytest.approx((slope * nudge).sum(), rel=1e-3)


def test_the_shortlist_has_the_two_best_plays_and_the_gap_between_them(self_play):
    weights, cases = solved.load(QUICK_FILE), CASES[::10]
    shortlists = zip(cases, *self_play.shortlist(pack(weights), BOARDS), strict=True)
    for case, plays, gaps in shortlists:
        throw = THROWS.index((max(case["dice"]), min(case["dice"])))
        points = net.chances(weights, boards_of(list(turn_of(case).plays))) @ net.ENDINGS
        first, second = net.chances(weights, plays[throw]) @ net.ENDINGS
        assert [second, first][-len(points) :] == pytest.approx(sorted(points)[-2:], abs=1e-3)
        assert len(points) == 1 or gaps[throw] == pytest.approx(first - second, abs=1e-3)


def test_the_main_net_starts_out_judging_as_the_quick_one():
    quick = solved.load(QUICK_FILE)
    main = widened(quick, np.random.default_rng(0))
    assert np.allclose(net.chances(main, BOARDS), net.chances(quick, BOARDS), atol=1e-5)
    shipped = solved.load(MAIN_FILE)
    assert all(it.shape == shipped[name].shape for name, it in main.items())


@pytest.mark.usefixtures("self_play")
def test_a_target_is_free_of_the_next_throws_luck():
    games = Games(solved.load(QUICK_FILE), np.random.default_rng(0))
    starts = boards_of([Position(side_of({1: 1}), side_of({6: 1}))] * 20)
    _, targets = games.play(solved.load(MAIN_FILE), starts)
    # Of the 36 throws, 27 bear a stone off the six point.
    assert targets[:20, :3].sum(axis=1) == pytest.approx(27 / 36, abs=0.03)


def test_the_optimiser_fits_a_small_net_to_its_targets():
    rng = np.random.default_rng(0)
    weights = {
        "weights0": np.zeros((2 * net.SIDE_INPUTS, len(net.ENDINGS)), np.float32),
        "biases0": np.zeros(len(net.ENDINGS), np.float32),
    }
    targets = rng.dirichlet(np.full(len(net.ENDINGS), 5), len(BOARDS)).astype(np.float32)
    soap, before = Soap(weights), abs(net.activations(weights, BOARDS)[-1] - targets).mean()
    for _ in range(150):
        soap.step(gradients(weights, BOARDS, targets), 0.01)
    assert abs(net.activations(weights, BOARDS)[-1] - targets).mean() < before / 3
