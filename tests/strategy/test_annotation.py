from engine.games import strategy_for
from engine.strategy import coach
from engine.strategy.annotation import Annotator
from engine.strategy.base import Appraisal, Level, Unit
from tests.support.coaching import played


def test_the_best_move_is_the_hints_although_a_review_looks_less_far(monkeypatch):
    strategy, history = strategy_for("hra-na-sest"), played("hra-na-sest", [Level.EXPERT])

    def shallow(self, view):
        return Appraisal(Unit.POINTS, dict.fromkeys(view.moves, 0.0))

    monkeypatch.setattr(type(strategy), "appraise_for_review", shallow)
    notes = list(Annotator().annotate(strategy, history))
    assert notes and [it.best for it in notes] == [it.move for it in notes]


def test_a_remembered_chance_is_the_one_that_this_seat_would_be_told(monkeypatch):
    # Few play-outs are enough to show whose dice they were thrown with.
    monkeypatch.setattr("engine.strategy.playouts.SURE_ENOUGH", 1)
    monkeypatch.setattr("engine.strategy.playouts.FEWEST", 10)
    strategy, history = strategy_for("o-tri"), played("o-tri", [Level.EXPERT] * 3)
    views = (view for view, _ in history.replay() if len(view.moves) > 1)
    told = [coach.hint(strategy, view).chance for view in views]
    assert [it.chance for it in Annotator().annotate(strategy, history)] == told
