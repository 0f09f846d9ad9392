"""A menu may come in languages for which a platform has another code, or none."""

from adapters.discord.application import sync_commands
from adapters.telegram.menu import publish_menu
from engine.port import CommandInfo

NAMES = {"en": "play", "cs": "hrát", "es": "jugar", "sk": "hrať", "uk": "грати", "fil": "laro"}
MENU = [CommandInfo("play", NAMES, {code: f"Text in {code}" for code in NAMES})]


async def test_discord_gets_only_its_own_locales():
    written = []

    class Rest:
        async def call(self, method, path, body=None, **query):
            written.extend(body.json if body else ())
            return []

    await sync_commands(Rest(), 1, MENU, user_install=False)
    (command,) = written
    expected = {"cs": "hrát", "es-ES": "jugar", "es-419": "jugar", "uk": "грати"}
    assert command["name_localizations"] == expected
    assert command["description_localizations"].keys() == expected.keys()


async def test_telegram_gets_only_two_letter_codes_and_latin_names():
    names = {}

    class Bot:
        async def set_my_commands(self, commands, language_code):
            (names[language_code],) = (it.command for it in commands)

    await publish_menu(Bot(), MENU)
    assert names == {None: "play", "cs": "hrat", "es": "jugar", "sk": "hrat", "uk": "play"}
