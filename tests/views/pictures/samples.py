"""Pictures of any size of table, with awkward names."""

from dataclasses import replace
from itertools import accumulate
from random import Random

from engine.games.kravsky_ohon.picture import Tails, rows_standing
from engine.games.maraton.picture import Column, Die, Scorecard
from engine.games.velka_sedmicka.picture import SevenBoard
from engine.games.vrhcaby.picture import BackgammonBoard, MarkedMove, Side
from engine.games.vrhcaby.position import BAR
from engine.games.vzducholod.picture import Airship
from engine.screens.stats_chart import StatsChart
from engine.views.pictures.podium import Podium, Step

NAMES = ("Jana", "🤖Pepa", "Řehoř Žďárský…", "李小龍", "Олександр", "WWWWWWWWWWWWWW", "Nguyễn") * 3
BOXES = (
    *("Jedničky", "Dvojky", "Trojky", "Čtyřky", "Pětky", "Šestky", "1 dvojice", "2 dvojice"),
    *("Trojice", "Čtyři stejné", "Malá cesta", "Velká cesta", "Pyramida", "Šance", "Hra"),
)


def side(name, stones, waiting=0, off=0):
    points = tuple(stones.get(point, 0) for point in range(1, 25))
    pips = BAR * waiting + sum(point * count for point, count in stones.items())
    return Side(name=name, points=points, waiting=waiting, off=off, pips=pips)


def board(**changes):
    light = side("Jana", {24: 2, 13: 4, 8: 2, 6: 5, 5: 2})
    dark = side("🤖Pepa", {24: 1, 13: 3, 8: 2, 6: 7, 4: 1}, waiting=1)
    picture = BackgammonBoard(
        sides=(light, dark),
        mover=1,
        dice=(6, 3),
        spent=(6,),
        move=MarkedMove(0, ((13, 5), (8, 5))),
        movable=frozenset({BAR}),
        pips_label="zbývá",
        waiting_label="start",
        off_label="cíl",
    )
    return replace(picture, **changes)


def scorecard(seats):
    rng = Random(seats)
    columns = []
    for name in NAMES[:seats]:
        boxes = (3, *(rng.choice((None, rng.randrange(26))) for _ in range(14)))
        bonus = rng.choice((0, 25))
        total = bonus + sum(filter(None, boxes))
        columns.append(Column(name=name, boxes=boxes, bonus=bonus, total=total))
    return Scorecard(
        columns=tuple(columns),
        box_labels=BOXES,
        bonus_label="Bonus",
        total_label="Celkem",
        carried_label="1. karta",
        last=(0, 0),
        on_turn=1 % seats,
        dice=tuple(Die(face, face > 4) for face in (1, 2, 4, 5, 5, 6)),
    )


def airship(seats):
    return Airship(
        names=NAMES[:seats],
        matches=tuple((5 + 3 * seat) % 11 for seat in range(seats)),
        fields=(True, False, True, True, False),
        gondola=3 * seats,
        on_turn=1,
        last_throw=4,
    )


def tails(seats):
    rng = Random(seats)
    rows = tuple(rows_standing(rng.sample(range(1, 7), 6 - seat % 6)) for seat in range(seats))
    return Tails(names=NAMES[:seats], rows=rows, on_turn=1, last=(0, 4))


def seven(seats):
    rng = Random(seats)
    stakes = [tuple(rng.choice((0, 1, 5, 120)) for _ in range(3)) for _ in range(seats - 1)]
    return SevenBoard(
        names=NAMES[:seats],
        tokens=tuple(20 + 7 * seat for seat in range(seats)),
        stakes=((0, 0, 0), *stakes),
        banker=0,
        betting=(1,),
        last_throw=(4, 5),
        captions=("2× při 3, 5, 8, 10, 12", "3× při 7", "2× při 2, 4, 6, 9, 11"),
        banker_label="Bankéř",
    )


def podium(*names_by_place):
    steps = (Step(at, names, f"{9 - at} bodů") for at, names in enumerate(names_by_place, 1))
    return Podium("Pohár na 3 hry", tuple(steps))


def stats(games):
    rng = Random(games)
    return StatsChart(
        name="Řehoř",
        ratings=tuple(1000 + it for it in accumulate(rng.randint(-20, 24) for _ in range(games))),
        faces=tuple(rng.randint(4 * games, 6 * games) for _ in range(6)),
        rating_label="Hodnocení",
        faces_label="Co padalo",
        fair_label="poctivé kostky",
        no_rating_label="Zatím žádná hodnocená hra",
        first_date="3. 1. 2026",
        last_date="24. 12. 2026",
    )
