"""An evening across chats, and in a conversation that the bot is not in."""

from tests.support.guests import code_in
from tools.preview.evening import NAMES, PATIENCE, Evening
from tools.preview.players import play
from tools.preview.seating import start


async def anywhere(evening: Evening) -> None:
    jana, petr, eva = evening.people(*NAMES[:3])
    stage, group = evening.stage, evening.room
    evening.scene("Eva joins from her private chat")
    await evening.say(jana, "/play oko")
    answers = await evening.press(jana, "invite")
    # In a Telegram group the invitation waits for the chat's budget.
    await evening.wait(PATIENCE)
    code = code_in("\n".join(it.text for it in (*answers, *evening.messages())))
    await evening.press(petr, "join")
    evening.room = stage.private(eva)
    await evening.say(eva, f"/join {code}")
    evening.room, evening.company = group, [jana, petr, eva]
    await start(evening)
    await play(evening)

    evening.scene("Jana and Petr, in a conversation of their own")
    evening.room, evening.company = stage.outside(jana, petr), [jana, petr]
    await stage.open_outside(jana, evening.room, "machacek penalties=1")
    await evening.wait(PATIENCE)
    await evening.press(petr, "in" if stage.platform == "telegram" else "join")
    await start(evening)
    await play(evening)
    if stage.platform == "telegram":
        await evening.press(petr, "top")
