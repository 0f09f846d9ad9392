"""An invitation to a lobby, and what the lobby says about its other chats."""

from collections.abc import Sequence

from engine.port import Screen, Style, Text, Traits
from engine.screens import parts
from engine.screens.buttons import Verb, button
from engine.screens.parts import GAP
from engine.tables.table import Table
from engine.views.translator import Translator

JOIN_LINK = "join"


def invitation_screen(
    say: Translator, table: Table, code: str, platforms: Sequence[Traits]
) -> Screen:
    """It is meant to be forwarded, so it has the links of every platform that the bot is on."""
    name = say("cup-name") if table.header.cup else table.game_type.name
    body = [
        parts.title(say("invitation-title"), name),
        Text(say("invitation-how")),
        Text(f"/join {code}", Style.GRID),
    ]
    for traits in platforms:
        for kind, link in (("private", traits.private_link), ("group", traits.group_link)):
            if link:
                body += [Text(say(f"invitation-{kind}-link")), _link(link, code)]
    body += [GAP, Text(say("invitation-names")), parts.faint(say("invitation-lasts"))]
    return parts.screen(body, [[button(say("button-withdraw"), Verb.WITHDRAW, code)]])


def withdrawn_screen(say: Translator) -> Screen:
    return parts.screen([Text(say("invitation-withdrawn"))])


def sharing_lines(say: Translator, table: Table) -> list[Text]:
    """Whoever joins can tell that their name goes further than this chat."""
    if (others := len(table.shared_boards()) - 1) > 0:
        return [parts.faint(say("lobby-shared", count=others))]
    return [parts.faint(say("lobby-invitation"))] if table.header.invitation else []


def _link(address: str, code: str) -> Text:
    return Text(f"{address}{JOIN_LINK}-{code}", Style.LINK)
