"""The drill's requirements. Each check yields a violation, or None, for every thing it examines."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from engine.games import GAMES
from engine.port import DIE_FACES, Obstacle
from engine.rules import proof
from engine.rules.record import RecordError
from engine.store.rows import Act, Ending, StoredTable
from engine.tables.running_game import FOR_THE_ABSENT
from engine.views.game_view import DRAFT
from engine.views.translator import Translator
from tests.support.playing import key_for
from tests.support.reading import leaderboard_lines, moves_seen
from tools.drill import daily
from tools.drill.evidence import Evidence, Tap, id_of, is_result
from tools.drill.expected_screens import (
    ExpectedScreens,
    Look,
    OwnMove,
    expect_screens,
    lines_of,
    looks_now,
)

DRAIN_SECONDS = 5
NOT_SAVED = Translator("en")("failure-store")
# What a late, doubled or mistaken press may be told.
_REFUSALS = {NOT_SAVED, Translator("en")("peek-nothing")} | {
    Translator("en")(f"refusal-{it}")
    for it in ("turn", "played", "done", "stale", "illegal", "over", "not-seated")
}
_ADVICE = {Translator("en")(f"obstacle-{it}") for it in Obstacle} | {
    Translator("en")(f"dm-advice-{it}") for it in ("discord", "telegram")
}
_DICE = re.compile(f"[{DIE_FACES}]+")
_EXPECTED_ERRORS = re.compile("Could not write to the database|is damaged and has been set aside")
# discord.py reports every lost connection as an error.
_RECONNECTING = "Attempting a reconnect"
# Telegram refuses a well-formed call for these reasons, when the chat or the message has changed.
_CIRCUMSTANCES = re.compile(
    "not modified|to (edit|delete) not found|MESSAGE_ID_INVALID|query is too old"
    "|not enough rights|CHAT_WRITE_FORBIDDEN|there is no (text|caption) in the message"
)

Stories = Mapping[str, ExpectedScreens]
Findings = Iterator[str | None]
Check = Callable[[Evidence, Stories], Findings]

CHECKS: dict[Check, str] = {}


@dataclass(frozen=True)
class Verdict:
    examined: int
    violations: list[str]


def judge(evidence: Evidence, checks: Iterable[Check] = CHECKS) -> dict[Check, Verdict]:
    stories: dict[str, ExpectedScreens] = defaultdict(ExpectedScreens)
    for table, stored in evidence.stored.items():
        stories[table] = expect_screens(stored, evidence.taps.get(table, ()))
    verdicts = {}
    for check in checks:
        findings = list(check(evidence, stories))
        violations = [it for it in findings if it] if findings else ["there was nothing to check"]
        verdicts[check] = Verdict(len(findings), violations)
    return verdicts


def malformed_calls(refusals: Iterable[tuple[str, int, str]]) -> list[str]:
    """Of the Telegram server's refusals, those that are the call's own fault."""
    return [
        f"{method}: {reason}"
        for method, status, reason in refusals
        if status in (400, 404) and not _CIRCUMSTANCES.search(reason)
    ]


def _requires(requirement: str) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        CHECKS[check] = requirement
        return check

    return register


def _unless(sound: object, violation: str) -> str | None:
    return None if sound else violation


def _name(evidence: Evidence, table: str) -> str:
    stored = evidence.stored.get(table)
    return f"{stored.header.game} {stored.header.id} in {stored.chat_key}" if stored else table


def _played(evidence: Evidence) -> dict[str, StoredTable]:
    """The tables that should have been played to their end."""
    damaged = {it.table for it in evidence.damaged}
    # The bot gives up a lobby whose first board the chat refuses, so no game is played there.
    unseen = {
        table
        for table, it in evidence.stored.items()
        if it.header.salt is None and it.header.ending and not evidence.boards.get(table)
    }
    return {table: it for table, it in evidence.stored.items() if table not in damaged | unseen}


@_requires("boards show moves and dice that are in the final log, and never go back")
def boards_follow_the_log(evidence: Evidence, stories: Stories) -> Findings:
    for table, boards in evidence.boards.items():
        reached: dict[str, int] = {}
        name = _name(evidence, table)
        if table not in evidence.stored:
            yield f"no stored table has the dice hash {table}"
            continue
        for board in boards:
            room = board.room.id
            if key_for(board, "start"):
                yield _unless(room not in reached, f"{name} went back to its lobby")
                continue
            looks = stories[table].looks[room]
            fits = Look.has_moves_of if board in evidence.old else Look.fits
            ahead = range(reached.get(room, 0), len(looks))
            if (step := next((n for n in ahead if fits(looks[n], board)), None)) is None:
                went_back = any(fits(look, board) for look in looks)
                yield f"{name} {'went back to' if went_back else 'has lost'}:\n{board.text}"
            else:
                reached[room] = step
                yield None


@_requires("private answers and peeks tell moves and dice that are in the final log")
def answers_follow_the_log(evidence: Evidence, stories: Stories) -> Findings:
    for table, taps in evidence.taps.items():
        story = stories[table]
        for tap in (it for it in taps if it.board not in evidence.old):
            for answer in set(map(_without_advice, tap.answers)) - _REFUSALS - {""}:
                if tap.data.startswith("peek:"):
                    held_until = story.peeks.get((tap.user.id, answer), -1)
                    sound = held_until >= (moves_seen(tap.board) or 0)
                elif not tap.action or (tap.action[0] == DRAFT and tap.user.name not in answer):
                    continue  # A lobby's receipt or the echo of a draft tells of no move.
                else:
                    sound = any(made(tap, it) and _tells(answer, it) for it in story.own_moves)
                name = _name(evidence, table)
                yield _unless(sound, f"{name} answered {tap.data} with {answer!r}")


def _without_advice(answer: str) -> str:
    return "\n\n".join(it for it in answer.split("\n\n") if it not in _ADVICE)


def made(tap: Tap, own: OwnMove) -> bool:
    """Whether this tap can have made the move. Any step of a draft may be the one to end it."""
    if not tap.action:
        return False
    fits = tap.action[0] == DRAFT or _spelling(tap.action) == _spelling(own.move)
    return fits and tap.user.id == own.person_id and moves_seen(tap.board) in own.window


def _spelling(move: str) -> list[str]:
    return sorted(move)  # Kept dice may come in any order.


def _tells(answer: str, own: OwnMove) -> bool:
    told = "\n".join(lines_of(answer)).removesuffix("…")
    return answer == own.hidden or "\n".join(own.told).startswith(told)


@_requires("DMs with dice tell their reader's own hidden rolls, as the final log has them")
def dms_follow_the_log(evidence: Evidence, stories: Stories) -> Findings:
    looks: dict[str, list[Look]] = defaultdict(list)
    for story in stories.values():
        for person_id, own in story.dms.items():
            looks[person_id] += own
    for room, messages in evidence.others.items():
        for dm in messages:
            if room.private and _DICE.search(dm.text) and dm not in evidence.old:
                sound = any(look.fits(dm) for look in looks[room.id])
                yield _unless(sound, f"{room.id} was sent a roll that no log has:\n{dm.text}")


@_requires("other messages in groups show no dice, whether hidden or the day's")
def groups_hear_no_other_dice(evidence: Evidence, stories: Stories) -> Findings:
    for room, messages in evidence.others.items():
        for it in () if room.private else messages:
            yield _unless(not _DICE.search(it.text), f"{room.id} was sent:\n{it.text}")
    for boards in evidence.daily_boards.values():
        yield from (f"{it.room.id} saw a daily board" for it in boards if not it.room.private)


@_requires("boards keep a hidden roll from everybody but its owner")
def boards_keep_hidden_rolls(evidence: Evidence, stories: Stories) -> Findings:
    """The expected screens come from the bot's own code, so they would share such a leak."""
    for table, story in stories.items():
        for board in evidence.boards.get(table, ()) if story.cups else ():
            if not (cup := story.cups.get(moves_seen(board))) or cup.owner == board.room.id:
                continue
            runs = _DICE.findall(" ".join([board.text, *(it.label for it in board.keys)]))
            shown = [sorted(DIE_FACES.index(it) + 1 for it in run) for run in runs]
            sound = cup.dice not in shown
            yield _unless(sound, f"{_name(evidence, table)} shows a hidden roll:\n{board.text}")


@_requires("boards and answers during play hold no table's or day's secret")
def secrets_stay_hidden(evidence: Evidence, stories: Stories) -> Findings:
    secrets = {it.header.secret.hex() for it in evidence.stored.values()}
    secrets |= {game.secret.hex() for game, _ in evidence.attempts.values()}
    boards = chain(*evidence.boards.values(), *evidence.daily_boards.values())
    taps = chain(*evidence.taps.values(), *evidence.daily_taps.values())
    texts = [it.text for it in boards if not is_result(it)]
    texts += [answer for it in taps for answer in it.answers]
    for text in texts:
        sound = secrets.isdisjoint(re.findall("[0-9a-f]{64}", text))
        yield _unless(sound, f"a secret is in:\n{text}")


@_requires("daily boards show the moves and dice of their owner's one stored attempt")
def daily_boards_follow_the_attempt(evidence: Evidence, stories: Stories) -> Findings:
    for person, boards in evidence.daily_boards.items():
        looks = daily.looks_of(evidence, person)
        for board in boards:
            yield _unless(any(it.fits(board) for it in looks), f"{person} has lost:\n{board.text}")


@_requires("moves in daily games each have a press of their own")
def daily_moves_have_their_presses(evidence: Evidence, stories: Stories) -> Findings:
    for (person, _), (game, stored) in evidence.attempts.items():
        at = daily.first_move_unpressed(game, stored, evidence.daily_taps[person])
        yield _unless(at is None, f"{person} pressed nothing for move {at} of {stored.moves}")


@_requires("people's moves each have a press of their own, so none was played twice")
def moves_have_their_presses(evidence: Evidence, stories: Stories) -> Findings:
    for table, story in stories.items():
        for own in story.own_moves:
            sound = any(made(tap, own) for tap in evidence.taps.get(table, ()))
            name = _name(evidence, table)
            yield _unless(sound, f"{name}: nobody pressed {own.move} as move {own.window.stop}")


@_requires("records verify, under the hash that was shown from the start, and equal the log")
def records_verify(evidence: Evidence, stories: Stories) -> Findings:
    for table in _played(evidence):
        record, name = evidence.records.get(table, {}), _name(evidence, table)
        try:
            proof.verify(record, GAMES)
        except RecordError as error:
            yield f"the record of {name} fails: {error}"
        else:
            shown = proof.short(record["proof"]["hash"])
            sound = shown == table and record == stories[table].record
            yield _unless(sound, f"the record of {name} is not that of its log")


@_requires("tables have finished")
def tables_finish(evidence: Evidence, stories: Stories) -> Findings:
    for table, stored in _played(evidence).items():
        ending = stored.header.ending
        yield _unless(ending is Ending.FINISHED, f"{_name(evidence, table)} is {ending or 'open'}")


@_requires("ways to play each have a finished game")
def every_way_is_played(evidence: Evidence, stories: Stories) -> Findings:
    for way, count in evidence.finished_by_way().items():
        yield _unless(count, f"no game was finished {way}")


@_requires("tables have a current newest board, at each standstill and at the end")
def boards_end_up_current(evidence: Evidence, stories: Stories) -> Findings:
    yield from evidence.left_behind
    for table, stored in _played(evidence).items():
        for chat, look in looks_now(stored, evidence.taps.get(table, ())).items():
            board = evidence.newest(table, chat)
            sound = is_result(board) if board in evidence.old else look.fits_whole(board)
            yield _unless(sound, f"{_name(evidence, table)} ends on:\n{board and board.text}")


@_requires("leaderboards equal a recount from the records")
def leaderboards_equal_a_recount(evidence: Evidence, stories: Stories) -> Findings:
    games: dict[str, Counter[str]] = defaultdict(Counter)
    wins: dict[str, Counter[str]] = defaultdict(Counter)
    for table, record in evidence.records.items():
        if not (stored := evidence.stored.get(table)):
            yield f"the table of the record with the dice hash {table} is lost"
            continue
        names, places = record["names"], record["places"]
        homes = {it.name: it.guest_chat or stored.chat_key for it in stored.header.participants}
        people = [seat for seat, name in enumerate(names) if not name.startswith("🤖")]
        stayed = [seat for seat in range(len(names)) if seat not in record["forfeits"]]
        for seat in people if len(people) > 1 else ():
            room = id_of(homes[names[seat]])
            games[room][names[seat]] += 1
            wins[room][names[seat]] += seat in stayed and all(
                places[seat] <= places[other] for other in stayed
            )
    for room, text in evidence.leaderboards.items():
        counted = {name: (wins[room][name], played) for name, played in games[room].items()}
        shown = leaderboard_lines(text)
        yield _unless(shown == counted, f"{room} shows {shown}, but the records give {counted}")


@_requires("logs have no timeout, unless somebody had deleted the board")
def nobody_times_out(evidence: Evidence, stories: Stories) -> Findings:
    """The bot is not told of a deleted board, and the reminder that replaces it may be held up."""
    for table, stored in evidence.stored.items():
        moves = enumerate(entry for entry in stored.log if entry.move)
        absent = [(at, it.act) for at, it in moves if it.act in FOR_THE_ABSENT]
        # A stand-in's moves follow from the timeout before them.
        timeouts = [*absent[:1], *(it for it in absent if it[1] is not Act.STAND_IN)]
        sound = all((table, at) in evidence.deleted for at, _ in timeouts)
        yield _unless(sound, f"somebody timed out at {_name(evidence, table)}")


@_requires("database faults refused moves plainly, and one bad write only its own")
def bad_writes_fail_alone(evidence: Evidence, stories: Stories) -> Findings:
    for spell in evidence.spells:
        if spell.must_refuse and not spell.refused:
            yield f"nobody was told of the {spell.kind}"
        elif spell.victim and spell.refused != {spell.victim}:
            yield f"the {spell.kind} failed moves at {len(spell.refused)} tables"
        else:
            sound = not spell.victim or spell.moved - {spell.victim}
            yield _unless(sound, f"the {spell.kind} held up every other table")


@_requires("damaged tables were set aside with a message, and their rows kept")
def damaged_tables_are_set_aside(evidence: Evidence, stories: Stories) -> Findings:
    for damage in evidence.damaged:
        name = _name(evidence, damage.table)
        if not evidence.was_announced(damage):
            yield f"nobody was told that {name} is damaged"
        else:
            yield _unless(damage.rows_after == damage.rows_before, f"the log of {name} has changed")


@_requires(f"SIGTERMs drained within {DRAIN_SECONDS} s")
def sigterm_drains(evidence: Evidence, stories: Stories) -> Findings:
    for code, seconds in evidence.stops:
        sound = code == 0 and seconds < DRAIN_SECONDS
        yield _unless(sound, f"SIGTERM took {seconds:.1f} s, and the exit code was {code}")


@_requires("lines of the bot's log have no unexpected error, and no call was malformed")
def nothing_else_goes_wrong(evidence: Evidence, stories: Stories) -> Findings:
    yield from evidence.flaws
    for line in evidence.log:
        expected = _EXPECTED_ERRORS.search(line) or _RECONNECTING in line
        yield _unless(expected or not re.search(" (ERROR|CRITICAL) ", line), line)
