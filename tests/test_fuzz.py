"""Our own parsers, against generated input. FUZZ_EXAMPLES=50000 makes a long, unseeded run."""

import json
import logging
import os
import re
from contextlib import suppress
from datetime import date
from functools import cache
from random import Random
from urllib.parse import urlsplit

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pydantic import SecretStr

from adapters.telegram.commands import read_command
from bot.errors import UsageError
from bot.proxies import proxies_by_platform
from bot.record_files import read_records
from bot.settings import Settings
from engine.chat import menu
from engine.chat.handlers import ROUTES
from engine.chat.posting import PostedLobbies
from engine.chat.reading.arguments import read_cup, read_game, read_play, read_settings
from engine.chat.reading.games import find_game, similar_games
from engine.chat.reading.options import LONGEST_CLOCK, SHORTEST_CLOCK
from engine.daily.attempt import played_by
from engine.daily.games import game_for
from engine.games import GAMES
from engine.games.vrhcaby.mat import mat_of
from engine.port import DIE_FACES, MAX_BUTTON_DATA, Person
from engine.rules.proof import verify
from engine.rules.record import RecordError, parse_record, replay
from engine.store.connecting import StoreError, name_of, parse_url
from engine.strategy.base import Level
from engine.tables.refusal import Refusal
from engine.views.names import NAME_WIDTH, plain, width
from engine.views.translator import Translator
from tests.bot.test_export import RESIGNED
from tests.games.test_cases import RECORDS
from tests.support.clock import ManualClock
from tests.support.guests import in_group, in_private, lobby_outside, start_across
from tests.support.playing import RiggedRandomness, start_game
from tests.support.sql import query

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 0))
fuzzing = settings(
    max_examples=EXAMPLES or 150, derandomize=not EXAMPLES, deadline=None, database=None
)
anything = st.text(st.characters(), max_size=40)
option_names = sorted({name for game in GAMES.values() for name in game.options})
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | anything | st.text("0123456"),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from([*option_names, "secret", "salt", "hash"]), inner)
    ),
    max_leaves=8,
)
SCRAPS = ("", "0", "1", "-1", "99999999999", "²", "~", "~0", ":", "sure", "=", " ", "\0", "ž", "%")
TYPED = ("=3", "short", "a", "s", "min", "45", "clock", "mar", "o", "tři", "16", "off", "mistr")


@fuzzing
@given(
    st.sampled_from(list(GAMES.values())),
    st.lists(st.sampled_from([*option_names, *SCRAPS, *TYPED]) | anything, max_size=6),
    st.sampled_from(["", " "]),
)
def test_typed_arguments_give_valid_options_or_a_refusal(game, pieces, gap):
    argument, translator = gap.join(pieces), Translator("cs")
    assert find_game(argument) in (None, *similar_games(argument))
    for text in (argument, f"{game.slug} {argument}"):
        for read in (read_play, read_settings, read_cup, read_game):
            try:
                reading = read(translator, text)
            except Refusal as refusal:
                assert len(translator(refusal.key, **refusal.facts)) <= 200
                continue
            if read is read_play and reading[0]:
                named, chosen = reading
                assert SHORTEST_CLOCK <= chosen.get("clock", 90) <= LONGEST_CLOCK
                own = {name: it for name, it in chosen.items() if name in named.options}
                assert named(named.min_seats, own).changed_options().items() <= own.items()


@fuzzing
@given(
    st.sampled_from([it for it in RECORDS if len(str(it)) < 1000]),
    st.sampled_from(["game", "options", "dice", "moves", "places", "rules", "proof"]),
    json_values,
    anything,
)
def test_a_mangled_record_replays_to_its_result_or_is_refused(record, key, value, noise):
    line = json.dumps(record | {key: value})
    for mangled in (line, line[: len(noise) * 7] + noise, "[" * 5000 + noise):
        with suppress(RecordError):
            assert list(replay(parse_record(mangled), GAMES).result.scores) == record["scores"]
        with pytest.raises(RecordError):
            verify(parse_record(mangled), GAMES)


@fuzzing
@given(st.text(st.characters() | st.sampled_from("@/`#:.⚀\u202e\n\u0301"), max_size=80))
def test_any_name_becomes_one_short_harmless_line(name):
    shown = plain(name)
    assert shown.encode() and shown.splitlines() == [shown] and width(shown) <= NAME_WIDTH
    assert not re.search(rf"[@/`#:{DIE_FACES}\u202e]|\.\w", shown)


def joined(*scraps):
    return st.lists(st.sampled_from([*scraps, *SCRAPS]) | anything, max_size=7).map("".join)


@fuzzing
@given(joined(*GAMES, *option_names, *TYPED), st.sampled_from(["en", "cs"]))
def test_an_inline_query_gets_lobbies_that_can_be_posted_or_a_reason(text, language):
    lobbies = PostedLobbies(RiggedRandomness(), ManualClock())
    offers, problem = lobbies.offer(Translator(language), Person("1", "Jana"), text)
    assert bool(offers) != bool(problem)
    for data in (it.data for offer in offers for row in offer.screen.buttons for it in row):
        assert data.isascii() and data.isprintable() and len(data) <= MAX_BUTTON_DATA


@fuzzing
@given(joined("/", "@", "@OurBot", "@OtherBot", "play", "hrát", "prosím", "\n"), st.booleans())
def test_a_telegram_message_is_a_known_command_or_none(text, private):
    typed = read_command(text, "OurBot", private=private)
    assert private or typed is None or (typed.has_slash and "/" in text)
    if typed:
        readings = menu.read_command(typed.name, typed.argument), menu.read_talk(text)
        assert all(name is None or name in ROUTES.commands for name, _ in readings)


@fuzzing
@given(
    st.sampled_from(["postgresql://jana:hush@", "jdbc:postgresql://jana:hush@", "sqlite:///", ""]),
    joined("db", "/", "?", "&", ",", "[", "]", "5432", "sslmode", "host", "%40", "'"),
)
def test_a_database_url_is_read_or_refused_and_its_password_never_shown(start, rest):
    try:
        shown = name_of(parse_url(start + rest))
    except StoreError as error:
        shown = str(error)
    assert "hush" in rest or "hush" not in shown


@fuzzing
@given(joined("http://", "socks5://", "jana:hush@", "proxy", "[::1]", "8080", "/", "@", "%40"))
@example("http://jana:\udce8hush@proxy")
def test_a_proxy_address_is_read_or_refused_and_its_password_never_shown(address):
    settings = Settings.model_construct(
        https_proxy=SecretStr(address), discord_token=SecretStr("token"), no_proxy=""
    )
    try:
        found = proxies_by_platform(settings)
    except UsageError as error:
        assert "hush" not in str(error)
    else:
        assert all(urlsplit(it).scheme in ("http", "https") for it in found.values())


@fuzzing
@given(joined("{", "}", "[", "]", ",", "\n", '"', "\\", "\ufeff", '{"game": 1}', "[\n", "{\n"))
def test_a_file_of_records_is_split_to_its_end_and_no_flaw_costs_the_first(tmp_path_factory, rest):
    file, first = tmp_path_factory.getbasetemp() / "records.jsonl", json.dumps(RECORDS[0])
    file.write_text(f"{first}\n{rest}", "utf-8", "replace")
    found = list(read_records(file))
    assert found[0] == (1, first) and len(found) <= len(rest) + 2


@fuzzing
@given(st.sampled_from(["options", "dice", "moves", "names", "places"]), json_values)
def test_a_mangled_record_is_exported_or_refused(key, value):
    with suppress(RecordError):
        record = parse_record(json.dumps(RESIGNED | {key: value}))
        assert "point match" in mat_of(record, replay(record, GAMES).match.game)


@cache
def daily_record():
    return played_by(Level.BEGINNER, game_for(date(2027, 1, 1), bytes(32))).record("Jana")


@fuzzing
@given(st.sampled_from(["secret", "salt", "hash", "derivation"]), json_values)
def test_a_daily_record_verifies_only_with_its_own_proof(key, value):
    record = daily_record()
    assert verify(record, GAMES)
    if value != record["proof"][key]:
        with pytest.raises(RecordError):
            verify(record | {"proof": record["proof"] | {key: value}}, GAMES)


async def test_forged_links_and_own_buttons_never_fail_and_seat_no_stranger(stage, caplog):
    rng = Random(None if EXAMPLES else 0)
    jana, eva = in_group(stage, "Jana"), in_private(stage, "Eva")
    await start_across(jana, in_group(stage, "Petr"), game="atlanta turns=together")
    host, _ = await lobby_outside(stage, "machacek")
    await host.press("start")
    boards = [jana.board, host.board, (await eva.say("/daily")).message]
    known = [part for it in boards for key in it.keys for part in key.data.split(":")]
    ids = "', '".join(it for (it,) in query(stage, "SELECT id FROM tables"))
    theirs = [
        f"SELECT * FROM log WHERE table_id IN ('{ids}')",
        f"SELECT name FROM participants WHERE table_id IN ('{ids}') AND arrival != 'waiting'",
    ]
    before = [query(stage, it) for it in theirs]
    for _ in range((EXAMPLES or 360) // 6):
        # A new stranger each time is never told to slow down.
        stranger = in_private(stage, "Olda")
        pieces = [it for it in rng.choices([*known, *SCRAPS], k=rng.randrange(5)) if it != "\0"]
        link = f"/start {rng.choice([*ROUTES.links])}-{'-'.join(pieces)}"
        for command in (link, f"/join {' '.join(pieces)}"):
            await stranger.say(command, wait=0)
        data = ":".join([rng.choice([*ROUTES.presses]), *pieces])
        # In a DM between people on Discord everybody is an admin, and may stop a table.
        if not data.startswith("stop:"):
            await stage.send_press(stranger.user, rng.choice(boards[:2]), data)
        await stage.send_press(eva.user, boards[2], data)
    assert [query(stage, it) for it in theirs] == before
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


async def test_forged_buttons_and_commands_never_fail_and_give_a_stranger_no_move(memory, caplog):
    rng = Random(None if EXAMPLES else 0)
    users = [memory.user("Jana"), memory.user("Petr")]
    stranger = memory.user("Eva")
    for slug in ("vrhcaby", "maraton", "velka-sedmicka", "machacek"):
        group = memory.group()
        board = await start_game(memory, group, users, slug)
        (table,) = memory.engine.cache.chats[f"telegram:{group.id}"].tables.values()
        for _ in range((EXAMPLES or 1000) // 4):
            known = [part for key in memory.board(group).keys for part in key.data.split(":")]
            pieces = rng.choices([*known, *SCRAPS, table.id, slug], k=rng.randrange(4))
            logged = len(table.play.log)
            await memory.send_press(
                stranger, board, ":".join([rng.choice([*ROUTES.presses]), *pieces])
            )
            await memory.send_command(
                stranger, group, f"/{rng.choice([*ROUTES.commands])} {' '.join(pieces)}"
            )
            assert len(table.play.log) == logged
            action = "".join(rng.choices([*known[3:], *SCRAPS], k=rng.randrange(1, 3)))
            move = f"m:{table.id}:{table.play.moves}:{action}"
            await memory.send_press(rng.choice(users), board, move)
            await memory.settle()
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
