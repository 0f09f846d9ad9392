"""The screens of /settings and /help, and the greetings."""

from engine.games import GAMES
from engine.languages import LANGUAGES
from engine.port import ROW_WIDTH, Button, Screen, Text, Tone
from engine.screens import parts
from engine.screens.buttons import Verb, button, ticked
from engine.screens.parts import GAP
from engine.store.chats import ChatSettings
from engine.views.game_view import in_rows
from engine.views.translator import Translator


def help_screen(translator: Translator) -> Screen:
    body = [
        parts.title("🎲 Kostky"),
        Text(translator("help-intro", count=len(GAMES))),
        GAP,
        Text(translator("help-commands")),
        GAP,
        Text(translator("help-table")),
    ]
    choose = button(translator("button-choose"), Verb.GAMES, Verb.PLAY, tone=Tone.PRIMARY)
    return parts.screen(body, [[choose, button(translator("button-surprise"), Verb.SURPRISE)]])


def greeting_screen(translator: Translator) -> Screen:
    """The answer to small talk in the bot's private chat."""
    return parts.screen([Text(translator("typing-greeting"))], help_screen(translator).buttons)


def welcome_screen(translator: Translator) -> Screen:
    """The greeting of a group that has added the bot."""
    body = [
        parts.title("🎲 Kostky"),
        Text(translator("welcome", count=len(GAMES))),
        parts.faint(translator("welcome-more")),
    ]
    play = button(translator("button-welcome-play"), Verb.GAMES, Verb.PLAY, tone=Tone.PRIMARY)
    return parts.screen(body, [[play]])


def settings_screen(settings: ChatSettings, news: str = "") -> Screen:
    translator = Translator(settings.language)
    shown = {
        "language": translator("language-name"),
        "clock": parts.duration(translator, settings.clock),
        "timezone": settings.timezone,
        "boards": translator(
            "setting-pictures-on" if settings.pictures else "setting-pictures-off"
        ),
        "daily": translator("setting-on" if settings.daily else "setting-off"),
    }
    summary = "\n".join(
        f"{translator(f'setting-{name}')}: {value}" for name, value in shown.items()
    )
    defaults = [
        Text(f"{GAMES[slug].name}: {' '.join(f'{k}={v}' for k, v in options.items())}", spare=True)
        for slug, options in settings.default_options.items()
    ]
    body = [parts.title(translator("settings-title")), Text(summary), *defaults, GAP]
    body += [Text(news), GAP] if news else []
    body.append(parts.faint(translator("settings-hint")))
    languages = [
        _setting(Translator(it)("language-name"), "language", it, it == settings.language)
        for it in LANGUAGES
    ]
    clocks = [
        _setting(parts.duration(translator, it), "clock", it, it == settings.clock)
        for it in parts.CLOCKS
    ]
    pictures = [
        _setting(translator("button-pictures-on"), "pictures", "on", settings.pictures),
        _setting(translator("button-pictures-off"), "pictures", "off", not settings.pictures),
    ]
    # One button that switches, since Discord has no row to spare.
    opposite = "off" if settings.daily else "on"
    daily = _setting(translator(f"button-daily-{opposite}"), "daily", opposite, False)
    # Anyone may press these, and in a group all see one copy, so they show nobody's choice.
    dms = [_setting(translator(f"button-dms-{it}"), "dms", it, False) for it in ("on", "off")]
    return parts.screen(body, [*in_rows(languages, ROW_WIDTH), clocks, [*pictures, daily], dms])


def _setting(label: str, name: str, value: object, chosen: bool) -> Button:
    return button(ticked(label, chosen), Verb.SETTING, name, value)
