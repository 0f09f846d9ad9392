"""A chat's message about the daily game. It is drawn from results, and never from dice."""

from collections.abc import Sequence

from engine.daily.standings import Moment, Ranking, Standings, Week
from engine.port import Person, Screen, Style, Text
from engine.rules.dice import commitment
from engine.rules.proof import short
from engine.screens import parts
from engine.screens.daily_parts import daily_title, name_of, play_button, written
from engine.screens.parts import GAP
from engine.screens.places import mark
from engine.store.daily_attempts import DailyGame
from engine.views.game_view import NAMES_IN_A_SENTENCE, list_names
from engine.views.names import distinct
from engine.views.translator import Translator

PLACES_SHOWN = 15
SHORTEST_STREAK_SHOWN = 2


def daily_message(say: Translator, standings: Standings, private: bool) -> Screen:
    """The news comes first, and today's game last, beside its button."""
    game, body = standings.today.game, []
    if standings.yesterday:
        body += [Text(_yesterday(say, standings.yesterday, private)), GAP]
    if standings.week:
        body += [*_week(say, standings.week), GAP]
    body += [daily_title(say, game), Text(say("daily-offer")), GAP]
    if standings.today.places and not private:
        body += [*_ranking(say, standings.today), GAP]
    body.append(parts.faint(say("board-hash", hash=short(commitment(game.secret)))))
    if standings.yesterday:
        # Only such a message can have come unasked.
        body.append(parts.faint(say("daily-how-to-end")))
    return parts.screen(body, [[play_button(say, game.day)]])


def daily_offer(say: Translator, game: DailyGame) -> Screen:
    """The answer to /daily in a group that has no private answers and no message of the day."""
    return parts.screen([daily_title(say, game), Text(say("daily-offer"))], [[play_button(say)]])


def _ranking(say: Translator, ranking: Ranking) -> list[Text]:
    shown, places = ranking.places[:PLACES_SHOWN], [it.place for it in ranking.places]
    names = distinct(tuple(it.finisher.person.name for it in shown))
    lines = []
    for name, (place, finisher) in zip(names, shown, strict=True):
        outcome = finisher.outcome
        line = f"{mark(place, places)} {name} · {say('score', score=outcome.score)}"
        streak = f" · 🔥{outcome.streak}" if outcome.streak >= SHORTEST_STREAK_SHOWN else ""
        lines.append(Text(line + streak, Style.STRONG if place == 1 else Style.PLAIN))
    if more := len(places) - len(shown):
        lines.append(Text(say("daily-more", count=more)))
    return lines


def _yesterday(say: Translator, ranking: Ranking, private: bool) -> str:
    winners = ranking.winners
    return say(
        "daily-yesterday-alone" if private else "daily-yesterday",
        game=name_of(ranking.game),
        score=say("score", score=winners[0].outcome.score),
        **_named(say, [it.person for it in winners]),
    )


def _week(say: Translator, week: Week) -> list[Text]:
    champions = say("daily-champion", **_named(say, week.champions))
    return [Text(champions, Style.STRONG), *(Text(_moment(say, it)) for it in week.moments)]


def _moment(say: Translator, moment: Moment) -> str:
    game = moment.game
    return say(
        f"daily-moment-{moment.kind}",
        game=name_of(game),
        date=written(say, game.day),
        score=say("score", score=moment.points),
        feat=say.about(game.slug)(f"feat-{moment.feat}") if moment.feat else "",
        **_named(say, moment.people),
    )


def _named(say: Translator, people: Sequence[Person]) -> dict[str, int | str]:
    """Of a long list only the first few are spelt out, so only those need telling apart."""
    names = [it.name for it in people]
    names[:NAMES_IN_A_SENTENCE] = distinct(tuple(names[:NAMES_IN_A_SENTENCE]))
    return {"names": list_names(say, names), "count": len(names)}
