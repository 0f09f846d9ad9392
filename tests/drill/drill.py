"""Running a drill: parties play on while the bot is killed, starved and lied to."""

import asyncio
import json
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from engine.store.rows import Act
from tests.drill.cellar import Cellar
from tests.drill.checks import NOT_SAVED
from tests.drill.evidence import Damage, Evidence, Spell, is_result
from tests.drill.party import EVERYTHING, QUICK, Party
from tests.drill.retelling import look_now, takes_one_press
from tests.drill.weather import Weather
from tests.support.crowd import PATIENCE, crowd_on
from tests.support.discord_server import DiscordServer
from tests.support.playing import key_for
from tests.support.process import UNTHROTTLED, BotProcess
from tests.support.reading import moves_seen
from tests.support.telegram_server import TelegramServer

# Real seconds. The parties' clocks are 30 s, and the bot gives up on a call after 15 s.
_OUTLAST_A_CLOCK = 36
_OUTLAST_A_CALL = 20
_CATCH_UP_WITHIN = 60
_FINISH_WITHIN = 300
_LOOK_EVERY = 0.05
_KILLS_A_STANDSTILL = 20
_ONE_PRIVATE_IN = 13
_TRIES = 20


@dataclass(frozen=True)
class Plan:
    tables: int = 100
    kills: int = 200
    seed: int = 1
    database_url: str | None = None
    quick: bool = False
    """Only short games, and no fault that has to outlast a clock or a time-out."""


async def run_drill(plan, folder, say=lambda text: None):
    """Returns the evidence, and counts of what was injected."""
    async with DiscordServer() as discord, TelegramServer(flood_limits=False) as telegram:
        url = plan.database_url or f"sqlite:///{folder}/kostky.db"
        settings = UNTHROTTLED | {"KOSTKY_PACE": 0.05, "DATABASE_URL": url}
        async with BotProcess(folder, discord, telegram, **settings) as bot:
            drill = _Drill(plan, bot, Cellar(url), discord, telegram, say)
            try:
                await drill.run()
            finally:
                (folder / "kostky.log").write_text("\n".join(bot.lines), "utf-8")
            drill.evidence.log, drill.evidence.flaws = bot.lines, discord.flaws
            return drill.evidence, drill.injected + drill.weather.injected()


class _Drill:
    def __init__(self, plan, bot, cellar, discord, telegram, say):
        self.plan, self.bot, self.cellar, self.say = plan, bot, cellar, say
        self.rng = Random(plan.seed)
        self.evidence = Evidence()
        self.injected = Counter()
        self.weather = Weather(discord, telegram, Random(self.rng.random()))
        self.parties = {}
        self.settled = set()
        """Tables that have ended, and need no more looking at."""
        crowds, games = (crowd_on(discord), crowd_on(telegram)), QUICK if plan.quick else EVERYTHING
        for number in range(plan.tables):
            crowd, first = crowds[number % 2], games[number // 2 % len(games)]
            rng, private = Random(self.rng.random()), (number + 1) % _ONE_PRIVATE_IN == 0
            party = Party(crowd, self.evidence, self.weather, rng, games, first, private=private)
            party.thinking = max(plan.tables / 100, 0.1)
            self.parties[party.room] = party
            crowd.on_shown = self._see

    def _see(self, message):
        self.evidence.see(message)
        if party := self.parties.get(message.room):
            party.see(message)

    async def run(self):
        await self.bot.start()
        async with asyncio.TaskGroup() as group:
            work = [self.weather.blow(self.bot), *(it.play() for it in self.parties.values())]
            tasks = [group.create_task(it) for it in work]
            await self._until(lambda: len(self._running()) > self.plan.tables / 2)
            await self._make_trouble()
            await self._wind_down()
            for task in tasks:
                task.cancel()
        await self._stand_still()
        await asyncio.gather(*map(self._collect_papers, self.parties.values()))
        await self._stop()
        self.evidence.stored = await self.cellar.tables() | self.evidence.stored
        for damage in self.evidence.damaged:
            table_id = self.evidence.stored[damage.table].header.id
            damage.rows_after.extend(await self.cellar.log_rows(table_id))

    async def _make_trouble(self):
        episodes = [self._lock, self._fill, self._refuse_one_table, self._damage_a_table]
        if not self.plan.quick:
            episodes += [self._storm, self._stay_down, self._go_deaf, self._lock_for_long]
            episodes += [self._storm, self._fill, self._refuse_one_table] + [self._deploy] * 5
        kills = self.plan.kills
        due = [(self.rng.randrange(kills), episode) for episode in episodes]
        for number in range(kills):
            self.weather.is_bad = True
            for episode in (it for when, it in due if when == number):
                self.say(episode.__doc__)
                await episode()
            await self._kill_during_play()
            if (number + 1) % _KILLS_A_STANDSTILL == 0 or number + 1 == kills:
                await self._stand_still(restart=True)
                over, stuck = len(self.settled), len(self.evidence.left_behind)
                self.say(f"{number + 1} kills, {over} games over, {stuck} boards left behind.")
            elif self.rng.random() < 0.1:
                await self.bot.launch()
                await asyncio.sleep(self.rng.uniform(0, 2))
                self.injected["more SIGKILLs during a start"] += 1
                await self.bot.restart()
            else:
                await self.bot.start()

    async def _kill_during_play(self):
        shown = self._boards_shown()
        await self._until(lambda: self._boards_shown() > shown, _CATCH_UP_WITHIN)
        await asyncio.sleep(self.rng.random())
        assert self.bot.running, f"the bot has died by itself:\n{self.bot.log}"
        self.injected["SIGKILLs during play"] += self._boards_shown() > shown
        await self.bot.kill()

    async def _stop(self):
        self.evidence.stops.append(await self.bot.drain())
        self.injected["SIGTERMs"] += 1

    # Episodes, each announced by its docstring

    async def _storm(self):
        """The bot runs long enough for its calls to time out."""
        await asyncio.sleep(_OUTLAST_A_CALL)
        await self._stand_still()

    async def _deploy(self):
        """The bot is stopped in the middle of play."""
        await asyncio.sleep(1)
        await self._stop()
        await self.bot.start()

    async def _stay_down(self):
        """The bot is down for longer than a move may take."""
        await self.bot.kill()
        await asyncio.sleep(_OUTLAST_A_CLOCK)
        await self.bot.start()
        self.injected["crashes that outlast a clock"] += 1

    async def _go_deaf(self):
        """Both platforms are down for longer than a move may take."""
        await asyncio.sleep(1)
        async with self.weather.outage():
            await asyncio.sleep(_OUTLAST_A_CLOCK)
        await self.bot.restart()
        self.injected["platform outages that outlast a clock"] += 1

    async def _lock(self, seconds=2):
        """The database is locked."""
        # PostgreSQL's writers wait for a lock, where SQLite's give up.
        spell = Spell("locked database", must_refuse=bool(self.cellar.file))
        async with self.cellar.locked():
            await self._suffer(spell, seconds)

    async def _lock_for_long(self):
        """The database is locked for longer than a move may take."""
        await self._lock(_OUTLAST_A_CLOCK)

    async def _fill(self):
        """The database is full."""
        async with self.cellar.full(self.bot.pid):
            await self._suffer(Spell("full database"), 1)

    async def _refuse_one_table(self):
        """The database refuses one table's moves."""
        # Presses that an earlier fault has delayed must not be counted against this one.
        await self.weather.clear_up()
        await self.bot.restart()
        for _ in range(_TRIES):
            await self._until(self._running)
            table = self.rng.choice(self._running())
            table_id = (await self.cellar.tables(but=self.settled))[table].header.id
            async with self.cellar.refusing_moves_at(table_id):
                if takes_one_press((await self.cellar.tables(but=self.settled))[table]):
                    await self._suffer(Spell("bad write", victim=table), 1)
                    return
        raise AssertionError("no table waits for a person")

    async def _damage_a_table(self):
        """A stored table is damaged."""
        for _ in range(_TRIES):
            await self._until(self._running)
            table = self.rng.choice(self._running())
            await self.bot.kill()
            if not (stored := (await self.cellar.tables(but=self.settled))[table]).header.ending:
                break
            await self.bot.start()
        await self.cellar.damage(stored.header.id)
        self.evidence.stored[table] = stored
        self.evidence.damaged.append(
            Damage(table, await self.cellar.log_rows(stored.header.id), [])
        )
        self.settled.add(table)
        self.injected["damaged tables"] += 1
        await self.bot.start()

    async def _suffer(self, spell, seconds):
        taps, boards = self.evidence.taps, self.evidence.boards
        taps_before = {table: len(it) for table, it in taps.items()}
        boards_before = {table: len(it) for table, it in boards.items()}

        def has_struck():
            for table, pressed in taps.items():
                if any(NOT_SAVED in it.answers for it in pressed[taps_before.get(table, 0) :]):
                    spell.refused.add(table)
            spell.moved = {it for it in boards if len(boards[it]) > boards_before.get(it, 0)}
            others_moved = not spell.victim or spell.moved - {spell.victim}
            return others_moved and (spell.refused or not spell.must_refuse)

        await asyncio.sleep(seconds)
        await self._until(has_struck, _CATCH_UP_WITHIN)
        self.evidence.spells.append(spell)
        self.injected[f"spells of a {spell.kind}"] += 1

    # Quiet times

    async def _stand_still(self, *, restart=False):
        """Nobody presses at a table until its board has caught up by itself."""
        was_bad = self.weather.is_bad
        for party in self.parties.values():
            party.free.clear()
        await self.weather.clear_up()
        if restart:
            await self.bot.start()
        current, logged = set(), {}
        deadline = time.monotonic() + _CATCH_UP_WITHIN
        while behind := await self._tables_behind(current, logged, time.monotonic() > deadline):
            waiting = {stored.chat_key.partition(":")[2] for stored in behind.values()}
            self._release(but=waiting)
            await asyncio.sleep(0.2)
        self._release()
        self.weather.is_bad = was_bad
        self.injected["standstills to check the boards"] += 1

    async def _tables_behind(self, current, logged, overdue):
        behind = {}
        for table, stored in (await self.cellar.tables(but=self.settled | current)).items():
            board = self.evidence.newest(table)
            # A nudge posts a new board, but only comes if the old one has passed for current.
            since = stored.log[logged.setdefault(table, len(stored.log)) :]
            if overdue or any(entry.act is Act.NUDGE for entry in since):
                name = f"{stored.header.game} {stored.header.id} in {stored.chat_key}"
                seen = board and f"{board.id}, with {len(board.keys)} buttons:\n{board.text}"
                self.evidence.left_behind.append(f"{name} at {stored.message} stayed on {seen}")
                current.add(table)
            elif look_now(stored).fits_whole(board):
                (self.settled if stored.header.ending else current).add(table)
            else:
                behind[table] = stored
            await asyncio.sleep(0)
        return behind

    async def _wind_down(self):
        self.say("The parties finish their games.")
        await self.weather.clear_up()
        for party in self.parties.values():
            party.wants_more, party.thinking = False, 0.05
        deadline = time.monotonic() + _FINISH_WITHIN
        while time.monotonic() < deadline:
            await self._until(lambda: not any(it.tables for it in self.parties.values()), 10)
            stored = await self.cellar.tables(but=self.settled)
            if all(it.header.ending for it in stored.values()):
                return
            await asyncio.sleep(0.2)

    async def _collect_papers(self, party):
        """Ask for the record of every game in the party's chat, and for its leaderboard."""
        crowd, room, user, evidence = party.crowd, party.room, party.users[0], self.evidence
        for table in list(evidence.boards):
            board = evidence.newest(table)
            if board.room == room and board.rows and is_result(board):
                with suppress(TimeoutError):
                    file = await crowd.fetch(user, board, key_for(board, "verify").data)
                    evidence.records[table] = json.loads(file)
        if not room.private:
            evidence.leaderboards[room] = (await crowd.ask(user, room, "/leaderboard")).text

    def _boards_shown(self):
        return sum(map(len, self.evidence.boards.values()))

    def _running(self):
        boards = (
            (it, self.evidence.newest(it)) for one in self.parties.values() for it in one.tables
        )
        return [table for table, board in boards if moves_seen(board) and table not in self.settled]

    def _release(self, but=()):
        for room, party in self.parties.items():
            if room.id not in but:
                party.free.set()

    @staticmethod
    async def _until(condition, seconds=PATIENCE):
        """Giving up is silent: the checks say what is missing."""
        for _ in range(int(seconds / _LOOK_EVERY)):
            if condition():
                return
            await asyncio.sleep(_LOOK_EVERY)
