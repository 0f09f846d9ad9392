import asyncio
import logging
import random
import traceback

import pytest

from adapters import AdapterError
from adapters.telegram import TelegramConfig, check_token
from engine.port import Screen, Text
from tests.fakes.telegram.server import DROP, HANG

POLL = ("getUpdates",)


def config(rig, **settings):
    return TelegramConfig(**{"token": rig.server.token, "api_url": rig.server.url} | settings)


async def test_starting_removes_a_webhook_and_publishes_both_menus(cold):
    cold.server.webhook = "set"
    await cold.start()
    await cold.server.until(lambda: len(cold.server.menus) == 2)
    names = {code: [it["command"] for it in menu] for code, menu in cold.server.menus.items()}
    assert names == {"": ["play", "stats"], "cs": ["hrat", "zebricek"]}
    kinds = ["message", "callback_query", "inline_query", "my_chat_member"]
    assert cold.server.updates.allowed == kinds
    assert cold.platform.listening() and cold.server.webhook is None
    assert cold.adapter.invite_url == "https://t.me/KostkyTestBot?startgroup=true"


async def test_play_does_not_wait_for_the_menu(cold):
    cold.server.fail(429, methods=("setMyCommands",), retry_after=900)
    await cold.start()
    cold.server.say(cold.jana, cold.group, "/play")
    assert await cold.heard() and not cold.server.menus
    assert await cold.skip_pause() == 900
    await cold.server.until(lambda: len(cold.server.menus) == 2)


async def test_starting_outlasts_faults_with_growing_pauses_and_one_complaint(cold, caplog):
    cold.server.fail(502, times=8, methods=("getMe",))
    starting = asyncio.create_task(cold.make().start())
    assert [await cold.skip_pause() for _ in range(8)] == [0.25, 0.5, 1, 2, 4, 8, 10, 10]
    await starting
    assert cold.adapter.listening() and caplog.text.count("cannot log in") == 1


@pytest.mark.parametrize("token", ["1:wrong-secret", "wrong secret/ž?#", ""])
async def test_a_wrong_token_is_explained_and_never_quoted(cold, caplog, token):
    caplog.set_level(logging.DEBUG)
    for attempt in (cold.make(token=token).start(), check_token(config(cold, token=token))):
        with pytest.raises(AdapterError, match="BotFather") as error:
            await attempt
        assert "secret" not in "".join(traceback.format_exception(error.value)) + caplog.text


async def test_neither_the_token_nor_a_message_reaches_the_debug_log(cold, caplog):
    caplog.set_level(logging.DEBUG)
    cold.server.fail(DROP, methods=POLL)
    await cold.start()
    await cold.send(Screen((Text("Under your cup"),)))
    await cold.skip_pause()
    assert "cannot get updates" in caplog.text
    assert cold.server.token not in caplog.text + repr(config(cold))
    assert "cup" not in caplog.text


async def test_checking_the_token_names_the_bot_and_does_not_poll(cold):
    account = await check_token(config(cold, api_url=cold.server.url + "/"))
    assert account.name == "@KostkyTestBot"
    assert list(cold.server.calls) == ["getme"]


async def test_checking_the_token_gives_up_on_a_silent_server(cold):
    cold.server.fail(HANG, methods=("getMe",))
    with pytest.raises(AdapterError, match=r"cannot be reached .*Timeout"):
        await check_token(config(cold, timeout=0.05))


@pytest.mark.parametrize("url", ["localhost", "ftp://127.0.0.1", "http://", "http://[1"])
async def test_a_malformed_address_is_explained_at_once(cold, url):
    with pytest.raises(AdapterError, match="TELEGRAM_API_URL must"):
        await cold.make(api_url=url).start()


async def test_a_token_that_is_revoked_later_ends_the_wait(rig):
    rig.server.token = "4242:new"
    rig.server.say(rig.jana, rig.group, "wakes the poll")
    with pytest.raises(AdapterError, match="TELEGRAM_TOKEN"):
        await rig.adapter.wait()
    assert not rig.adapter.listening()


async def test_it_is_not_listening_during_an_outage_and_loses_nothing(rig):
    await rig.server.close()
    await rig.eventually(lambda: not rig.platform.listening())
    rig.server.say(rig.jana, rig.group, "/play")
    await rig.server.start()
    while not rig.platform.listening():
        rig.clock.fire_next(rig.clock.time + 60)
        await asyncio.sleep(0.001)
    assert len(await rig.heard()) == 1


async def test_a_second_copy_is_named_in_the_log(rig, caplog):
    first = rig.adapter
    await rig.make().start()
    await rig.eventually(lambda: not first.listening())
    assert "another copy is running" in caplog.text
    await rig.adapter.close()
    await rig.skip_pause()
    await rig.eventually(first.listening)


async def test_updates_whose_delivery_was_lost_come_again(cold):
    cold.server.say(cold.jana, cold.group, "/play")
    cold.server.fail(DROP, methods=POLL, applied=True)
    await cold.start()
    await cold.skip_pause()
    assert len(await cold.heard()) == 1


@pytest.mark.parametrize("step", [3600, -3600])
async def test_a_step_of_the_wall_clock_drops_no_command_and_stretches_no_pause(rig, step):
    rig.clock.step = step
    rig.server.fail(502, methods=POLL)
    rig.server.say(rig.jana, rig.group, "/play at once")
    await rig.eventually(lambda: not rig.platform.listening())
    rig.server.say(rig.jana, rig.group, "/play during a fault")
    assert await rig.skip_pause() == 0.25
    assert [it.argument for it in await rig.heard()] == ["at once", "during a fault"]
    await rig.adapter.stop()
    polls = rig.server.calls["getupdates"]
    await rig.start()
    await rig.server.until(lambda: rig.server.calls["getupdates"] >= polls + 2)
    rig.server.say(rig.jana, rig.group, "/play after a restart")
    assert len(await rig.heard()) == 1


async def test_commands_that_grew_old_before_the_start_are_dropped(cold):
    for _ in range(150):
        cold.server.say(cold.jana, cold.group, "/play old")
    cold.clock.time += 301
    cold.server.say(cold.jana, cold.group, "/play fresh")
    await cold.start()
    assert [it.argument for it in await cold.heard()] == ["fresh"]


async def test_a_command_that_grew_old_during_a_fault_is_dropped(rig):
    rig.server.fail(429, methods=POLL, retry_after=301)
    rig.server.say(rig.jana, rig.group, "wakes the poll")
    await rig.eventually(lambda: not rig.platform.listening())
    rig.server.say(rig.jana, rig.group, "/play")
    await rig.skip_pause()
    assert await rig.heard() == []


async def test_shuffled_updates_arrive_once_each_even_when_numbering_starts_anew(rig):
    rig.server.updates.shuffler = random.Random(1)
    for first in (5000, 10):
        rig.server.updates.ids = iter(range(first, first + 150))
        for number in range(150):
            rig.server.say(rig.jana, rig.group, f"/play {number}")
        numbers = [int(command.argument) for command in await rig.heard()]
        assert numbers != sorted(numbers) == list(range(150))


async def test_an_unreadable_update_or_a_failing_handler_stops_nothing(rig, caplog):
    async def fail(request):
        raise RuntimeError

    rig.on_request = fail
    rig.server.updates.add("message", {"text": "no chat, no date"})
    for _ in range(2):
        rig.server.say(rig.jana, rig.group, "/play")
    assert len(await rig.heard()) == 2
    assert caplog.text.count("was not handled") == 3


async def test_updates_are_handled_at_once_but_a_flood_waits_on_the_server(rig):
    go = asyncio.Event()
    rig.on_request = lambda request: go.wait()
    for _ in range(800):
        rig.server.say(rig.jana, rig.group, "/play")
    await rig.eventually(lambda: len(rig.received) >= 600)
    await rig.send(Screen((Text("Sending still works"),)))
    assert len(rig.received) == 600
    go.set()
    assert len(await rig.heard()) == 800


async def test_stopping_finishes_what_is_in_hand_and_leaves_the_rest(rig, monkeypatch):
    for patience in ("_FINISH_SECONDS", "_CONFIRM_SECONDS"):  # The machine may be busy.
        monkeypatch.setattr(f"adapters.telegram.adapter.{patience}", 60)
    go = asyncio.Event()
    rig.on_request = lambda request: go.wait()
    rig.server.fail(HANG, methods=POLL)  # So that only stopping can confirm the first command.
    rig.server.say(rig.jana, rig.group, "/play first")
    await rig.server.until(lambda: not rig.server.faults)
    stopping = asyncio.create_task(rig.adapter.stop())
    await rig.eventually(lambda: not rig.adapter.listening())
    rig.server.say(rig.jana, rig.group, "/play second")
    assert not stopping.done()
    go.set()
    await stopping
    await rig.adapter.wait()
    await rig.send(Screen((Text("Sending still works"),)))
    await rig.eventually(lambda: len(rig.server.updates) == 1)
    await rig.start()
    assert [command.argument for command in await rig.heard()] == ["first", "second"]


async def test_stopping_does_not_wait_for_a_stuck_handler_or_a_silent_server(rig):
    rig.on_request = lambda request: asyncio.Event().wait()
    rig.server.fail(HANG, times=2, methods=POLL)
    rig.server.say(rig.jana, rig.group, "/play")
    await rig.eventually(lambda: rig.received)
    await rig.adapter.stop()
    await rig.adapter.close()
    assert not rig.adapter.listening()
    await rig.adapter.idle()


async def test_stopping_and_closing_are_safe_at_any_point(cold):
    adapter = cold.make()
    await adapter.stop()
    await adapter.close()
    cold.server.fail(HANG, methods=("getMe",))
    starting = asyncio.create_task(adapter.start())
    await cold.server.until(lambda: cold.server.calls["getme"])
    starting.cancel()
    for _ in range(2):
        await adapter.close()
    assert not adapter.listening()
