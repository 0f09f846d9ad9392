"""Running a drill: parties play on while the bot is killed, starved and lied to."""

import asyncio
import shutil
import subprocess
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from engine.tables.sleep import SLEEP_AFTER, SWEEP_EVERY
from engine.tables.table import SLOW_CLOCK
from tests.fakes.discord.faults import Buckets
from tests.fakes.discord.server import DiscordServer
from tests.fakes.telegram.server import TelegramServer
from tests.support.crowd import crowd_on
from tests.support.process import ROOT, UNTHROTTLED, BotProcess
from tools.drill.checks import NOT_SAVED, malformed_calls
from tools.drill.db_faults import DatabaseFaults
from tools.drill.evidence import Damage, Evidence, Spell
from tools.drill.expected_screens import takes_one_press
from tools.drill.network_faults import NetworkFaults
from tools.drill.parties import SlowParty
from tools.drill.party import EVERYTHING, QUICK
from tools.drill.population import CATCH_UP_WITHIN, Population, until

# These are real seconds. The parties' clocks are 30 s, and the bot gives up on a call after 15 s.
_OUTLAST_A_CLOCK = 36
_OUTLAST_A_CALL = 20
_KILLS_A_STANDSTILL = 20
_KILLS_BEFORE_THE_UPGRADE = 10
_TRIES = 20
RELEASE_1_0_0 = "3169573"


@dataclass(frozen=True)
class Plan:
    tables: int = 100
    kills: int = 500
    seed: int = 1
    database_url: str | None = None
    upgrade_from: str | None = None
    """The git revision of a release that runs first."""
    quick: bool = False
    """Only short games, no flood limits, and no fault that has to outlast a clock or a time-out.

    Such a drill must pass on a slow machine too, so nothing in it has a short deadline.
    """

    @property
    def clock(self) -> int:
        return 590 if self.quick else 30


async def run_drill(
    plan: Plan, folder: Path, say: Callable[[str], None] = lambda text: None
) -> tuple[Evidence, Counter[str]]:
    """Returns the evidence, and counts of what was injected."""
    async with (
        DiscordServer(answer_within=None if plan.quick else 3) as discord,
        TelegramServer(flood_limits=not plan.quick) as telegram,
    ):
        discord.user_install, discord.buckets = True, None if plan.quick else Buckets()
        url = plan.database_url or f"sqlite:///{folder}/kostky.db"
        settings = {"KOSTKY_PACE": 0.05, "KOSTKY_COMMANDS_PER_MINUTE": 0, "DATABASE_URL": url}
        settings = UNTHROTTLED | settings if plan.quick else settings
        async with BotProcess(folder, discord, telegram, **settings) as bot:
            drill = _Drill(plan, bot, DatabaseFaults(url), discord, telegram, say)
            try:
                await drill.run()
            finally:
                (folder / "kostky.log").write_text("\n".join(bot.lines), "utf-8")
            drill.evidence.log = bot.lines[drill.first_line :]
            drill.evidence.flaws = [*discord.flaws, *malformed_calls(telegram.refusals)]
            return drill.evidence, drill.injected + drill.network_faults.injected()


def _check_out(revision: str, folder: Path) -> None:
    archive = folder.with_suffix(".tar")
    subprocess.run(["git", "archive", f"--output={archive}", revision], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)


class _Drill:
    def __init__(
        self,
        plan: Plan,
        bot: BotProcess,
        db_faults: DatabaseFaults,
        discord: DiscordServer,
        telegram: TelegramServer,
        say: Callable[[str], None],
    ) -> None:
        self.plan, self.bot, self.db_faults, self.say = plan, bot, db_faults, say
        self.discord, self.rng = discord, Random(plan.seed)
        self.first_line = 0
        """Where this release's lines begin in the bot's log."""
        self.evidence = Evidence()
        self.injected: Counter[str] = Counter()
        self.network_faults = NetworkFaults(discord, telegram, Random(self.rng.random()))
        self.population = Population(self.evidence, self.network_faults, db_faults, say)
        crowds = crowd_on(discord), crowd_on(telegram)
        games = QUICK if plan.quick else EVERYTHING
        self.population.populate(plan.tables, games, plan.clock, crowds, self.rng)

    async def run(self) -> None:
        parties = self.population.parties
        async with asyncio.TaskGroup() as group:
            work = [self.network_faults.blow(self.bot)]
            work += [it.play() for it in parties if not it.needs_this_release]
            await self._start_first_release()
            tasks = [group.create_task(it) for it in work]
            await until(lambda: len(self.population.running()) > self.plan.tables / 4)
            if self.plan.upgrade_from:
                await self._upgrade()
            await until(lambda: any(it["name"] == "invite" for it in self.discord.commands))
            work = [it.play() for it in parties if it.needs_this_release]
            work += [self.population.refuse_now_and_then(Random(self.rng.random()))]
            tasks += [group.create_task(it) for it in work]
            await self._make_trouble()
            self.say("The parties finish their games.")
            await self.population.wind_down()
            for task in tasks:
                task.cancel()
        await self.population.stand_still()
        # A standstill does not look at damaged tables, whose notices may still await a retry.
        await until(lambda: all(map(self.evidence.was_announced, self.evidence.damaged)))
        await asyncio.gather(*map(self.population.collect_papers, parties))
        self.injected["standstills to check the boards"] = self.population.standstills
        await self._stop()
        self.evidence.stored = await self.db_faults.tables() | self.evidence.stored
        self.evidence.attempts = await self.db_faults.daily_attempts()
        for damage in self.evidence.damaged:
            table_id = self.evidence.stored[damage.table].header.id
            damage.rows_after.extend(await self.db_faults.log_rows(table_id))

    async def _start_first_release(self) -> None:
        if revision := self.plan.upgrade_from:
            folder = self.bot.folder / "release"
            await asyncio.to_thread(_check_out, revision, folder)
            self.bot.settings["PYTHONPATH"] = folder
        await self.bot.start()

    async def _upgrade(self) -> None:
        """Upgrade after a crash during play, so that boards are behind and in doubt."""
        self.network_faults.is_bad = True
        for _ in range(_KILLS_BEFORE_THE_UPGRADE):
            await self._kill_during_play("SIGKILLs of the earlier release")
            await self.bot.start()
        await self._kill_during_play("upgrades")
        # Calls that the old process had made may still be landing.
        await asyncio.sleep(1)
        self.evidence.note_upgrade()
        self.first_line = len(self.bot.lines)
        del self.bot.settings["PYTHONPATH"]
        self.say(f"Upgraded with {len(self.population.running())} games under way.")
        await self.bot.start()

    async def _make_trouble(self) -> None:
        episodes: list[Callable[[], Awaitable[None]]]
        episodes = [self._lock, self._fill, self._refuse_one_table, self._damage_a_table]
        if not self.plan.quick:
            episodes += [self._storm, self._stay_down, self._go_deaf, self._lock_for_long]
            episodes += [self._let_tables_sleep]
            episodes += [self._storm, self._fill, self._refuse_one_table] + [self._deploy] * 5
        kills = self.plan.kills
        due = [(self.rng.randrange(kills), episode) for episode in episodes]
        for number in range(kills):
            self.network_faults.is_bad = True
            for episode in (it for when, it in due if when == number):
                self.say(episode.__doc__ or "")
                await episode()
            await self._kill_during_play()
            if (number + 1) % _KILLS_A_STANDSTILL == 0 or number + 1 == kills:
                await self.population.stand_still(meanwhile=self.bot.start)
                over, stuck = len(self.population.settled), len(self.evidence.left_behind)
                self.say(f"{number + 1} kills, {over} games over, {stuck} boards left behind.")
            elif self.rng.random() < 0.1:
                await self.bot.launch()
                await asyncio.sleep(self.rng.uniform(0, 2))
                self.injected["more SIGKILLs during a start"] += 1
                await self.bot.restart()
            else:
                await self.bot.start()

    async def _kill_during_play(self, name: str = "SIGKILLs during play") -> None:
        shown = self.population.boards_shown()
        await until(lambda: self.population.boards_shown() > shown, CATCH_UP_WITHIN)
        await asyncio.sleep(self.rng.random())
        assert self.bot.running, f"the bot has died by itself:\n{self.bot.log}"
        self.injected[name] += self.population.boards_shown() > shown
        await self.bot.kill()

    async def _stop(self) -> None:
        self.evidence.stops.append(await self.bot.drain())
        self.injected["SIGTERMs"] += 1

    # Episodes, each announced by its docstring

    async def _storm(self) -> None:
        """The bot runs long enough for its calls to time out."""
        await asyncio.sleep(_OUTLAST_A_CALL)
        await self.population.stand_still()

    async def _let_tables_sleep(self) -> None:
        """The bot runs long enough for the slow tables to fall asleep."""
        slow = [it for it in self.population.parties if isinstance(it, SlowParty)]
        for party in slow:
            party.free.clear()
        await asyncio.sleep(SLEEP_AFTER + SWEEP_EVERY + 5)
        tables = (await self.db_faults.tables(but=self.population.settled)).values()
        resting = [it for it in tables if it.header.clock >= SLOW_CLOCK and not it.header.ending]
        spare = sum(it.checkpoint.due > it.checkpoint.saved_at + SLEEP_AFTER for it in resting)
        self.injected["slow tables left alone for long enough to sleep"] += spare
        for party in slow:
            party.free.set()
        await asyncio.sleep(_OUTLAST_A_CALL)

    async def _deploy(self) -> None:
        """The bot is stopped in the middle of play."""
        await asyncio.sleep(1)
        await self._stop()
        await self.bot.start()

    async def _stay_down(self) -> None:
        """The bot is down for longer than a move may take."""
        await self.bot.kill()
        await asyncio.sleep(_OUTLAST_A_CLOCK)
        await self.bot.start()
        self.injected["crashes that outlast a clock"] += 1

    async def _go_deaf(self) -> None:
        """Both platforms are down for longer than a move may take."""
        await asyncio.sleep(1)
        async with self.network_faults.outage():
            await asyncio.sleep(_OUTLAST_A_CLOCK)
        await self.bot.restart()
        self.injected["platform outages that outlast a clock"] += 1

    async def _lock(self, seconds: float = 2) -> None:
        """The database is locked."""
        # PostgreSQL's writers wait for a lock, where SQLite's give up.
        spell = Spell("locked database", must_refuse=bool(self.db_faults.file))
        async with self.db_faults.locked():
            await self._suffer(spell, seconds)

    async def _lock_for_long(self) -> None:
        """The database is locked for longer than a move may take."""
        await self._lock(_OUTLAST_A_CLOCK)

    async def _fill(self) -> None:
        """The database is full."""
        async with self.db_faults.full(self.bot.pid):
            await self._suffer(Spell("full database"), 1)

    async def _refuse_one_table(self) -> None:
        """The database refuses one table's moves."""
        # Presses that an earlier fault has delayed must not be counted against this one.
        await self.network_faults.clear_up()
        await self.bot.restart()
        for _ in range(_TRIES):
            await until(self.population.running)
            table = self.rng.choice(self.population.running())
            table_id = (await self.population.unsettled(table)).header.id
            async with self.db_faults.refusing_moves_at(table_id):
                if takes_one_press(await self.population.unsettled(table)):
                    await self._suffer(Spell("bad write", victim=table), 1)
                    return
        raise AssertionError("no table waits for a person")

    async def _damage_a_table(self) -> None:
        """A stored table is damaged."""
        for _ in range(_TRIES):
            await until(self.population.running)
            table = self.rng.choice(self.population.running())
            await self.bot.kill()
            if not (stored := (await self.population.unsettled(table))).header.ending:
                break
            await self.bot.start()
        else:
            raise AssertionError("every table that was chosen has ended before the kill")
        await self.db_faults.damage(stored.header.id)
        self.evidence.stored[table] = stored
        self.evidence.damaged.append(
            Damage(table, await self.db_faults.log_rows(stored.header.id), [])
        )
        self.population.settled.add(table)
        self.injected["damaged tables"] += 1
        await self.bot.start()

    async def _suffer(self, spell: Spell, seconds: float) -> None:
        taps, boards = self.evidence.taps, self.evidence.boards
        taps_before = {table: len(it) for table, it in taps.items()}
        boards_before = {table: len(it) for table, it in boards.items()}

        def has_struck() -> bool:
            for table, pressed in taps.items():
                if any(NOT_SAVED in it.answers for it in pressed[taps_before.get(table, 0) :]):
                    spell.refused.add(table)
            spell.moved = {it for it in boards if len(boards[it]) > boards_before.get(it, 0)}
            others_moved = not spell.victim or spell.moved - {spell.victim}
            return bool(others_moved and (spell.refused or not spell.must_refuse))

        await asyncio.sleep(seconds)
        await until(has_struck, CATCH_UP_WITHIN)
        self.evidence.spells.append(spell)
        self.injected[f"spells of a {spell.kind}"] += 1
