"""Opening a table, whether for /play, a rematch or a cup, and letting people in."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from engine.chat.context import RequestContext
from engine.chat.limits import SharedSequels
from engine.chat.making_room import RoomMaker
from engine.delivery.boards import BoardUpdater
from engine.games import GAMES
from engine.port import Clock, Person
from engine.rules.options import Options
from engine.screens.buttons import IF_FREE, SURE, Verb, button
from engine.store.rows import Cup, Turns
from engine.tables import attendance, company, cups, lobby, programme, sharing
from engine.tables.randomness import Randomness
from engine.tables.refusal import Refusal
from engine.tables.table import SLOW_CLOCK, ChatState, Table
from engine.tables.writer import TableWriter


@dataclass(frozen=True, slots=True)
class TableRequest:
    """What somebody has asked for. None leaves a thing to the chat's settings."""

    game: str
    options: Options = field(default_factory=dict)
    clock: int | None = None
    level: str | None = None
    computers: int | None = None
    cup: Cup | None = None
    follows: str | None = None
    length_chosen: bool = False
    turns: Turns | None = None
    waits: bool = False
    """In a private chat a game starts at once, unless it is to wait in the lobby."""

    def is_for(self, table: Table) -> bool:
        """Whether the table is for this game, or like this for a cup."""
        if self.cup or table.header.cup:
            return bool(self.cup and table.header.cup)
        return self.game == table.header.game


def with_choices(wanted: TableRequest, chosen: Options) -> TableRequest:
    """`chosen` has the options that every table has together with the game's own."""
    own = dict(chosen)
    clock, computers, level = (own.pop(name, None) for name in ("clock", "computers", "level"))
    turns = Turns(str(own.pop("turns"))) if "turns" in own else None
    game = GAMES[wanted.game]
    if turns is Turns.TOGETHER and not (wanted.cup or game.has_independent_turns):
        raise Refusal("refusal-together", game=game.name)
    return replace(
        wanted,
        turns=turns,
        clock=None if clock is None else int(clock),
        computers=None if computers is None else int(computers),
        level=None if level is None else str(level),
        options=own,
        length_chosen=lobby.chooses_length(wanted.game, own),
    )


class TableOpener:
    def __init__(
        self, writer: TableWriter, boards: BoardUpdater, randomness: Randomness, clock: Clock
    ) -> None:
        self._writer = writer
        self._boards = boards
        self._randomness = randomness
        self._clock = clock
        self._shared_sequels = SharedSequels(clock)
        self.room = RoomMaker(writer, boards, clock)

    def draw_game(self, seats: int) -> str:
        return programme.draw_game(str(self._randomness.rng.random()), seats)

    async def open(
        self,
        context: RequestContext,
        wanted: TableRequest,
        previous: Table | None = None,
        chats: Sequence[ChatState] = (),
    ) -> Table | None:
        """The people of the `previous` table are brought along, from here and from its `chats`.

        Returns None if the person has been asked to leave another table first.
        """
        here, request = context.chat_state, context.request
        _check_may_show(context)
        if wanted.turns is Turns.TOGETHER and not here.traits.own_boards:
            raise Refusal("refusal-together-here")
        if own := _lone_lobby(context, wanted):
            if any(it.place == request.place for it in own.live_boards()):
                await self.turn_lobby(context, own, wanted)
                return own
            await self.leave_lone_lobby(context, wanted)
        clock = wanted.clock or here.settings.clock
        if not wanted.follows:
            await self.room.close_a_dormant_table(context, clock)
        if clock < SLOW_CLOCK and (busy := lobby.table_tying_down(here, context.person_id)):
            await _offer_to_leave(context, busy)
            return None
        table = self._new_table(context, wanted, clock)
        if not context.person.anonymous:
            lobby.join(table, context.person, here, self._clock.monotonic())
        if previous:
            if previous.has_guest_chats and not self._shared_sequels.admit(previous.id):
                chats = ()
            sharing.bring_along(table, previous, chats, self._clock.monotonic())
        _seat_computers(table, wanted)
        _start_if_private(context, table, wanted)
        await self._create(context, table, previous)
        return table

    async def open_posted(
        self, context: RequestContext, wanted: TableRequest, poster: Person | None, joins: bool
    ) -> Table:
        """Open the table of a lobby that somebody has posted, on the first press there."""
        here, now = context.chat_state, self._clock.monotonic()
        table = self._new_table(context, wanted, wanted.clock or here.settings.clock)
        if poster:
            with suppress(Refusal):
                lobby.join(table, poster, here, now)
        if (joins or not table.host) and not table.has(context.person_id):
            lobby.join(table, context.person, here, now)
        company.add_computers_that_fit(table, wanted.computers or 0)
        await self._create(context, table)
        return table

    async def admit_guest(self, context: RequestContext, table: Table, code: str | None) -> None:
        """Show another chat's lobby here, and seat the person. `code` is what they came with."""
        here, request, now = context.chat_state, context.request, self._clock.monotonic()
        _check_may_show(context)
        if not table.board_in(here.chat):
            await self.room.close_a_dormant_table(context, table.header.clock)
        async with self._writer.change(table, request):
            if not table.in_lobby:
                raise Refusal("refusal-over" if table.header.ending else "refusal-started")
            if code and code != table.header.invitation:
                raise Refusal("refusal-code")
            is_shown = table.board_in(here.chat) is not None
            if not is_shown:
                sharing.check_room_for_a_board(table)
                lobby.check_room(here, table.header.clock)
            sharing.excuse_those_who_waited(table, context.person_id)
            # A host may carry the table into another group, and keeps the seat that they have.
            if is_shown or here.chat.private or not table.has(context.person_id):
                lobby.join(table, context.person, here, now)
            if not is_shown:
                table.revise()
                board = sharing.new_board(table, here, request.place, request.may_attach, now)
                self.room.take_over(board)
                await self._writer.add_board(table, board)
        await self.room.leave_where_brought(context, table)

    async def admit(self, context: RequestContext, table: Table) -> bool:
        """Seat the person, or if it is too late for that, note them for the next game."""
        async with self._writer.change(table, context.request):
            if company.is_too_late(table, context.person_id):
                company.ask_for_next_game(table, context.person, context.chat_state)
                return False
            if table.has(context.person_id):
                lobby.confirm(table, context.person_id)
            else:
                lobby.join(table, context.person, context.chat_state, self._clock.monotonic())
        await self.room.leave_where_brought(context, table)
        return True

    async def turn_lobby(self, context: RequestContext, table: Table, wanted: TableRequest) -> None:
        """Whoever is alone in a lobby has changed their mind. What they do not name stays."""
        async with self._writer.change(table):
            if not lobby.is_alone(table, context.person_id):
                raise Refusal(lobby.why_tied_down(table), game=table.game_type.name)
            if wanted.cup:
                sharing.check_may_hold_a_cup(table)
            lobby.note_activity(table, context.person_id, self._clock.monotonic())
            if wanted.options or wanted.cup or not wanted.is_for(table):
                company.change_game(table, wanted.game, wanted.options, _seeded(wanted, table.id))
                table.revise(length_chosen=wanted.length_chosen)
            header = table.header
            table.revise(clock=wanted.clock or header.clock, level=wanted.level or header.level)
            table.revise(turns=wanted.turns or header.turns)
            if wanted.computers is not None or _is_private(table):
                people = tuple(it for it in header.participants if not it.computer)
                table.revise(participants=people)
                _seat_computers(table, wanted)
            _start_if_private(context, table, wanted)
        if board := table.board_in(context.chat):
            await self._boards.repost(table, board, context.request)

    async def leave_lone_lobby(self, context: RequestContext, wanted: TableRequest) -> None:
        if table := _lone_lobby(context, wanted):
            async with self._writer.change(table):
                if lobby.is_alone(table, context.person_id):
                    lobby.leave(table, context.person_id, self._clock.monotonic())

    def _new_table(self, context: RequestContext, wanted: TableRequest, clock: int) -> Table:
        home, request = context.chat_state, context.request
        lobby.check_allowance(home, context.person_id, clock)
        if sharing.is_taken(home, request.place):
            raise Refusal("refusal-stale")
        options = {**home.settings.default_options.get(wanted.game, {}), **wanted.options}
        header = lobby.new_header(self._randomness, self._clock.now(), wanted.game, clock, options)
        table = Table(home, header, self._randomness)
        now = self._clock.monotonic()
        table.boards.append(sharing.new_board(table, home, request.place, request.may_attach, now))
        table.revise(
            level=wanted.level or header.level,
            cup=_seeded(wanted, table.id),
            follows=wanted.follows,
            length_chosen=wanted.length_chosen,
            turns=wanted.turns or header.turns,
        )
        return table

    async def _create(
        self, context: RequestContext, table: Table, previous: Table | None = None
    ) -> None:
        for board in table.boards:
            self.room.take_over(board)
        await self._writer.create(table, context.request, previous.header if previous else None)
        await self.room.leave_where_brought(context, table)


def start(table: Table, salt: str) -> None:
    company.drop_the_busy(table)
    cups.draw_first_game(table)
    lobby.start(table, salt)


def _start_if_private(context: RequestContext, table: Table, wanted: TableRequest) -> None:
    """With too few seats it waits in the lobby, where a friend can be invited."""
    is_short = len(table.header.participants) < lobby.seat_limits(table)[0]
    waits = wanted.waits or (is_short and table.home.traits.invitations)
    if _is_private(table) and not waits:
        start(table, context.request.id)


def _is_private(table: Table) -> bool:
    """Whether it is one person's own, with nobody else to come."""
    return table.home.chat.private and not (table.has_guest_chats or table.header.invitation)


def _check_may_show(context: RequestContext) -> None:
    if not context.request.may_post:
        raise Refusal("refusal-permissions")


def _lone_lobby(context: RequestContext, wanted: TableRequest) -> Table | None:
    """A lobby that is in the way of the wanted table, and that nobody else has chosen."""
    if (wanted.clock or context.chat_state.settings.clock) >= SLOW_CLOCK:
        return None
    table = lobby.table_tying_down(context.chat_state, context.person_id)
    if not table or (wanted.follows and wanted.follows == table.header.follows):
        return None
    return table if lobby.is_alone(table, context.person_id) else None


def _seeded(wanted: TableRequest, seed: str) -> Cup | None:
    return wanted.cup and replace(wanted.cup, seed=seed)


def _seat_computers(table: Table, wanted: TableRequest) -> None:
    """Computers that come along give way to people. A number that was typed has to fit."""
    count = wanted.computers
    if count is None:
        count = max(lobby.seat_limits(table)[0] - 1, 1) if _is_private(table) else 0
    if wanted.follows:
        company.add_computers_that_fit(table, count)
    else:
        for _ in range(count):
            lobby.add_computer(table)


async def _offer_to_leave(context: RequestContext, table: Table) -> None:
    """Say what leaving would cost, with a button that agrees to no more than that."""
    translator, seat = context.translator, table.seat_of(context.person_id)
    text = context.explain(Refusal(lobby.why_tied_down(table), game=table.game_type.name))
    if forfeits := attendance.leaving_forfeits(table, context.person_id):
        text += " " + translator("leaving-forfeits")
    elif seat is not None and not table.header.ending and attendance.may_claim(table, seat):
        text += " " + translator("leaving-claims")
    label = translator("button-leave-game", game=table.game_type.name)
    leave = button(label, Verb.LEAVE, table.id, SURE if forfeits else IF_FREE)
    await context.reply_offering(text, [leave])
