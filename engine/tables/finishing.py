"""What a finished table comes to: ranks, a record, and what the club is told."""

from dataclasses import replace

from engine.club.finished import FinishedGame, Finisher
from engine.rules.proof import proof_of
from engine.rules.record import Record, record_of
from engine.store.forgetting import ERASED_CHAT
from engine.store.rows import Act
from engine.strategy.history import History, Step
from engine.tables import attendance
from engine.tables.running_game import FOR_THE_ABSENT
from engine.tables.table import Board, ChatState, Table


def finishers(table: Table) -> tuple[Finisher, ...]:
    play = table.play
    assert play
    result = play.game.result()
    forfeits = [attendance.forfeits(play, seat) for seat in play.game.seats]
    return tuple(
        Finisher(it.name, it.person and it.person.id, it.computer, place, score, forfeit, rank)
        for it, place, score, forfeit, rank in zip(
            map(table.participant, play.game.seats),
            result.places,
            result.scores,
            forfeits,
            attendance.ranks(play),
            strict=True,
        )
    )


def full_record(table: Table) -> Record:
    """With every hidden roll and the secret: for finished games only."""
    play, header = table.play, table.header
    assert play and play.game.over and header.salt is not None
    return record_of(play.match) | {
        "options": dict(header.options),
        "rules": header.rules_version,
        "names": [table.participant(seat).name for seat in play.game.seats],
        "forfeits": [seat for seat in play.game.seats if attendance.forfeits(play, seat)],
        "ranks": [finisher.rank for finisher in finishers(table)],
        "proof": proof_of(header.secret, header.salt, len(play.seats)),
    }


def history_of(table: Table) -> History:
    assert table.play
    moves = table.play.match.as_counted([it for it in table.play.log if it.move])
    steps = (
        Step(seat, move, own=act not in FOR_THE_ABSENT, judged=act is not Act.SAFE_THROW)
        for seat, act, move in moves
    )
    return History.of(table.play.match, steps)


def finished_games(table: Table, champions: tuple[int, ...]) -> list[FinishedGame]:
    """The game as each club is told of it. A chat that only watched is told nothing."""
    play, header = table.play, table.header
    assert play and header.ended_at is not None
    playing = {_origin(table, seat) for seat in play.game.seats if _counts(table, seat)}
    boards = {it.chat_state: it for it in table.boards if it.seat is None}
    seats, record = finishers(table), full_record(table)
    return [
        FinishedGame(
            table_id=table.id,
            chat=state.chat,
            timezone=state.settings.timezone,
            ended_at=header.ended_at,
            game=header.game,
            default_options=not play.game.changed_options(),
            claimed=play.claimed,
            seats=tuple(_seen_from(table, board, seat, it) for seat, it in enumerate(seats)),
            record=record,
            champions=champions,
            board=board.number,
        )
        for state, board in boards.items()
        if state in playing
    ]


def _counts(table: Table, seat: int) -> bool:
    assert table.play
    return table.play.seats[seat].counts and not table.participant(seat).computer


def _origin(table: Table, seat: int) -> ChatState | None:
    return None if table.participant(seat).guest_chat == ERASED_CHAT else table.chat_of(seat)


def _seen_from(table: Table, board: Board, seat: int, finisher: Finisher) -> Finisher:
    """A club knows only those who sat down from its chat. A seat that sat out is a computer's."""
    assert table.play
    is_guest = _origin(table, seat) is not board.chat_state
    if is_guest and (_counts(table, seat) or table.play.seats[seat].cut_off):
        return replace(finisher, person_id=None, guest=True)
    return finisher if _counts(table, seat) else replace(finisher, person_id=None, computer=True)
