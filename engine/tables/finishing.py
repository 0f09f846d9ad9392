"""What a finished table comes to: ranks, a record, and what the club is told."""

from dataclasses import replace

from engine.club.finished import FinishedGame, Finisher
from engine.rules.proof import proof_of
from engine.rules.record import Record, record_of
from engine.store.rows import Act, Participant
from engine.strategy.history import History, Step
from engine.tables import attendance
from engine.tables.running_game import FOR_THE_ABSENT
from engine.tables.table import Table


def finishers(table: Table) -> tuple[Finisher, ...]:
    play = table.play
    assert play
    result = play.game.result()
    forfeits = [attendance.forfeits(play, seat) for seat in play.game.seats]
    return tuple(
        Finisher(it.name, _id_at_home(it), it.computer, place, score, forfeit, rank)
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


def finished_game(table: Table, champions: tuple[int, ...]) -> FinishedGame:
    """To the club, somebody who was brought along and did not play is a computer."""
    play, header = table.play, table.header
    assert play and header.ended_at is not None
    return FinishedGame(
        table_id=table.id,
        chat=table.home.chat,
        timezone=table.home.settings.timezone,
        ended_at=header.ended_at,
        game=header.game,
        default_options=not play.game.changed_options(),
        claimed=play.claimed,
        seats=tuple(
            it if state.counts else replace(it, person_id=None, computer=True)
            for it, state in zip(finishers(table), play.seats, strict=True)
        ),
        record=full_record(table),
        champions=champions,
    )


def _id_at_home(participant: Participant) -> str | None:
    """A chat's club counts only those who sat down from that chat."""
    return participant.person.id if participant.person and not participant.guest_chat else None
