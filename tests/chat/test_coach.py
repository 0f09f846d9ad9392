import asyncio
import threading

import pytest

from engine.chat import reviewer
from engine.chat.handlers import coach
from engine.strategy.review import review
from tests.fakes.discord.world import ATTACH
from tests.support.playing import (
    is_over,
    key_for,
    live_table,
    play_game,
    play_on,
    press_move,
    press_verb,
    start_game,
)


async def practice(stage, randomness, language="en"):
    """Jana is to decide on a 4 in Šestnáct, alone against the computer."""
    jana = stage.user("Jana", language=language)
    room = stage.private(jana)
    randomness.rig("1366", "")
    await start_game(stage, room, [jana], "sestnact computers=1")
    await press_move(stage, jana, room, "throw")
    return jana, room


async def finished(stage, argument="cara", names=("Jana", "Petr")):
    users, room = [stage.user(name) for name in names], stage.group()
    return users, room, await play_game(stage, room, users, argument)


def forged(verb, board):
    return f"{verb}:{board.keys[0].data.split(':')[1]}"


@pytest.fixture
def slow_reviews(monkeypatch):
    """Reviews wait for `go`, and leave their threads in `threads`."""

    def slow(*work):
        slow.threads.append(threading.current_thread())
        assert slow.go.wait(60)
        return review(*work)

    slow.go, slow.threads = threading.Event(), []
    monkeypatch.setattr(reviewer, "review", slow)
    yield slow
    slow.go.set()


@pytest.mark.parametrize(("language", "best"), [("en", "Best: 🎲"), ("cs", "Nejlepší tah: 🎲")])
async def test_a_hint_is_private_and_leaves_the_board_alone(stage, randomness, language, best):
    jana, room = await practice(stage, randomness, language)
    board = stage.board(room)
    answer = await press_verb(stage, jana, board, "hint")
    assert answer.private[0].text.startswith(best)
    assert (answer.public, stage.board(room)) == ([], board)


async def test_hints_are_not_rationed_yet_each_is_worked_out_once(stage, randomness, monkeypatch):
    jana, room = await practice(stage, randomness)
    threads, hint = [], coach.hint
    monkeypatch.setattr(
        coach, "hint", lambda *work: threads.append(threading.current_thread()) or hint(*work)
    )
    board = stage.board(room)
    answers = {(await press_verb(stage, jana, board, "hint", wait=0)).text for _ in range(25)}
    assert len(answers) == len(threads) == 1
    assert threads[0] is not threading.current_thread()


async def test_a_hint_goes_without_its_estimate_while_another_is_being_played_out(memory):
    jana = memory.user("Jana")
    board = await start_game(memory, memory.private(jana), [jana], "cara computers=2")
    with coach._playing_out:
        busy = (await press_verb(memory, jana, board, "hint")).text
    assert busy.startswith("Best:") and "%" not in busy
    assert "about" in (await press_verb(memory, jana, board, "hint")).text


async def test_the_hint_follows_the_game(memory, randomness):
    jana = memory.user("Jana")
    room = memory.private(jana)
    randomness.rig("1133", "")
    board = await start_game(memory, room, [jana], "sestnact computers=1")
    assert "just roll" in (await press_verb(memory, jana, board, "hint")).text
    for move, told in (("throw", "Stand on 2"), ("roll", "Stand on 8")):
        await press_move(memory, jana, room, move)
        assert told in (await press_verb(memory, jana, board, "hint")).text


async def test_there_is_no_hint_while_the_computers_play(memory, randomness):
    jana = memory.user("Jana")
    room = memory.private(jana)
    randomness.rig("13")
    board = await start_game(memory, room, [jana], "sestnact computers=9")
    for move in ("throw", "stand"):
        await press_move(memory, jana, room, move)
    assert "when it is your turn" in (await press_verb(memory, jana, board, "hint")).text


async def test_a_table_of_two_people_gives_no_hint_even_after_one_leaves(memory):
    users, room = [memory.user("Jana"), memory.user("Petr")], memory.group()
    board = await start_game(memory, room, users, "cara computers=1")
    assert not key_for(board, "hint")
    for user in users:
        answer = await memory.press(user, board, data=forged("hint", board))
        assert "for practice" in answer.text
    await memory.command(users[1], room, "/leave")
    answer = await memory.press(users[0], board, data=forged("hint", board))
    assert "for practice" in answer.text


async def test_a_bystander_gets_no_hint_about_a_hidden_roll(memory, randomness):
    jana, petr, room = memory.user("Jana"), memory.user("Petr"), memory.group()
    randomness.rig("65", "")
    await start_game(memory, room, [jana], "machacek computers=1")
    await press_move(memory, jana, room, "throw")
    board = memory.board(room)
    assert "Best: 65" in (await press_verb(memory, jana, board, "hint")).text
    assert "Best" not in (await press_verb(memory, petr, board, "hint")).text


async def test_anybody_may_review_a_finished_game_even_after_a_restart(stage):
    _, _, board = await finished(stage)
    await stage.restart()
    answer = await press_verb(stage, stage.user("Eva"), board, "review")
    assert all(word in answer.message.text for word in ("Čára · review", "Jana", "Petr", "luck"))
    assert bool(answer.public) == (stage.platform == "telegram")


async def test_a_big_tables_review_turns_its_pages_in_place(stage):
    [jana], room, board = await finished(stage, "oko computers=2", ["Jana"])
    first = (await press_verb(stage, jana, board, "review")).message
    assert "Jana" in first.text.split("\n\n")[1].split("\n")[0], "people come first"
    shown = first.text
    answer = await stage.press(jana, first, "3")
    assert not answer.text
    if stage.platform == "discord":
        turned = stage.stored(first).content
    else:
        turned = stage.messages(room)[-1].text
    assert (shown.count("\n\n"), turned.count("\n\n")) == (2, 1)


@pytest.mark.parametrize("stage", ["discord"], indirect=True)
async def test_a_review_opens_on_the_page_of_whoever_asks(stage):
    users, _, board = await finished(stage, names=("Jana", "Petr", "Eva", "Olda", "Věra"))
    for user in users:
        assert user.name in (await press_verb(stage, user, board, "review")).text.split("\n")


async def test_vrhcabys_review_keeps_a_board_on_every_page(stage, randomness):
    """Jana resigns at her first move, so Petr has no mistake to show."""
    users, room = [stage.user("Jana"), stage.user("Petr")], stage.group()
    randomness.rig("31", "")
    await start_game(stage, room, users, "vrhcaby start=classic")
    for action in ("~giving-up", "~resign"):
        await press_move(stage, users[0], room, action)
    first = (await press_verb(stage, users[1], stage.board(room), "review")).message
    assert first.picture and [it.label for it in first.keys] == ["✓ Petr", "Jana"]
    assert not (await stage.press(users[1], first, "Jana")).text
    if stage.platform == "discord":
        text = stage.stored(first).content
    else:
        turned = stage.messages(room)[-1]
        assert turned.id == first.id and turned.picture not in (None, first.picture)
        text = turned.text
    assert "Played: 🏳 Resign\n" in text and "as it stood" in text


async def test_a_running_or_stopped_game_has_no_review(memory):
    users, room = [memory.user("Jana"), memory.user("Petr")], memory.group()
    board = await start_game(memory, room, users, "machacek")
    await play_on(memory, room, users, presses=2)
    for user in [*users, None]:
        answer = await memory.press(users[0], board, data=forged("review", board))
        assert "played to the end" in answer.text
        assert "🤥 B" not in answer.text
        if user:
            await memory.command(user, room, "/stop")


@pytest.mark.parametrize("page", ["1", "-1", "x", "0:0"])
async def test_a_page_that_is_not_there_is_refused(memory, page):
    users, _, board = await finished(memory)
    answer = await memory.press(users[0], board, data=f"{forged('review', board)}:{page}")
    assert (len(answer.private), answer.public) == (1, [])
    assert "review" not in answer.text.lower()


async def test_moves_made_on_a_timeout_are_not_the_persons(memory):
    users, room = [memory.user("Jana"), memory.user("Petr")], memory.group()
    table = live_table(memory, await start_game(memory, room, users, "cara"))
    await memory.wait(95)
    board = await play_on(memory, room, users)
    assert is_over(board)
    text = (await press_verb(memory, users[0], board, "review")).text
    assert text.count("No decisions of their own") == 1
    assert "No decisions" in text.split(f"{table.participant(0).name}\n")[1].split("\n\n")[0]


async def test_a_slow_review_is_promised_at_once_and_worked_out_once(memory, slow_reviews):
    users, room, board = await finished(memory)
    for user in users:
        [note] = await memory.send_press(user, board, forged("review", board))
        assert "in a moment" in note.text
    assert memory.messages(room)[-1] == board
    slow_reviews.go.set()
    await memory.wait(60)
    assert sum("· review" in it.text for it in memory.messages(room)) == 1
    again = await press_verb(memory, users[0], board, "review")
    assert (again.private, len(again.public)) == ([], 1)
    assert len(slow_reviews.threads) == 1
    assert slow_reviews.threads[0] is not threading.current_thread()


async def test_reviews_wait_in_one_short_queue(memory, slow_reviews, monkeypatch):
    monkeypatch.setattr(reviewer, "MAX_WAITING", 2)
    monkeypatch.setattr(reviewer, "REMEMBERED", 2)
    await memory.restart()
    games = [await finished(memory) for _ in range(3)]

    async def ask(users, room, board):
        notes = await memory.send_press(users[0], board, forged("review", board))
        return "".join(note.text for note in notes)

    assert ["will be here" in await ask(*it) for it in games] == [True, True, False]
    await asyncio.sleep(0.05)
    assert len(slow_reviews.threads) <= 1
    slow_reviews.go.set()
    await memory.wait(60)
    for game in (games[2], games[1], games[0]):
        await ask(*game)
        await memory.settle()
    assert len(slow_reviews.threads) == 4, "only the oldest had been forgotten"


async def test_a_review_that_fails_says_so_and_can_be_tried_again(memory, monkeypatch):
    users, _, board = await finished(memory)
    with monkeypatch.context() as patch:
        patch.setattr(reviewer, "review", lambda history: 1 / 0)
        failed = await press_verb(memory, users[0], board, "review")
    assert failed.public and "luck" not in failed.text
    assert "luck" in (await press_verb(memory, users[0], board, "review")).text


@pytest.mark.parametrize("stage", ["discord"], indirect=True)
async def test_a_review_has_a_text_board_where_pictures_may_not_be_attached(stage, randomness):
    users, room = [stage.user("Jana"), stage.user("Petr")], stage.group()
    stage.channel(room).permissions &= ~ATTACH
    randomness.rig("31", "")
    await start_game(stage, room, users, "vrhcaby start=classic")
    for action in ("~giving-up", "~resign"):
        await press_move(stage, users[0], room, action)
    first = (await press_verb(stage, users[1], stage.board(room), "review")).message
    await stage.press(users[1], first, "Jana")
    page = stage.stored(first)
    assert not page.attachments and "```" in page.content.partition("as it stood")[2]
