"""The chats and tables that are in memory."""

from collections.abc import Iterable, Mapping

from engine.port import Chat, Platform, Traits
from engine.store.chats import ChatSettings
from engine.tables.table import Board, ChatState, Table

# A shared table may have a board on a platform that has not connected, and goes on without it.
_UNCONNECTED = Traits(tables_per_chat=0, button_rows=5, pictures=False)


class ChatCache:
    def __init__(self, platforms: Mapping[str, Platform], language: str) -> None:
        self._platforms = platforms
        self._language = language
        self.chats: dict[str, ChatState] = {}
        self.tables: dict[str, Table] = {}

    def connect(self, platform: Platform) -> None:
        """Any chat may show a table whose home is there, and which could not be loaded so far."""
        for state in self.chats.values():
            state.is_awake = False
            if state.chat.platform == platform.name:
                state.traits = platform.traits

    def all_traits(self) -> list[Traits]:
        return [it.traits for it in self._platforms.values()]

    def serves(self, chat: Chat) -> bool:
        platform = self._platforms.get(chat.platform)
        return platform is not None and platform.owns(chat)

    def get(self, chat: Chat) -> ChatState:
        """A chat that is not in memory comes with the default settings and no tables."""
        if chat.key not in self.chats:
            platform = self._platforms.get(chat.platform)
            traits = platform.traits if platform else _UNCONNECTED
            self.chats[chat.key] = ChatState(chat, traits, ChatSettings(self._language))
        return self.chats[chat.key]

    def add_settings(self, loaded: Iterable[tuple[Chat, ChatSettings]]) -> None:
        """Settings that are in memory already may be newer, so they stay."""
        for chat, settings in loaded:
            if not (state := self.get(chat)).is_stored:
                state.settings, state.is_stored = settings, True

    def forget_settings(self, chat: Chat) -> None:
        """The chat's rows have been erased, and must not be written back from memory."""
        if state := self.chats.get(chat.key):
            state.settings, state.is_stored = ChatSettings(self._language), False

    def add(self, table: Table) -> bool:
        """False if a table with that id is in memory already."""
        if table.id in self.tables:
            return False
        self.tables[table.id] = table
        for state in table.chats():
            state.tables[table.id] = table
        return True

    def add_board(self, table: Table, board: Board) -> None:
        """It takes the place of a closed one with its number."""
        table.boards = [*(it for it in table.boards if it.number != board.number), board]
        if self.holds(table):
            board.chat_state.tables[table.id] = table

    def leave_chat(self, table: Table, state: ChatState) -> None:
        """The chat has been erased. The first of the table's other chats may become its home."""
        table.boards = [it for it in table.boards if it.chat_state is not state]
        state.tables.pop(table.id, None)
        if table.home is state:
            shared = (it for it in table.boards if it.seat is None)
            table.home = min(shared, key=lambda it: it.number).chat_state

    def holds(self, table: Table) -> bool:
        return self.tables.get(table.id) is table

    def remove(self, table: Table) -> None:
        if self.holds(table):
            table.clocks.cancel_alarm()
            del self.tables[table.id]
            for state in table.chats():
                del state.tables[table.id]
