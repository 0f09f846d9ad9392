"""What a person's board of the daily game should have shown, given their stored moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.daily.attempt import SEAT, Attempt
from engine.daily.attempts import OtherDates
from engine.port import Chat
from engine.screens.daily_board import own_screen, view_of
from engine.screens.viewer import Viewer, viewer_in
from engine.store.chats import ChatSettings
from engine.store.daily_attempts import DailyGame, StoredAttempt
from engine.tables.table import ChatState
from engine.views.game_view import DRAFT
from tests.support.reading import moves_seen
from tools.drill.evidence import Evidence, Tap
from tools.drill.expected_screens import TRAITS, Look, draft_actions, possible_drafts

NAME = "Olda"


def looks_of(evidence: Evidence, person: str) -> list[Look]:
    """An attempt that was under way at midnight is followed by one at the next date."""
    actions = draft_actions(evidence.daily_taps[person])
    attempts = (it for (owner, _), it in evidence.attempts.items() if owner == person)
    return [
        _look(Attempt(game, stored.moves[:seen], outcome), actions.get(seen, set()))
        for game, stored in attempts
        for seen in range(len(stored.moves) + 1)
        for outcome in [stored.outcome if seen == len(stored.moves) else None]
        if not Attempt(game, stored.moves[:seen]).match.forced()
    ]


def first_move_unpressed(game: DailyGame, stored: StoredAttempt, taps: Sequence[Tap]) -> int | None:
    attempt, moves = Attempt(game), list(stored.moves)
    while (seen := len(attempt.moves)) < len(moves):
        actions = {it.action for it in taps if it.action and moves_seen(it.board) == seen}
        for pressed in _moves_made_by(actions, attempt):
            after = Attempt(game, attempt.moves)
            for move in pressed:
                after.play(move)
            if after.moves == moves[: len(after.moves)]:
                attempt = after
                break
        else:
            return seen
    return None


def _moves_made_by(actions: set[str], attempt: Attempt) -> Iterator[Sequence[str]]:
    """One tap may make two moves, as "Keep 66 and roll" does."""
    steps = {it.removeprefix(DRAFT) for it in actions if it.startswith(DRAFT)}
    view = view_of(attempt, next(_viewers()), NAME)
    for draft in ("", *possible_drafts(view, SEAT, steps)):
        tapped = (view.tap(SEAT, draft, it) for it in steps)
        yield from (it.moves for it in tapped if it and it.moves)
    yield from ([it] for it in actions if attempt.match.legal(SEAT, it))


def _look(attempt: Attempt, actions: set[str]) -> Look:
    screens = []
    for viewer in _viewers():
        drafts = possible_drafts(view_of(attempt, viewer, NAME), SEAT, actions)
        for draft in ("", *drafts):
            view = view_of(attempt, viewer, NAME, draft)
            screens.append(own_screen(attempt, viewer, view, OtherDates()))
    return Look.any_of(screens, len(attempt.moves))


def _viewers() -> Iterator[Viewer]:
    for platform, traits in TRAITS.items():
        viewer = viewer_in(ChatState(Chat(platform, ""), traits, ChatSettings("en")))
        yield from (viewer, replace(viewer, pictures=False))
