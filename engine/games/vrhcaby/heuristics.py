"""A pub player's rules of thumb for backgammon, as a score for the board after a play."""

from itertools import product

from engine.games.vrhcaby.position import BAR, HOME, OFF, Position, pips, rearmost

# Everything is reckoned in pips. A bridge is worth most around the edge of one's home board,
# and as an anchor in the other side's.
BRIDGES = (0, 1, 3, 5, 7.5, 9, 9, 6.5, 5, 3.5, 2.5, 2, 1, 2, 1, 1, 1, 1.5, 3, 3, 5, 4.5, 3, 2, 1.5)
BRIDGE_IN_A_ROW = 1.5
LOST_TEMPO = 6
TEMPO_PER_CLOSED_POINT = 3
TALL_STACK, STONE_ON_A_TALL_STACK = 4, 0.7
DEEP_POINTS, BURIED_STONE = (1, 2), 2
STONE_LEFT_BEHIND = 1.5
STONE_OFF = 6

_THROWS = list(product(range(1, 7), repeat=2))


def _reach(first: int, second: int) -> set[int]:
    doubled = {3 * first, 4 * first} if first == second else set()
    return {first, second, first + second} | doubled


# For each distance, a bit for each of the 36 throws that covers it.
_COVERING = [
    sum(1 << bit for bit, throw in enumerate(_THROWS) if distance in _reach(*throw))
    for distance in range(BAR)
]


def score(position: Position) -> float:
    """Higher is better for the mover."""
    if not position.in_contact():
        return _race(position)
    mine, theirs = position
    hitting = pips(theirs) + theirs[BAR] * _cost_of_entering(position.turned())
    left_behind = STONE_LEFT_BEHIND * sum(mine[BAR - HOME :])
    return hitting + _shape(position) - _danger(position) - left_behind + mine[OFF]


def _race(position: Position) -> float:
    """Bring stones home without wasting pips, then bear off.

    A race scores above any play that keeps contact if the mover leads, and below it if not.
    """
    mine, theirs = position
    to_come_home = sum((place - HOME + 2) * mine[place] for place in range(HOME + 1, BAR))
    gaps = mine[1 : HOME + 1].count(0)
    lead = pips(theirs) - pips(mine)
    return (1000 if lead > 0 else -1000) + STONE_OFF * mine[OFF] - to_come_home - gaps / 2


def _shape(position: Position) -> float:
    mine, theirs = position
    # A bridge that every enemy has passed blocks only those that get hit.
    last_enemy = BAR - rearmost(theirs)
    total, in_a_row = 0.0, 0
    for point in range(1, BAR):
        if mine[point] < 2:
            in_a_row = 0
            continue
        blocks = point > last_enemy
        total += BRIDGES[point] + BRIDGE_IN_A_ROW * in_a_row * blocks
        total -= STONE_ON_A_TALL_STACK * max(mine[point] - TALL_STACK, 0)
        in_a_row += 1
    return total - BURIED_STONE * sum(mine[point] for point in DEEP_POINTS)


def _danger(position: Position) -> float:
    """The pips that the mover's blots can expect to lose to the next throw."""
    mine, theirs = position
    # With two stones waiting, both dice go on entering.
    free = range(BAR if theirs[BAR] > 1 else 1, BAR + 1)
    enemies = [BAR - place for place in free if theirs[place]]
    entering = _cost_of_entering(position)
    total = 0.0
    for point in range(1, BAR):
        if mine[point] == 1 and not (theirs[BAR] > 1 and point > HOME):
            throws = 0
            for enemy in enemies:
                if enemy < point:
                    throws |= _COVERING[point - enemy]
            total += throws.bit_count() / len(_THROWS) * (BAR - point + entering)
    return total


def _cost_of_entering(position: Position) -> float:
    closed = sum(stones > 1 for stones in position.theirs[1 : HOME + 1])
    return LOST_TEMPO + TEMPO_PER_CLOSED_POINT * closed
