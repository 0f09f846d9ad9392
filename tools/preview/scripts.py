"""The evenings. To see a screen, add a step to one, or write another and list it in `SCRIPTS`."""

from collections.abc import Awaitable, Callable

from tools.preview.anywhere import anywhere
from tools.preview.daily import daily
from tools.preview.evening import NAMES, Evening
from tools.preview.players import play
from tools.preview.seating import another_game, open_table, rematch, start
from tools.preview.together import together

Script = Callable[[Evening], Awaitable[None]]

HOSTILE_NAMES = (
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "**@everyone** `{{ 7*7 }}`",
    "Maxmilián Bedřich z Nemanic a Dolních Počernic 🍺",
)


async def friends(evening: Evening) -> None:
    jana, petr, eva, _ = company = evening.people(*NAMES[:4])
    evening.scene("Finding a game")
    await evening.say(jana, "/help")
    await evening.say(jana, "/play")
    await evening.press(jana, "games", "push")

    evening.scene("The first game")
    await open_table(evening, company, "/play sestnact length=short")
    await evening.press(petr, "start")
    await evening.press(eva, "rules")
    await start(evening)
    await play(evening)
    await evening.press(petr, "review")
    await evening.press(eva, "verify")

    evening.scene("Macháček")
    await another_game(evening, "machacek")
    await start(evening)
    await play(evening, decisions=1)
    for person in company:
        await evening.press(person, "peek")
    await play(evening)

    evening.scene("A game with no decisions, and its rematch")
    await another_game(evening, "houpacka")
    await start(evening)
    await play(evening)
    await rematch(evening)
    await start(evening)
    await play(evening)

    evening.scene("The club")
    await evening.say(jana, "/leaderboard")
    await evening.say(petr, "/stats")


async def cup(evening: Evening) -> None:
    company = evening.people(*NAMES[:4])
    await open_table(evening, company, "/cup oko petka maroko")
    for number in (1, 2, 3):
        evening.scene(f"Game {number}")
        await start(evening)
        await play(evening)
        await evening.wait(10)


async def absence(evening: Evening) -> None:
    jana, petr, eva = company = evening.people(*NAMES[:3])
    evening.scene("Eva puts her phone down")
    await open_table(evening, company, "/play deset-tisic")
    await start(evening)
    await play(evening, seconds=150, silent=[eva])
    evening.show("Eva is away")
    await evening.press(eva, "back")

    evening.scene("The table breaks up")
    await evening.say(jana, "/table")
    await evening.say(jana, "/stop")
    await evening.say(petr, "/leave")
    await evening.say(eva, "/leave")
    await evening.wait(10)
    await evening.press(jana, "claim")


async def talk(evening: Evening) -> None:
    jana, petr, _ = company = evening.people(*NAMES[:3])
    evening.scene("The bot is new here")
    await evening.add_bot(jana)
    await evening.say(petr, "/help")
    await evening.say(petr, "/notify")

    evening.scene("The rules lie below the lobby")
    await open_table(evening, company, "/play sestnact length=short")
    await evening.press(petr, "rules")
    await start(evening)

    evening.scene("People talk over the game")
    for _ in range(3):
        evening.talk(petr, messages=4)
        await play(evening, decisions=3)
        evening.talk(jana, messages=4)
        await evening.say(jana, "/stats")
        await play(evening, decisions=3)
    await play(evening)


async def practice(evening: Evening) -> None:
    (jana,) = evening.people(NAMES[0])
    evening.room = evening.stage.private(jana)
    await evening.say(jana, "/help")
    await open_table(evening, [jana], "/play poker rounds=1")
    await play(evening, decisions=1)
    await evening.press(jana, "hint")
    await play(evening)
    await evening.press(jana, "review")
    await evening.say(jana, "/stats")
    await evening.say(jana, "/settings")


async def names(evening: Evening) -> None:
    company = evening.people(*HOSTILE_NAMES)
    await evening.say(company[0], "/play <b>**x**</b>")
    await open_table(evening, company, "/play machacek penalties=2")
    await start(evening)
    await play(evening)
    await evening.say(company[1], "/leaderboard")


def one_game(game: str, people: int, computers: int = 0, private: bool = False) -> Script:
    """`game` is what follows /play."""

    async def script(evening: Evening) -> None:
        seated = (NAMES[it % len(NAMES)] for it in range(1 if private else people))
        company = evening.people(*seated)
        if private:
            evening.room = evening.stage.private(company[0])
        await open_table(evening, company, f"/play {game}", 0 if private else computers)
        await start(evening)
        await play(evening)

    return script


SCRIPTS: dict[str, Script] = {
    it.__name__: it
    for it in (friends, together, daily, anywhere, cup, absence, talk, practice, names)
}
