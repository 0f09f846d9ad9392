"""Play against the computer, as a person's own /stats remembers it."""

import pytest

from engine.chat.housekeeping import KEEP_REMOVED_CHATS, ROUND_EVERY
from engine.club.practice import LUCK, Practice, Score
from engine.club.records import RECORD_GAMES
from engine.strategy.base import Level
from tests.club.finished_games import board_of, win_at_oko
from tests.club.test_privacy import forget, stranger, traces
from tests.support.playing import is_over, key_for, play_on, press_move, press_verb, start_game
from tests.support.sql import query

GAME = "vysoke-domovni-cislo"
# The person's dice, and the computer's.
WIN, TIE, LOSS = ("666", "111"), ("333", "333"), ("111", "666")


async def begin(stage, user, room, dice, game):
    stage.engine_options["randomness"].rig(*dice)
    await start_game(stage, room, [user], game)


async def finish(stage, user, room):
    assert is_over(await play_on(stage, room, [user], presses=60))


async def duel(stage, user, room, dice, level="regular", hint=False):
    await begin(stage, user, room, dice, f"{GAME} computers=1 level={level}")
    await press_move(stage, user, room, "throw", wait=4)
    if hint:
        await press_verb(stage, user, stage.board(room), "hint")
        await stage.restart()
    await finish(stage, user, room)


async def stats(stage, user, room, **how):
    return (await stage.command(user, room, "/stats", **how)).text


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", "🤖 Against the computer\nBeginner: 0 won, 1 lost\nExpert: 2 won, 0 lost"),
        ("cs", "🤖 Proti počítači\nZelenáč: 0 výher, 1 prohra\nMistr: 2 výhry, 0 proher"),
    ],
)
async def test_each_level_has_its_score_over_all_chats_and_no_leaderboard(stage, language, told):
    jana, room = stage.user("Jana", language=language), stage.group(language=language)
    private = stage.private(jana)
    await duel(stage, jana, private, WIN, "expert")
    await duel(stage, jana, room, WIN, "expert")
    await duel(stage, jana, room, LOSS, "beginner")
    await stage.restart()
    for it in (room, private):
        assert told in await stats(stage, jana, it)
        assert await board_of(stage, jana, it) == {}


async def test_nobody_else_can_ask_for_it(stage):
    jana, petr, room = stage.user("Jana"), stage.user("Petr"), stage.group()
    await duel(stage, jana, stage.private(jana), WIN)
    assert "no results" in await stats(stage, petr, room, about=jana)
    await win_at_oko(stage, room, jana, petr)
    assert "computer" not in await stats(stage, petr, room, about=jana)
    own = await stats(stage, jana, room)
    assert "1 game, 1 win" in own and "Regular: 1 won, 0 lost" in own


async def test_a_win_with_hint_stands_apart_and_a_loss_with_it_stays(stage):
    jana = stage.user("Jana")
    room = stage.private(jana)
    for dice in (WIN, LOSS):
        await duel(stage, jana, room, dice, hint=True)
    await duel(stage, jana, room, TIE)
    told = await stats(stage, jana, room)
    assert "Regular: 0 won (+1 with Hint), 1 tied, 1 lost" in told
    assert told.endswith("Vysoké domovní číslo 333")


@pytest.mark.parametrize("way_out", ["/stop", "/leave"])
async def test_walking_out_is_a_loss_from_the_first_move_on(stage, way_out):
    jana = stage.user("Jana")
    room = stage.private(jana)
    for moves, told in (((), "no results"), (("throw",), "0 won, 1 lost (1 by leaving)")):
        await begin(stage, jana, room, LOSS, f"{GAME} computers=1")
        for move in moves:
            await press_move(stage, jana, room, move, wait=4)
        await stage.command(jana, room, way_out)
        assert key_for(stage.board(room), "again")
        assert told in await stats(stage, jana, room)


async def test_a_best_is_the_highest_score_under_default_options(stage):
    jana = stage.user("Jana")
    room = stage.private(jana)
    for faces in ("444", "555", "222"):
        await begin(stage, jana, room, [faces], f"{GAME} computers=0")
        await finish(stage, jana, room)
    await begin(stage, jana, room, [], "houpacka rounds=2 computers=1")
    await finish(stage, jana, room)
    assert (await stats(stage, jana, room)).endswith("Personal bests: Vysoké domovní číslo 555")


async def test_a_game_of_luck_counts_against_no_level(memory):
    jana = memory.user("Jana")
    room = memory.private(jana)
    await begin(memory, jana, room, ("6616161", "1161616"), "houpacka computers=1 level=expert")
    await finish(memory, jana, room)
    told = await stats(memory, jana, room)
    assert "Games of luck: 1 won, 0 lost" in told and "Expert" not in told


async def test_the_fullest_page_keeps_every_line_under_its_picture(stage, monkeypatch):
    async def everything(connection, person):
        scores = dict.fromkeys(
            (Level.BEGINNER, Level.REGULAR, Level.EXPERT, LUCK), Score(999, 999, 99, 99, 99)
        )
        return Practice(scores, dict.fromkeys(RECORD_GAMES, 12345))

    monkeypatch.setattr("engine.chat.handlers.stats.load_practice", everything)
    jana, petr, room = stage.user("Jana"), stage.user("Petr"), stage.group()
    await win_at_oko(stage, room, jana, petr)
    told = await stats(stage, jana, room)
    assert (told.count("(99 by leaving)"), told.count("12345")) == (4, len(RECORD_GAMES))


async def test_forgetme_erases_it_even_in_the_middle_of_a_game(stage):
    user, room = stranger(stage), stage.group()
    for it in (room, stage.private(user)):
        await duel(stage, user, it, WIN)
        await begin(stage, user, it, LOSS, f"{GAME} computers=1")
        await press_move(stage, user, it, "throw", wait=4)
    await forget(stage, user, room)
    await stage.wait(ROUND_EVERY)
    assert query(stage, "SELECT * FROM practice") == []
    assert traces(stage, user) == []


async def test_the_bots_removal_erases_what_was_played_in_that_chat(stage):
    jana, room = stage.user("Jana"), stage.group()
    await duel(stage, jana, room, WIN)
    await duel(stage, jana, stage.private(jana), LOSS)
    await stage.remove_bot(room)
    await stage.restart(down_for=KEEP_REMOVED_CHATS)
    await stage.wait(ROUND_EVERY)
    assert query(stage, "SELECT wins, losses FROM practice") == [(0, 1)]
