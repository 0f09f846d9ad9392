"""Rebuild the tables of Šestnáct: python -m tools.train.sestnact"""

from itertools import product

from engine.games.sestnact.small_tables import LENGTHS, SOLVED_SEATS, TABLE, solve
from engine.strategy import solved

if __name__ == "__main__":
    tables = product(SOLVED_SEATS, LENGTHS)
    solved.save(TABLE, {f"{length}_{seats}": solve(seats, length) for seats, length in tables})
