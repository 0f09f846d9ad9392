"""The last board of a table."""

from typing import Any

from engine.games import GAMES
from engine.port import Screen, Style, Text
from engine.rules.dice import commitment
from engine.rules.events import Seats
from engine.rules.proof import digest, short
from engine.screens import parts
from engine.screens.buttons import Verb, button
from engine.screens.company import company_lines
from engine.screens.cup import standings_grid
from engine.screens.log import closing_lines
from engine.screens.news import news_lines
from engine.screens.parts import GAP
from engine.screens.places import place_lines
from engine.screens.podium import final_standings
from engine.screens.result_buttons import result_buttons
from engine.screens.tally import tally_lines
from engine.screens.together import last_round_lines
from engine.screens.viewer import Viewer
from engine.store.rows import Ending
from engine.tables import cups
from engine.tables.finishing import full_record, history_of
from engine.tables.running_game import RunningGame
from engine.tables.table import Table
from engine.views.game_view import GameView


def result_screen(table: Table, viewer: Viewer) -> Screen:
    play, view = table.play, parts.view_of(table, viewer)
    assert play
    picture, sheet = parts.picture_or_sheet(viewer, view)
    status = parts.cup_progress(view.translator, table) or view.say("ending-finished")
    remarks = view.closing_remarks(history_of(table))
    # What a game has done to one chat's club is not told in another.
    news = [
        it
        for it in table.header.news
        if it.seat is None or table.chat_of(it.seat).key == viewer.chat
    ]
    body = [
        parts.title(f"🎲 {play.game.name}", status),
        sheet and Text(sheet.text, Style.GRID, spare=True),
        *_how_it_ended(play, view, viewer),
        GAP,
        *place_lines(table, view),
        *company_lines(view.translator, table),
        GAP if remarks else None,
        *map(Text, remarks),
        *_cup_result(table, view),
        *news_lines(view, news),
        *tally_lines(view, table, news),
        Text(view.say("together-go-back")) if viewer.is_own else None,
        _proof_line(table, view),
    ]
    # A caption under a picture is too short for a big table's places and the proof.
    if picture and len(play.seats) > 8:
        picture = None
    return parts.screen(body, result_buttons(table, viewer), picture=picture)


def _how_it_ended(play: RunningGame, view: GameView[Any], viewer: Viewer) -> list[Text]:
    if play.claimed:
        return [Text(view.say("ending-claimed"))]
    if play.together:
        return last_round_lines(play.together, view, viewer.seat, has_faded=False)
    return closing_lines(play, view)


def closed_screen(table: Table, viewer: Viewer) -> Screen:
    """Must not rely on anything that a damaged table may lack."""
    header, translator = table.header, viewer.translator
    game = GAMES.get(header.game)
    name = translator("cup-name") if header.cup else game.name if game else ""
    body = [parts.title(f"🎲 {name}"), Text(translator(f"ending-{header.ending}", table=header.id))]
    if header.ending is Ending.DAMAGED or viewer.is_own:
        return parts.screen(body)
    if table.cup_has_begun:
        body.append(standings_grid(translator, header.participants, parts.labels_of(table)))
    return parts.screen(body, [[button(translator("button-new-table"), Verb.REMATCH, table.id)]])


def _proof_line(table: Table, view: GameView[Any]) -> Text:
    dice_hash, record = commitment(table.header.secret), digest(full_record(table))
    return parts.faint(view.say("ending-proof", hash=short(dice_hash), digest=short(record)))


def _cup_result(table: Table, view: GameView[Any]) -> list[Text]:
    """In brief, since the podium follows. Between games, the next lobby has the standings."""
    if not (champions := cups.champions(table)):
        return []
    crowned = view.say("cup-champions", seats=Seats(champions), count=len(champions))
    points = ", ".join(f"{it.name} {it.points}" for it in final_standings(table))
    return [
        GAP,
        Text(crowned, Style.STRONG),
        Text(f"{view.say('cup-standings')}: {points}", Style.FAINT, spare=True),
    ]
