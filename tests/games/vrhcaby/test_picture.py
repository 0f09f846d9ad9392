from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from engine.games.vrhcaby.picture import NO_MOVE, MarkedMove, TwoPlays
from engine.games.vrhcaby.position import BAR, OFF
from engine.views.pictures.canvas import Canvas
from engine.views.pictures.colours import GOLD, PAPER, SHADOW, SKY
from tests.views.pictures.samples import board, side

EMPTY = side("", {})
BETWEEN_THE_PLATES = (0, 106, 760, 678)


def pixels(picture):
    return Image.open(BytesIO(picture.png())).convert("RGB")


def bare(seat=0, own=EMPTY, **changes):
    sides = (EMPTY, own) if seat else (own, EMPTY)
    plain = {"sides": sides, "mover": seat, "dice": (), "move": NO_MOVE, "movable": frozenset()}
    return board(**plain | changes)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("point", [1, 6, 7, 12, 13, 24])
def test_a_stone_stands_at_its_number_counted_from_the_first_seats_end(seat, point):
    image = pixels(bare(seat, replace(side("", {point: 1}), pips=0)))
    left, top, right, bottom = ImageChops.difference(image, pixels(bare(seat))).getbbox()
    x, y = (left + right) // 2, top - 20 if top < image.height / 2 else bottom + 20
    expected = Canvas(Image.new("RGB", (48, 30), SHADOW))
    expected.text(24, 15, str(BAR - point if seat else point), 28, PAPER)
    beside_the_stone = image.crop((x - 24, y - 15, x + 24, y + 15))
    assert beside_the_stone == Image.open(BytesIO(expected.png())).convert("RGB")


def test_the_stones_and_the_numbers_stay_put_when_the_turn_passes():
    first, second = (pixels(board(mover=mover, dice=())) for mover in (0, 1))
    assert first != second
    assert first.crop(BETWEEN_THE_PLATES) == second.crop(BETWEEN_THE_PLATES)


def test_every_height_of_a_stack_looks_different():
    stacks = [replace(side("", {6: stones}), pips=0) for stones in range(16)]
    assert len({bare(own=stack).png() for stack in stacks}) == 16


@pytest.mark.parametrize("change", [{"waiting": 15}, {"off": 15}, {"pips": 9}, {"score": "2/5"}])
def test_a_plate_shows_all_that_is_off_the_board(change):
    assert bare(own=replace(EMPTY, **change)).png() != bare().png()


@pytest.mark.parametrize("step", [(BAR, 22), (3, OFF)])
def test_entering_and_bearing_off_are_marked_in_the_trays(step):
    own, plate = side("", {22: 1}, waiting=3, off=3), (0, 688, 760, 768)
    marked = bare(own=own, move=MarkedMove(0, (step,)))
    assert pixels(marked).crop(plate) != pixels(bare(own=own)).crop(plate)


def test_a_stone_that_played_both_dice_is_marked_only_at_its_ends():
    by_steps, at_once = (MarkedMove(0, it) for it in [((13, 8), (8, 5)), ((13, 5),)])
    assert board(move=by_steps).png() == board(move=at_once).png()


@pytest.mark.parametrize("seat", [0, 1])
def test_each_place_that_a_stone_can_move_from_has_its_own_mark(seat):
    own = side("", {24: 1, 6: 7}, waiting=2)
    marks = [frozenset(it) for it in ((), (24,), (6,), (BAR,))]
    assert len({bare(seat, own, movable=it).png() for it in marks}) == len(marks)


def test_each_die_of_a_double_is_struck_out_as_it_is_played():
    assert len({bare(dice=(3,) * 4, spent=(3,) * played).png() for played in range(5)}) == 5


def two_plays(made, better, seat=0, enemy=EMPTY):
    own = side("", {24: 1, 13: 7, 2: 1}, waiting=1, off=5)
    sides = (enemy, own) if seat else (own, enemy)
    return TwoPlays(
        board=bare(seat, sides=sides),
        made=MarkedMove(seat, made),
        better=MarkedMove(seat, better),
        made_label="made",
        better_label="better",
    )


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("step", [(BAR, 22), (24, 23), (13, 12), (13, 1), (2, OFF)])
def test_both_plays_show_even_where_they_move_the_same_stone(seat, step):
    def area(picture, colour):
        above_the_legend = pixels(picture).crop((0, 0, 760, 772))
        return sum(count for count, it in above_the_legend.getcolors() if it == colour)

    both, neither = two_plays((step,), (step,), seat), two_plays((), (), seat)
    assert area(both, GOLD) > area(neither, GOLD) + 100
    assert area(both, SKY) > area(neither, SKY) + 30


def test_an_arrow_stops_on_its_way_only_where_it_hits():
    def by_both_ways(enemy):
        ways = ((13, 8), (8, 5)), ((13, 10), (10, 5))
        return {two_plays((), it, enemy=enemy).png() for it in ways}

    assert len(by_both_ways(EMPTY)) == 1
    assert len(by_both_ways(side("", {BAR - 8: 1}))) == 2
