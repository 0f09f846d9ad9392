"""A table before its game starts."""

from engine.games import DEFINITIONS, GAMES, view_for
from engine.games.lengths import Form, typical_minutes
from engine.port import Button, Screen, Text, Tone
from engine.rules.game import Game
from engine.screens import parts
from engine.screens.buttons import Verb, button, placeholder, ticked
from engine.screens.company import company_lines
from engine.screens.cup import standings_grid
from engine.screens.invitation import sharing_lines
from engine.screens.lobby_picker import picker_screen, suggestion_rows
from engine.screens.notify import notify_buttons
from engine.screens.parts import GAP
from engine.screens.viewer import Viewer
from engine.store.rows import Turns
from engine.strategy.base import Level
from engine.tables import lobby, programme, short_form, together
from engine.tables.table import Table
from engine.views.translator import Translator

LEVELS = (Level.BEGINNER, Level.REGULAR, Level.EXPERT)
# With this many rows, each option's values get a caption row above them.
ROWS_FOR_CAPTIONS = 9


def lobby_screen(table: Table, viewer: Viewer) -> Screen:
    if table.picker:
        return picker_screen(table, viewer)
    header, translator = table.header, viewer.translator.about(table.header.game)
    body = [
        *_opening(translator, table),
        GAP,
        *_company(translator, table),
        *company_lines(translator, table),
        *sharing_lines(translator, table),
        *_terms(translator, table, viewer),
        parts.hash_line(translator, table),
    ]
    rows = (
        _option_rows(translator, table, viewer.traits.button_rows)
        if table.shows_options
        else _main_rows(translator, table, viewer)
    )
    seated = tuple(it.person.id for it in header.participants if it.person)
    return parts.screen(body, rows, awaiting=seated)


def _game_options(table: Table) -> list[str]:
    return [] if table.awaits_draw else list(table.game_type.options)


def _opening(translator: Translator, table: Table) -> list[Text | None]:
    cup, game = table.header.cup, table.game_type
    if not cup:
        return [parts.title(f"🎲 {game.name}", translator("gloss")), Text(translator("pitch"))]
    seats = max(len(table.header.participants), 2)
    games = [GAMES[slug] for slug in programme.cup_games(cup, seats)[cup.played :]]
    if cup.played:
        to_come = ", ".join(it.name for it in games[1:])
        return [
            parts.title(f"🎲 {game.name}", parts.cup_progress(translator, table)),
            Text(translator("pitch")),
            parts.faint(translator("cup-to-come", games=to_come)) if to_come else None,
        ]
    first = translator.about(games[0].slug)
    listed = translator("cup-programme", games=", ".join(it.name for it in games))
    minutes = sum(typical_minutes(it.slug, max(seats, it.min_seats)) for it in games)
    return [
        parts.title(translator("cup-title", games=len(cup.games))),
        Text(translator("cup-pitch")),
        Text(listed),
        None if table.is_slow else Text(translator("cup-length", minutes=minutes)),
        parts.faint(translator("cup-drawn")) if table.awaits_draw else None,
        GAP,
        parts.title(translator("cup-first", game=games[0].name), first("gloss")),
        Text(first("pitch")),
    ]


def _coming_game(table: Table) -> type[Game]:
    cup, seats = table.header.cup, len(table.header.participants)
    return GAMES[programme.cup_games(cup, seats)[cup.played]] if cup else table.game_type


def _company(translator: Translator, table: Table) -> list[Text]:
    participants = table.header.participants
    if table.cup_has_begun:
        labels = parts.labels_of(table)
        grid = standings_grid(translator, participants, labels)
        away = [name for name, it in zip(labels, participants, strict=True) if it.arrival.is_away]
        if not away:
            return [grid]
        return [grid, Text(translator("board-away", seats=", ".join(away), count=len(away)))]
    fewest, most = lobby.seat_limits(table)
    names = ", ".join(parts.labels_of(table)) or "—"
    lines = [translator("lobby-seated", names=names, count=len(participants), most=most)]
    if len(participants) < fewest:
        lines.append(translator("lobby-missing", count=fewest - len(participants)))
    return [Text(line) for line in lines]


def _terms(translator: Translator, table: Table, viewer: Viewer) -> list[Text]:
    header, game = table.header, table.game_type
    seats = max(len(header.participants), game.min_seats)
    terms = [
        parts.option_text(translator, name, header.options[name])
        + (f" ({translator(f'option-{name}-help')})" if _explains(translator, table, name) else "")
        for name in _game_options(table)
    ]
    if together.is_chosen(table):
        terms.append(parts.option_text(translator, "turns", Turns.TOGETHER))
    if lobby.count_computers(table):
        terms.append(translator("lobby-level", level=translator(f"level-{header.level}")))
    if viewer.traits.timed:
        terms.append(translator("lobby-clock", clock=parts.duration(translator, header.clock)))
    tips = []
    is_timed = not table.is_slow and (table.cup_has_begun or not header.cup)
    if short_form.is_offered(table):
        short = DEFINITIONS[game.slug].short_form.items()
        options = ", ".join(parts.option_text(translator, name, value) for name, value in short)
        tips.append(translator("lobby-short-form", options=options))
    elif (
        is_timed
        and not together.is_offered(table)
        and (minutes := short_form.minutes_as_set(table))
    ):
        terms.append(translator("about-minutes", minutes=minutes))
    if together.is_offered(table) or together.is_chosen(table):
        tips.append(translator("lobby-together"))
    if not header.cup:
        tips.append(view_for(game.slug).lobby_tip(translator, seats, header.options))
    if _coming_game(table).has_hidden_dice and not viewer.private:
        tips.append(translator("lobby-dms-brought" if header.follows else "lobby-dms"))
    joined = ("\n" if table.shows_options else " · ").join(terms)
    return [Text(joined), *(Text(f"💡 {tip}") for tip in tips if tip)]


def _explains(translator: Translator, table: Table, name: str) -> bool:
    return table.shows_options and translator.has(f"option-{name}-help")


def _main_rows(translator: Translator, table: Table, viewer: Viewer) -> list[list[Button]]:
    header = table.header
    join = button(translator("button-join"), Verb.JOIN, table.id, tone=Tone.PRIMARY)
    leave = button(translator("button-leave"), Verb.LEAVE, table.id)
    about = [
        button(translator("button-options"), Verb.OPTIONS, table.id, 1),
        button(translator("button-hash"), Verb.HASH, table.id),
        button(translator("button-rules"), Verb.RULES, _coming_game(table).slug),
    ]
    computers = lobby.count_computers(table)
    add = button(translator("button-add-computer"), Verb.ADD_COMPUTER, table.id, computers)
    starts = _start_rows(translator, table, viewer)
    if table.cup_has_begun:
        missing = len(header.participants) < lobby.seat_limits(table)[0]
        late = [] if viewer.private else [button(join.label, Verb.NEXT_GAME, table.id)]
        back = button(translator("button-back"), Verb.BACK, table.id, tone=Tone.PRIMARY)
        calls = [back] if any(it.arrival.is_away for it in header.participants) else []
        return [[*late, leave], [add] if missing else [], about, *starts, calls]
    unseat = button(translator("button-unseat"), Verb.UNSEAT, table.id)
    # Both of these need a message of the bot's own.
    aside = [unseat] if lobby.guests(table) else notify_buttons(viewer)
    invite = button(translator("button-invite"), Verb.INVITE, table.id)
    if not viewer.traits.invitations:
        seats = [[join, leave]]
    elif viewer.traits.button_rows >= ROWS_FOR_CAPTIONS:
        # Three buttons in a row would cut Join's label short there.
        seats = [[join], [leave, invite]]
    else:
        seats = [[join, leave, invite]]
    others = suggestion_rows(table, viewer) if header.follows and not header.cup else []
    return [*others, *seats, [add, *(aside if viewer.has_commands else ())], about, *starts]


def _start_rows(translator: Translator, table: Table, viewer: Viewer) -> list[list[Button]]:
    starts = _start_buttons(translator, table)
    if not together.is_offered(table):
        return [starts]
    if len(starts) == 1:
        starts = [starts[0]._replace(label=_start_label(translator, table, Turns.IN_ORDER))]
    label = _start_label(translator, table, Turns.TOGETHER)
    at_once = button(label, Verb.START_TOGETHER, table.id, tone=Tone.PRIMARY)
    has_room = viewer.traits.button_rows >= ROWS_FOR_CAPTIONS
    return [starts, [at_once]] if has_room else [[*starts, at_once]]


def _start_label(translator: Translator, table: Table, turns: Turns) -> str:
    label = translator(f"button-start-{turns}")
    minutes = short_form.minutes_as_set(table, if_together=turns is Turns.TOGETHER)
    is_timed = minutes and not table.is_slow
    return f"{label} · {translator('minutes', count=minutes or 0)}" if is_timed else label


def _start_buttons(translator: Translator, table: Table) -> list[Button]:
    if not short_form.is_offered(table):
        return [button(translator("button-start"), Verb.START, table.id, tone=Tone.PRIMARY)]
    full = translator("button-start-full", minutes=short_form.minutes(table, Form.DEFAULT))
    short = translator("button-start-short", minutes=short_form.minutes(table, Form.SHORT))
    return [
        button(full, Verb.START, table.id, tone=Tone.PRIMARY),
        button(short, Verb.START_SHORT, table.id, table.header.game, tone=Tone.PRIMARY),
    ]


def _option_rows(translator: Translator, table: Table, most_rows: int) -> list[list[Button]]:
    header = table.header
    captions = most_rows >= ROWS_FOR_CAPTIONS
    rows: list[list[Button]] = []

    def offer(name: str, caption: str, labels: dict[int | str, str], chosen: int | str) -> None:
        shown = [ticked(label, value == chosen) for value, label in labels.items()]
        if captions:
            rows.append([placeholder(caption, len(rows))])
        elif isinstance(chosen, int):
            shown[0] = f"{caption}: {shown[0]}"
        pairs = zip(shown, labels, strict=True)
        rows.append([button(text, Verb.SET_OPTION, table.id, name, value) for text, value in pairs])

    for name in _game_options(table):
        offered = table.game_type.options[name].offered
        labels = {value: parts.option_value(translator, name, value) for value in offered}
        offer(name, translator(f"option-{name}"), labels, header.options[name])
    if together.is_possible(table) and (table.has_guest_chats or not table.home.chat.private):
        ways: dict[int | str, str] = {it.value: translator(f"option-turns-{it}") for it in Turns}
        offer("turns", translator("option-turns"), ways, header.turns)
    if table.game_type.has_decisions or header.cup:
        levels: dict[int | str, str] = {it.value: translator(f"level-{it}") for it in LEVELS}
        offer("level", translator("option-level"), levels, header.level)
    extras = _extra_buttons(translator, table)
    ways_on = [button(translator("button-done"), Verb.OPTIONS, table.id, 0, tone=Tone.PRIMARY)]
    if not (header.cup and header.cup.played):
        ways_on.insert(0, button(translator("button-join"), Verb.JOIN, table.id))
    fits = len(rows) + 2 <= most_rows
    return [*rows, extras, ways_on] if fits else [*rows, extras + ways_on]


def _extra_buttons(translator: Translator, table: Table) -> list[Button]:
    clock = table.header.clock
    following = next((it for it in parts.CLOCKS if it > clock), parts.CLOCKS[0])
    label = f"⏱ {parts.duration(translator, clock)} ▸"
    extras = [button(label, Verb.SET_OPTION, table.id, "clock", following)]
    if computers := lobby.count_computers(table):
        extras.append(button("− 🤖", Verb.REMOVE_COMPUTER, table.id, computers))
    if _game_options(table):
        extras.append(button(translator("button-save-options"), Verb.SAVE_OPTIONS, table.id))
    return extras
