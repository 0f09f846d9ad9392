"""Choosing a game, and reading its rules."""

from collections.abc import Mapping, Sequence

from engine.games import GAMES
from engine.games.lengths import typical_minutes
from engine.port import Button, Screen, Style, Text, Tone
from engine.rules.game import Game, Kind
from engine.rules.options import Number, Option
from engine.screens import parts
from engine.screens.buttons import Verb, button
from engine.screens.parts import GAP
from engine.views.game_view import in_rows
from engine.views.translator import Translator

# The company that the catalogue's lengths are given for.
TYPICAL_SEATS = 4


def games_of(kind: Kind) -> list[type[Game]]:
    return [game for game in GAMES.values() if game.kind is kind]


def minutes(game: type[Game]) -> int:
    return typical_minutes(game.slug, min(max(TYPICAL_SEATS, game.min_seats), game.max_seats))


def kinds_screen(translator: Translator, verb: Verb) -> Screen:
    """`verb` is what choosing a game will do: PLAY or RULES."""
    kinds = [kind for kind in Kind if games_of(kind)]
    body = [parts.title(translator("games-title", count=len(GAMES)))]
    body += kind_lines(translator, {kind: games_of(kind) for kind in kinds})
    body += [GAP, parts.faint(translator("games-hint"))]
    buttons = [button(translator(f"kind-{kind}"), Verb.GAMES, verb, kind) for kind in kinds]
    if verb is Verb.PLAY:
        buttons.append(button(translator("button-surprise"), Verb.SURPRISE, tone=Tone.PRIMARY))
    return parts.screen(body, in_rows(buttons, 2))


def kind_screen(translator: Translator, verb: Verb, kind: Kind, rows: int) -> Screen:
    games = games_of(kind)
    body = [parts.title(translator(f"kind-{kind}")), Text(translator(f"kind-{kind}-help")), GAP]
    body += [game_line(translator, game, minutes(game)) for game in games]
    body += [GAP, parts.faint(translator("games-lengths", seats=TYPICAL_SEATS))]
    buttons = [button(game.name, verb, game.slug) for game in games]
    back = button(translator("button-all-games"), Verb.GAMES, verb)
    return parts.screen(body, [*game_rows(buttons, rows), [back]])


def kind_lines(translator: Translator, games: Mapping[Kind, Sequence[type[Game]]]) -> list[Text]:
    lines = []
    for kind, its_games in games.items():
        names = ", ".join(game.name for game in its_games)
        lines += [GAP, Text(translator(f"kind-{kind}"), Style.STRONG), Text(names)]
    return lines


def game_line(translator: Translator, game: type[Game], length: int) -> Text:
    gloss = translator.about(game.slug)("gloss")
    return Text(f"{game.name}: {gloss}\n    {_summary(translator, game, length)}")


def game_rows(buttons: list[Button], most_rows: int) -> list[list[Button]]:
    """One row is left for the way back."""
    return in_rows(buttons, max(2, -(-len(buttons) // (most_rows - 1))))


def rules_screen(translator: Translator, game: type[Game]) -> Screen:
    play = button(translator("button-play"), Verb.PLAY, game.slug, tone=Tone.PRIMARY)
    translator = translator.about(game.slug)
    body = [
        parts.title(f"📖 {game.name}", translator("gloss")),
        parts.faint(_summary(translator, game, minutes(game))),
        Text(translator("rules")),
    ]
    for heading, text in rules_sections(translator, game):
        body += [GAP, Text(heading, Style.STRONG), Text(text)]
    return parts.screen(body, [[play]])


def rules_sections(translator: Translator, game: type[Game]) -> list[tuple[str, str]]:
    """Headings and texts that follow the rules proper. `translator` must be about the game."""
    sections = [(translator("rules-example"), translator("example"))]
    if translator.has("rulings"):
        sections.append((translator("rules-rulings"), _bullets(translator("rulings").splitlines())))
    if game.has_independent_turns:
        keys = ("rules-together", "rules-together-more")
        together = " ".join(translator(it) for it in keys if translator.has(it))
        sections.append((translator("rules-together-heading"), together))
    if game.options:
        options = [
            describe_option(translator, name, option) for name, option in game.options.items()
        ]
        sections.append((translator("rules-options"), _bullets(options)))
    return sections


def describe_option(translator: Translator, name: str, option: Option) -> str:
    if isinstance(option, Number):
        typed = f"{name}={option.default} ({option.low}–{option.high})"
    else:
        typed = f"{name}={'|'.join(option.offered)}"
    explained = (
        f"; {translator(f'option-{name}-help')}" if translator.has(f"option-{name}-help") else ""
    )
    return f"{translator(f'option-{name}')}: {typed}{explained}"


def _summary(translator: Translator, game: type[Game], length: int) -> str:
    return translator("games-vitals", seats=game.seat_range(), minutes=length)


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"• {line}" for line in lines)
