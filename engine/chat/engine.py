"""The engine's parts wired together, behind the `Inbox` that adapters deliver to."""

from collections.abc import Sequence
from typing import Self

from engine.chat import menu
from engine.chat.chat_changes import ChatChanges
from engine.chat.dispatch import Dispatcher
from engine.chat.erasures import Erasures
from engine.chat.greeter import Greeter
from engine.chat.housekeeping import Housekeeping
from engine.chat.limits import (
    MAX_ARGUMENT_LENGTH,
    DailyCopies,
    RateLimit,
    SingleTaps,
    Warnings,
    WrongCodes,
)
from engine.chat.obstacles import Obstacles
from engine.chat.opening import TableOpener
from engine.chat.posting import PostedLobbies
from engine.chat.reading.games import label, similar_games
from engine.chat.replies import ReplyQueue
from engine.chat.reviewer import Reviewer
from engine.daily.attempts import DailyAttempts
from engine.daily.drafts import DailyDrafts
from engine.daily.games import DailyGames
from engine.delivery.boards import BoardUpdater
from engine.delivery.daily_chats import DailyChats
from engine.delivery.daily_message import DailyServices
from engine.delivery.hidden_rolls import HiddenRollDMs
from engine.delivery.outbox import Outbox
from engine.port import Chat, Clock, Command, CommandInfo, Offers, Person, Place, Platform, Press
from engine.runtime import SystemClock, Tasks
from engine.store import schedule
from engine.store.database import Database
from engine.tables.cache import ChatCache
from engine.tables.checkpoints import Checkpoints
from engine.tables.loader import TableLoader
from engine.tables.randomness import Randomness
from engine.tables.scheduler import TurnScheduler
from engine.tables.sleep import TableSleep
from engine.tables.table import Table
from engine.tables.timed_actions import TimedActions
from engine.tables.uptime import Uptimes
from engine.tables.writer import TableWriter

DRAIN_SECONDS = 2


class Engine:
    def __init__(
        self,
        database: Database,
        uptimes: Uptimes,
        clock: Clock,
        tasks: Tasks,
        randomness: Randomness,
        language: str,
        pace: float,
        commands_per_minute: int,
    ) -> None:
        """Each part is given only parts that stand above it here, so there is no cycle."""
        self.database = database
        self.platforms: dict[str, Platform] = {}
        self._uptimes = uptimes
        self._tasks = tasks
        self.cache = cache = ChatCache(self.platforms, language)
        self.outbox = outbox = Outbox(self.platforms, clock, tasks)
        self._scheduler = scheduler = TurnScheduler(uptimes, clock, pace, on_due=self._alarm)
        self._checkpoints = saves = Checkpoints(database, cache, scheduler, uptimes, clock, tasks)
        dms = HiddenRollDMs(database, outbox, tasks)
        boards = BoardUpdater(outbox, dms, scheduler, saves, clock)
        writer = TableWriter(database, cache, scheduler, saves, boards, uptimes, clock)
        loader = TableLoader(database, cache, saves, boards, randomness, clock)
        self._actions = actions = TimedActions(writer, scheduler)
        self._sleep = sleep = TableSleep(database, cache, loader, saves, uptimes, clock, tasks)
        self._posted = PostedLobbies(randomness, clock)
        replies = ReplyQueue(outbox, clock, tasks)
        erasures = Erasures(database, cache, loader, writer, boards, self._posted, replies, clock)
        self._housekeeping = Housekeeping(database, erasures, sleep, clock, tasks)
        self._chat_changes = ChatChanges(database, cache, loader, boards, actions, clock)
        opener = TableOpener(writer, boards, randomness, clock)
        self._greeter = greeter = Greeter(loader, writer, outbox, clock, tasks)
        parts = (database, cache, dms, boards, writer, loader, erasures, opener, greeter, replies)
        limits = (SingleTaps(clock), Warnings(clock), WrongCodes(clock))
        for_handlers = {type(it): it for it in (*parts, self._posted, Reviewer(), *limits)}
        games = DailyGames(database, randomness)
        self._daily_chats = DailyChats(
            DailyServices(database, games, cache, outbox, clock), self.platforms, tasks
        )
        attempts = DailyAttempts(database, games, clock)
        daily = (games, attempts, self._daily_chats, DailyDrafts(clock), DailyCopies(clock))
        for_daily_handlers = {type(it): it for it in daily}
        self._dispatcher = Dispatcher(
            loader,
            boards,
            Obstacles(boards, actions, clock),
            replies,
            {**for_handlers, **for_daily_handlers, Clock: clock},
            RateLimit(clock, commands_per_minute, 60),
            language,
        )

    @classmethod
    async def open(
        cls,
        database_url: str,
        *,
        clock: Clock | None = None,
        randomness: Randomness | None = None,
        language: str = "en",
        pace: float = 1.2,
        commands_per_minute: int = 20,
    ) -> Self:
        """Raises `StoreError` if the database cannot be used."""
        tasks, clock, randomness = Tasks(), clock or SystemClock(), randomness or Randomness()
        database = await Database.open(database_url, tasks)
        async with database.read() as connection:
            uptimes = Uptimes(clock, await schedule.load_uptimes(connection))
        return cls(database, uptimes, clock, tasks, randomness, language, pace, commands_per_minute)

    async def close(self) -> None:
        """Finish what is in hand. Boards that stay behind are redrawn at the next start."""
        for part in (self._greeter, self._housekeeping, self._sleep, self._scheduler, self.outbox):
            part.stop()
        self._daily_chats.stop()
        await self._tasks.finish(DRAIN_SECONDS)
        self._tasks.spawn(self._checkpoints.close())
        await self._tasks.finish(DRAIN_SECONDS / 2)
        await self.database.close()

    async def count_open_tables(self) -> dict[str, int]:
        """By platform, those that this process serves, whether awake or asleep."""
        async with self.database.read() as connection:
            return {
                it.platform.name: await schedule.count_open_tables(connection, it.name)
                for it in list(self._uptimes)
            }

    # The inbox

    async def idle(self) -> None:
        await self._tasks.idle()

    def connect(self, platform: Platform) -> None:
        self.platforms[platform.name] = platform
        self.cache.connect(platform)
        self._sleep.connect(platform)
        self.outbox.connect(platform)
        for table in list(self.cache.tables.values()):
            self._scheduler.schedule(table)
        self._daily_chats.look()

    def menu(self) -> Sequence[CommandInfo]:
        return menu.menu()

    def suggest_games(self, text: str, language_hint: str | None) -> Sequence[tuple[str, str]]:
        translator = self._dispatcher.translator_for(language_hint)
        games = similar_games(text[:MAX_ARGUMENT_LENGTH])
        return [(label(translator, it), it.slug) for it in games]

    def offer_lobbies(self, person: Person, text: str, language_hint: str | None) -> Offers:
        return self._posted.offer(self._dispatcher.translator_for(language_hint), person, text)

    async def command(self, command: Command) -> None:
        await self._dispatcher.command(command)

    async def press(self, press: Press) -> None:
        await self._dispatcher.press(press)

    async def chat_moved(self, old: Chat, new: Chat) -> None:
        self._greeter.note_move(old, new)
        await self._chat_changes.move(old, new)

    async def membership_changed(self, platform: str, chat_or_server: str, member: bool) -> None:
        if not member:
            self._greeter.call_off(platform, chat_or_server)
        await self._chat_changes.set_membership(platform, chat_or_server, member)

    def greet(self, place: Place, language_hint: str | None) -> None:
        self._greeter.greet_soon(place, language_hint)

    def _alarm(self, table: Table) -> None:
        self._tasks.spawn(self._actions.run(table))
