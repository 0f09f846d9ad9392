"""Rebuild the tables of Macháček: python -m tools.train.machacek"""

from engine.games.machacek import solver
from engine.strategy import solved

if __name__ == "__main__":
    solved.save(solver.TABLE, solver.solve())
