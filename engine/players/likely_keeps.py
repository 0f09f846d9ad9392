"""What a pub player would think of keeping, the most obvious first.

Faces make buttons of these, so they are rules of thumb and ask no solver. An idea is part of
the loose dice; all of them means standing.
"""

from collections.abc import Container, Iterable, Sequence

from engine.games import atlanta, deset_tisic, maraton, maroko, poker
from engine.rules.events import Dice
from engine.rules.three_throws import groups


def _all_of(faces: Container[int], dice: Iterable[int]) -> Dice:
    return Dice(face for face in dice if face in faces)


def _one_each_of(faces: Iterable[int], dice: Iterable[int]) -> Dice:
    return Dice(sorted(set(faces).intersection(dice)))


def _distinct(ideas: Iterable[Sequence[int]]) -> list[Dice]:
    return list(dict.fromkeys(Dice(sorted(idea)) for idea in ideas))


def in_maroko(game: maroko.Maroko) -> list[Dice]:
    hand, best = game.hand, game.best()
    held, alike = maroko.strength(hand), groups(hand)[0]
    highest = _all_of({max(hand)}, hand)
    if held.alike == 3:
        return _distinct([hand if held >= best else (), hand[1:]])
    if held.alike == 2 and held > best and game.turn == game.seats[-1]:
        return _distinct([hand, alike, highest])
    # Against three alike, only a face at least as high is any use.
    lowest_useful = best.face if best.alike == 3 else 1 if held.alike else 4
    useful = [idea for idea in (alike, highest) if idea[0] >= lowest_useful]
    return _distinct([*useful, (), alike, highest])


def in_atlanta(game: atlanta.Atlanta) -> list[Dice]:
    return _distinct(_all_of(faces, game.hand) for faces in (atlanta.PRIZED, {1}))


def in_poker(game: poker.Poker) -> list[Dice]:
    hand = game.hand
    most, *others = groups(hand)
    pairs = most + others[0] if others and len(others[0]) == 2 else most
    highest = _all_of({max(hand)}, hand)
    run = _one_each_of(poker.HIGH_RUN, hand)
    if game.scoring == "balanced":
        made = [hand] if game.points(hand) and len(most) < 4 else []
        return _distinct([*made, pairs, most, highest, *([run] if len(run) == 4 else [])])
    ideas = [run, pairs, most] if len(run) > len(most) + 1 else [pairs, run, most]
    return _distinct([*ideas, highest])


def in_deset_tisic(game: deset_tisic.DesetTisic) -> list[Dice]:
    aside, loose = game.aside, game.loose
    open_runs = (run for run in deset_tisic.RUNS if len(_one_each_of(run, aside)) == len(aside))
    runs = sorted(
        (_one_each_of(set(run).difference(aside), loose) for run in open_runs),
        key=lambda part: (-len(part), _all_of({1, 6}, part)),
    )
    close_runs = [part for part in runs if len(aside + part) >= 3]
    most = groups(game.hand)[0]
    alike = _all_of(most, loose)
    made = [loose] if game.points(game.hand) >= 1000 and len(alike) != len(most) == 3 else []
    triple = [alike] if len(most) >= 3 else []
    ones, scoring = _all_of({1}, loose), _all_of(deset_tisic.SINGLES, loose)
    ideas = [*made, *close_runs, *triple, ones, *runs[:1], scoring, alike, *runs, loose[-1:]]
    return _distinct(idea for idea in ideas if idea)


def for_box(box: str, hand: Dice) -> Dice:
    """The dice worth keeping for one of Maraton's boxes."""
    by_size = groups(hand)
    sets = [group for group in by_size if len(group) > 1]
    match box:
        case "pair":
            return Dice(max((group for group in sets if group[0] > 3), default=hand[-1:])[:2])
        case "two-pairs":
            return Dice(face for group in sorted(sets)[-2:] for face in group[:2])
        case "triple" | "quad" | "game":
            return by_size[0]
        case "small-road":
            return _one_each_of(maraton.SMALL_ROAD, hand)
        case "big-road":
            return _one_each_of(maraton.BIG_ROAD, hand)
        case "pyramid":
            if maraton.BOXES[box](hand):
                return hand
            return Dice([face for group in sets[:2] for face in group[:3]][:5])
        case "chance":
            return _all_of({5, 6}, hand)
    return _all_of({maraton.UPPER[box]}, hand)


def in_maraton(game: maraton.Maraton) -> list[Dice]:
    hand = game.hand

    def appeal(box: str) -> float:
        """More dice and higher ones are better; hard boxes tempt only when they are close."""
        kept = for_box(box, hand)
        if box.endswith("road"):
            return len(kept) - (0 if maraton.BOXES[box](hand) else 1.7)
        return len(kept) + max(kept, default=0) / 10 - _RELUCTANCE.get(box, 0)

    boxes = sorted(game.open_boxes(game.turn), key=appeal, reverse=True)
    return _distinct(for_box(box, hand) for box in boxes)


# In dice: a pair for an upper box appeals more than two pairs for their own.
_RELUCTANCE = {
    "pair": 1.5,
    "two-pairs": 2.2,
    "triple": 0.8,
    "quad": 0.8,
    "pyramid": 1.9,
    "chance": 2.5,
    "game": 1.5,
}
