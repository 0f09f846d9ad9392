"""A short drill passes, and each of its checks fails once its evidence has been doctored."""

import asyncio
from copy import copy
from dataclasses import fields, replace
from types import SimpleNamespace

import pytest

from engine.games.maraton.view import BOXES_PAGE, DICE_PAGE
from engine.port import DIE_FACES, Reach
from engine.rules.game import THROW
from engine.store.rows import Act, Ending, Entry
from tests.support.crowd import Request
from tests.support.games import play, rigged, view_of
from tests.support.reading import moves_seen
from tests.support.stage import Key, Message, Room
from tools.drill import checks
from tools.drill.__main__ import report
from tools.drill.checks import CHECKS, judge
from tools.drill.drill import Plan, run_drill
from tools.drill.evidence import Damage, Evidence, Spell
from tools.drill.expected_screens import expect_screens, possible_drafts
from tools.drill.parties import FEWEST_PARTIES

OTHER_DICE = str.maketrans(DIE_FACES, DIE_FACES[1:] + DIE_FACES[0])
FORGERIES = []


def fails(check):
    def register(doctor):
        FORGERIES.append((check, doctor))
        return doctor

    return register


def finished(evidence, game="machacek"):
    """Of the finished tables of a game in one group, the one that was shown most."""
    tables = (it for it in evidence.records if evidence.stored[it].header.game == game)
    tables = (it for it in tables if len(evidence.stored[it].boards) == 1)
    tables = (it for it in tables if evidence.stored[it].boards[0].reach is Reach.MEMBER)
    tables = (it for it in tables if not evidence.boards[it][0].room.private)
    return max(tables, key=lambda table: len(evidence.boards[table]))


def change_stored(evidence, table, log=None, **header):
    stored = evidence.stored[table]
    log = stored.log if log is None else log
    evidence.stored[table] = replace(stored, log=log, header=replace(stored.header, **header))


def add_answer(evidence, answer, data=None):
    """To a press that made a move."""
    table = finished(evidence)
    own = expect_screens(evidence.stored[table]).own_moves[0]
    tap = next(it for it in evidence.taps[table] if checks.made(it, own))
    request = Request(None, asyncio.Event(), [Message("1", tap.board.room, answer)].copy)
    evidence.taps[table] = [replace(tap, data=data or tap.data, request=request)]


@fails(checks.boards_follow_the_log)
def the_log_loses_moves_that_were_shown(evidence):
    table = finished(evidence)
    change_stored(evidence, table, evidence.stored[table].log[:1])


@fails(checks.boards_follow_the_log)
def a_board_shows_other_dice(evidence):
    table = finished(evidence, "velka-sedmicka")
    boards = evidence.boards[table]
    evidence.boards[table] = [replace(it, text=it.text.translate(OTHER_DICE)) for it in boards]


@fails(checks.boards_follow_the_log)
def a_board_goes_back(evidence):
    boards = evidence.boards[table := finished(evidence)]
    evidence.boards[table] = [*boards, next(filter(moves_seen, boards))]


@fails(checks.boards_follow_the_log)
def a_table_that_was_shown_is_gone(evidence):
    del evidence.stored[finished(evidence)]


@fails(checks.answers_follow_the_log)
def a_receipt_tells_of_another_move(evidence):
    add_answer(evidence, "Jana throws ⚅⚅⚅")


@fails(checks.answers_follow_the_log)
def a_peek_shows_a_roll_that_never_was(evidence):
    add_answer(evidence, "⚅⚅⚅", data="peek:table")


@fails(checks.dms_follow_the_log)
def dms_show_other_dice(evidence):
    for room, messages in evidence.others.items():
        evidence.others[room] = [replace(it, text=it.text.translate(OTHER_DICE)) for it in messages]


@fails(checks.groups_hear_no_other_dice)
def a_roll_is_posted_in_a_group(evidence):
    evidence.others[Room("1")] = [Message("1", Room("1"), "Under your cup: ⚅⚁")]


@fails(checks.dms_follow_the_log)
def a_roll_is_sent_to_a_stranger(evidence):
    room = Room("1", private=True)
    evidence.others[room] = [Message("1", room, "Jana has ⚅⚁")]


@fails(checks.boards_keep_hidden_rolls)
def a_board_shows_what_is_under_the_cup(evidence):
    cups = expect_screens(evidence.stored[table := finished(evidence)]).cups
    evidence.boards[table] = [
        replace(it, text="".join(DIE_FACES[face - 1] for face in cups[moves_seen(it)].dice))
        for it in evidence.boards[table]
        if moves_seen(it) in cups
    ]


@fails(checks.secrets_stay_hidden)
def an_answer_tells_the_days_secret(evidence):
    game, _ = next(iter(evidence.attempts.values()))
    add_answer(evidence, f"secret {game.secret.hex()}")


@fails(checks.every_way_is_played)
def nobody_plays_inline(evidence):
    stored = evidence.stored.items()
    evidence.stored = {table: it for table, it in stored if it.boards[0].reach is not Reach.EDITS}


@fails(checks.daily_boards_follow_the_attempt)
def daily_attempts_lose_their_moves(evidence):
    for key, (game, stored) in evidence.attempts.items():
        evidence.attempts[key] = game, replace(stored, moves=(), outcome=None)


@fails(checks.daily_boards_follow_the_attempt)
def the_days_dice_change(evidence):
    for person, boards in evidence.daily_boards.items():
        changed = [replace(it, text=it.text.translate(OTHER_DICE)) for it in boards]
        evidence.daily_boards[person] = changed


@fails(checks.daily_moves_have_their_presses)
def daily_moves_follow_from_one_press(evidence):
    for person, taps in evidence.daily_taps.items():
        evidence.daily_taps[person] = [it for it in taps if not moves_seen(it.board)]


@fails(checks.boards_follow_the_log)
def own_boards_and_guests_boards_show_other_dice(evidence):
    for table, boards in evidence.boards.items():
        evidence.boards[table] = [
            it if it.room == boards[0].room else replace(it, text=it.text.translate(OTHER_DICE))
            for it in boards
        ]


@fails(checks.moves_have_their_presses)
def a_move_has_only_the_presses_for_earlier_ones(evidence):
    table = finished(evidence)
    last = expect_screens(evidence.stored[table]).own_moves[-1]
    evidence.taps[table] = [it for it in evidence.taps[table] if not checks.made(it, last)]


@fails(checks.records_verify)
def a_die_changes_in_a_record(evidence):
    record = evidence.records[table := finished(evidence)]
    dice = [faces.translate(str.maketrans("123456", "234561")) for faces in record["dice"]]
    evidence.records[table] = record | {"dice": dice}


@fails(checks.records_verify)
def a_sound_record_is_another_tables(evidence):
    evidence.records[finished(evidence)] = evidence.records[finished(evidence, "velka-sedmicka")]


@fails(checks.tables_finish)
def a_table_is_closed_unfinished(evidence):
    change_stored(evidence, finished(evidence), ending=Ending.IDLE)


@fails(checks.boards_end_up_current)
def an_old_copy_is_lowest_in_the_chat(evidence):
    old = next(filter(moves_seen, evidence.boards[table := finished(evidence)]))
    evidence.copies[table] = evidence.copies[table] | {"newest": old}


@fails(checks.boards_end_up_current)
def the_last_board_loses_its_buttons(evidence):
    table = finished(evidence)
    evidence.copies[table] = {"newest": replace(evidence.newest(table), rows=())}


@fails(checks.boards_end_up_current)
def the_last_board_keeps_an_old_picture(evidence):
    boards = evidence.boards[table := finished(evidence, "velka-sedmicka")]
    old = next(it.picture for it in boards if it.picture not in (None, boards[-1].picture))
    evidence.copies[table] = {"newest": replace(evidence.newest(table), picture=old)}


@fails(checks.boards_end_up_current)
def a_board_stays_behind_at_a_standstill(evidence):
    evidence.left_behind.append("stovka stayed behind")


@fails(checks.leaderboards_equal_a_recount)
def a_leaderboard_has_a_game_too_many(evidence):
    del evidence.records[finished(evidence)]


@fails(checks.leaderboards_equal_a_recount)
def a_win_goes_to_somebody_else(evidence):
    record = evidence.records[table := finished(evidence)]
    evidence.records[table] = record | {"places": [-place for place in record["places"]]}


@fails(checks.nobody_times_out)
def a_move_was_made_by_the_clock(evidence):
    log = list(evidence.stored[table := finished(evidence)].log)
    number = next(number for number, it in enumerate(log) if it.move)
    log[number] = log[number]._replace(act=Act.TIMEOUT)
    evidence.deleted = {(table, 1), ("another", 0)}
    change_stored(evidence, table, log)


@fails(checks.bad_writes_fail_alone)
def a_bad_write_fails_another_table(evidence):
    evidence.spells.append(Spell("bad write", "one", refused={"one", "other"}, moved={"third"}))


@fails(checks.bad_writes_fail_alone)
def a_bad_write_holds_up_the_other_tables(evidence):
    evidence.spells.append(Spell("bad write", "one", refused={"one"}))


@fails(checks.bad_writes_fail_alone)
def a_full_database_is_met_with_silence(evidence):
    evidence.spells.append(Spell("full database"))


@fails(checks.damaged_tables_are_set_aside)
def a_damaged_table_is_deleted(evidence):
    evidence.damaged = [replace(it, rows_after=[]) for it in evidence.damaged]


@fails(checks.damaged_tables_are_set_aside)
def a_damaged_table_ends_without_a_word(evidence):
    evidence.others.clear()


@fails(checks.sigterm_drains)
def stopping_takes_too_long(evidence):
    evidence.stops.append((0, 5.1))


@fails(checks.sigterm_drains)
def stopping_fails(evidence):
    evidence.stops.append((1, 0.1))


@fails(checks.leaderboards_equal_a_recount)
def a_finished_table_is_lost(evidence):
    del evidence.stored[finished(evidence)]


@fails(checks.nothing_else_goes_wrong)
def telegram_refuses_a_button(evidence):
    evidence.flaws = checks.malformed_calls([("sendmessage", 400, "BUTTON_DATA_INVALID")])


@fails(checks.nothing_else_goes_wrong)
def a_request_fails(evidence):
    evidence.log.append("2027-01-01 12:00:00,000 ERROR engine.chat.engine: A request failed")


def doctored(evidence, doctor):
    forged = Evidence(**{it.name: copy(getattr(evidence, it.name)) for it in fields(evidence)})
    doctor(forged)
    return forged


@pytest.fixture
def remembered_screens(monkeypatch):
    """Most forgeries leave most tables alone, so their screens are worked out once."""
    known = {}

    def remembering(stored, taps):
        if (key := (id(stored), id(taps))) not in known:
            # Keeping the arguments keeps their ids from being used again.
            known[key] = expect_screens(stored, taps), stored, taps
        return known[key][0]

    monkeypatch.setattr(checks, "expect_screens", remembering)


@pytest.mark.timeout(900)
@pytest.mark.usefixtures("remembered_screens")
async def test_a_short_drill_passes_and_doctored_evidence_does_not(tmp_path, subtests):
    evidence, injected = await run_drill(Plan(tables=FEWEST_PARTIES, kills=3, quick=True), tmp_path)
    assert report(evidence, injected) == 0
    assert report(doctored(evidence, stopping_fails), injected) == 1
    for check, doctor in FORGERIES:
        with subtests.test(doctor.__name__):
            assert judge(doctored(evidence, doctor), [check])[check].violations


def test_a_drill_in_which_nothing_happened_passes_no_check():
    assert all(verdict.violations for verdict in judge(Evidence()).values())


@pytest.mark.parametrize(("deleted_at", "is_excused"), [(1, True), (2, False)])
def test_a_timeout_and_its_stand_in_are_excused_by_that_moves_deleted_board(deleted_at, is_excused):
    log = [Entry(0, act, THROW) for act in (Act.MOVE, Act.TIMEOUT_AWAY, Act.STAND_IN)]
    stored = SimpleNamespace(header=SimpleNamespace(game="oko", id="1"), chat_key="", log=log)
    evidence = Evidence(stored={"abc": stored}, deleted={("abc", deleted_at)})
    assert (list(checks.nobody_times_out(evidence, {})) == [None]) == is_excused


def test_every_check_has_a_forgery():
    assert {check for check, _ in FORGERIES} == set(CHECKS)


def test_a_notice_of_damage_counts_though_the_board_that_it_replaced_is_deleted():
    evidence, room, damage = Evidence(), Room("1"), Damage("abc", [], [])
    evidence.stored["abc"] = SimpleNamespace(header=SimpleNamespace(id="table1"))
    board = Message("1", room, "🔒 dice hash abc", ((Key("Roll", "m:table1:0:throw"),),))
    evidence.see(board)
    evidence.see_deleted(board)
    assert not evidence.was_announced(damage)
    evidence.see(Message("2", room, "This table is damaged, and set aside as table1."))
    assert evidence.was_announced(damage)


def test_only_drafts_that_a_board_can_show_are_searched():
    betting, keeping = view_of(rigged("velka-sedmicka", "", "")), rigged("maraton", "123466", "")
    play(keeping, THROW)
    assert betting.tap(1, "", "bet:left:1").draft
    assert possible_drafts(betting, 1, {"bet:left:1", "bet:seven:1"}) == set()
    assert possible_drafts(view_of(keeping), 0, {BOXES_PAGE, DICE_PAGE}) == {BOXES_PAGE, DICE_PAGE}
