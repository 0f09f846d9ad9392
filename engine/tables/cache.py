"""The chats and tables that are in memory."""

from collections.abc import Iterable, Mapping

from engine.port import Chat, Platform
from engine.store.chats import ChatSettings
from engine.tables.table import Board, ChatState, Table


class ChatCache:
    def __init__(self, platforms: Mapping[str, Platform], language: str) -> None:
        self._platforms = platforms
        self._language = language
        self.chats: dict[str, ChatState] = {}
        self.tables: dict[str, Table] = {}

    def serves(self, chat: Chat) -> bool:
        platform = self._platforms.get(chat.platform)
        return platform is not None and platform.owns(chat)

    def get(self, chat: Chat) -> ChatState:
        """A chat that is not in memory comes with the default settings and no tables."""
        if chat.key not in self.chats:
            traits = self._platforms[chat.platform].traits
            self.chats[chat.key] = ChatState(chat, traits, ChatSettings(self._language))
        return self.chats[chat.key]

    def add_settings(self, loaded: Iterable[tuple[Chat, ChatSettings]]) -> None:
        """Settings that are in memory already may be newer, so they stay."""
        for chat, settings in loaded:
            if chat.platform in self._platforms and not (state := self.get(chat)).is_stored:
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
        table.boards.append(board)
        if self.holds(table):
            board.chat_state.tables[table.id] = table

    def holds(self, table: Table) -> bool:
        return self.tables.get(table.id) is table

    def remove(self, table: Table) -> None:
        if self.holds(table):
            table.clocks.cancel_alarm()
            del self.tables[table.id]
            for state in table.chats():
                del state.tables[table.id]
