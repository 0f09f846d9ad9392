"""The other tests mean something only if the loopback server refuses what Telegram would."""

import pytest
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.error import BadRequest, Forbidden, RetryAfter

from engine.port import Button, Note, Screen, Text
from tests.fakes.telegram.server import TelegramServer
from tests.support.clock import ManualClock

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after")


def keys(data, across=1, down=1):
    return InlineKeyboardMarkup([[InlineKeyboardButton("x", callback_data=data)] * across] * down)


async def test_the_stock_client_meets_every_limit():
    clock = ManualClock()
    async with TelegramServer(clock) as server, Bot(server.token, f"{server.url}/bot") as bot:
        group = server.add_group()
        for text, markup in [
            ("🎲" * 2049, None),
            (" ", None),
            ("a < b", None),
            ("a & b", None),
            ("<b>open", None),
            ("<b><i>x</b></i>", None),
            ("<b>x</b>" * 101, None),
            ("x", keys("ž" * 33)),
            ("x", keys("d", across=9)),
            ("x", keys("d", across=8, down=13)),
        ]:
            with pytest.raises(BadRequest):
                await bot.send_message(group.id, text, "HTML", reply_markup=markup)
        with pytest.raises(BadRequest, match="caption is too long"):
            await bot.send_document(group.id, b"1", "x" * 1025)
        with pytest.raises(BadRequest, match="invalid"):
            await bot.set_my_commands([("hrát", "Play")])

        sent = await bot.send_message(group.id, "&lt;" * 4096, "HTML", reply_markup=keys("d" * 64))
        with pytest.raises(RetryAfter, match=r"in (0:00:0)?1\b"):
            await sent.edit_text("too soon")
        for number in range(19):
            clock.time += 1
            await sent.edit_text(str(number))
        clock.time += 1
        with pytest.raises(RetryAfter, match=r"in (0:00:)?40\b"):
            await sent.edit_text("one too many")
        for _ in range(30):
            await bot.send_message(server.add_group().id, "x")
        with pytest.raises(RetryAfter):
            await bot.send_message(server.add_group().id, "x")
        assert len(server.floods) == 3

        server.press(server.add_user("Jana"), group.posts[1], "d")
        (update,) = await bot.get_updates()
        assert await bot.get_updates() == (update,)
        with pytest.raises(BadRequest, match="too_long"):
            await update.callback_query.answer("x" * 201)
        clock.time += 16
        with pytest.raises(BadRequest, match="too old"):
            await update.callback_query.answer()
        assert await bot.get_updates(update.update_id + 1) == await bot.get_updates() == ()


async def test_an_inline_message_takes_edits_of_its_text_and_nothing_else():
    async with (
        TelegramServer(flood_limits=False) as server,
        Bot(server.token, f"{server.url}/bot") as bot,
    ):
        chat = server.add_conversation()
        result = {
            "input_message_content": {"message_text": "Lobby"},
            "reply_markup": keys("d").to_dict(),
        }
        server.press(server.add_user("Jana"), server.choose(result, chat), "d")
        (update,) = await bot.get_updates()
        query = update.callback_query
        assert query.message is None and await query.edit_message_text("Board") is True
        with pytest.raises(BadRequest):
            await query.edit_message_media(InputMediaPhoto(b"\x89PNG"))
        with pytest.raises(Forbidden):
            await bot.send_message(chat.id, "A new copy")


async def test_without_a_history_it_keeps_live_boards_and_little_else(cold):
    cold.server.history = False
    await cold.start()
    await cold.send(Screen((Text("Board"),), ((Button("Roll", "r"),),)))
    board = cold.post
    for number in range(80):
        await cold.send(Screen((Text(str(number)),)))
    query = cold.server.press(cold.jana, board, "r")
    (press,) = await cold.heard()
    await press.reply.answer(Note("Rolled"))
    assert query.text == "Rolled" and query.queued_at < query.answered_at
    assert len(cold.group.posts) == 50 and cold.group.posts[board.number] == board
    assert not (cold.group.traffic or cold.server.answers or cold.server.open_queries)
