"""An evening of games whose turns are together, on own boards and on the group's."""

from collections.abc import Collection

from tests.support.playing import key_for
from tests.support.stage import Key, Message, User
from tests.support.together import Players
from tools.preview.evening import NAMES, REACTION, Effort, Evening
from tools.preview.players import BETWEEN_TAPS
from tools.preview.seating import another_game, open_table, start


class _Recorded(Players):  # type: ignore[misc]
    def __init__(self, evening: Evening, here: Collection[User] = ()) -> None:
        pace = {"reaction": REACTION, "between_taps": BETWEEN_TAPS}
        super().__init__(evening.stage, evening.room, evening.company, here=here, **pace)
        self._evening = evening

    async def press(self, user: User, message: Message, key: Key) -> list[Message]:
        return await self._evening.tap(user, message, key, Effort.DECISION)

    async def follow(self, user: User, link: str) -> None:
        self._evening.recorder.typed(user.name, "/start", private=True)
        await super().follow(user, link)


async def together(evening: Evening) -> None:
    jana, _, eva, bohuslav = company = evening.people(*NAMES[:4])
    evening.scene("Atlanta, with Bohuslav on the group's board")
    await open_table(evening, company, "/play atlanta")
    lobby = evening.board()
    await evening.tap(jana, lobby, key_for(lobby, "start-together"), Effort.BETWEEN_GAMES)
    await evening.until_changed(lobby)
    await _Recorded(evening, here=[bohuslav]).play()
    await evening.wait(REACTION)

    evening.scene("Two rounds of Maraton, and Eva is slow")
    await another_game(evening, "maraton")
    await start(evening)
    players = _Recorded(evening)
    await players.play(rounds=1)
    await players.play(rounds=2, silent=[eva])
    await evening.say(jana, "/rules maraton")
