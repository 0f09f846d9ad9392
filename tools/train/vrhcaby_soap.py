"""The SOAP optimiser: Adam, run in the axes along which a layer's gradients are uncorrelated.

A board's inputs are strongly correlated, which slows plain Adam down.
"""

import numpy as np

from engine.games.vrhcaby.net import Floats, Weights

MEAN_DECAY, SQUARE_DECAY = 0.95, 0.99
STEPS_BETWEEN_TURNS = 40
WARM_UP_STEPS = 200


class _Layer:
    """The optimiser's state for one matrix."""

    def __init__(self, rows: int, columns: int) -> None:
        self.mean = np.zeros((rows, columns), np.float32)
        self.square = np.zeros((rows, columns), np.float32)
        self.spreads = [np.zeros((it, it), np.float32) for it in (rows, columns)]
        self.axes: list[Floats] = []

    def direction(self, slope: Floats, turn_axes: bool) -> Floats:
        for spread, it in zip(self.spreads, (slope, slope.T), strict=True):
            spread += (1 - SQUARE_DECAY) * (it @ it.T - spread)
        if turn_axes:
            self._turn_axes()
        left, right = self.axes
        turned = left.T @ slope @ right
        self.mean += (1 - MEAN_DECAY) * (turned - self.mean)
        self.square += (1 - SQUARE_DECAY) * (turned * turned - self.square)
        direction: Floats = left @ (self.mean / (np.sqrt(self.square) + 1e-8)) @ right.T
        return direction

    def _turn_axes(self) -> None:
        axes = [np.linalg.eigh(it).eigenvectors for it in self.spreads]
        if self.axes:
            left, right = (new.T @ old for new, old in zip(axes, self.axes, strict=True))
            self.mean = left @ self.mean @ right.T
            self.square = left**2 @ self.square @ right.T**2
        self.axes = axes


class Soap:
    def __init__(self, weights: dict[str, Floats]) -> None:
        self._weights = weights
        shapes = (weights[f"weights{it}"].shape for it in range(len(weights) // 2))
        # A layer's biases are taken as one more row of its matrix.
        self._layers = [_Layer(rows + 1, columns) for rows, columns in shapes]
        self._steps = 0

    def step(self, slopes: Weights, rate: float) -> None:
        turn_axes = self._steps % STEPS_BETWEEN_TURNS == 0
        self._steps += 1
        rate *= min(self._steps / WARM_UP_STEPS, 1)
        for number, layer in enumerate(self._layers):
            matrix, biases = f"weights{number}", f"biases{number}"
            # Keeps an idle weight's averages out of the subnormal range, where floats crawl.
            slope = np.vstack([slopes[matrix], slopes[biases]]) + np.float32(1e-12)
            change = rate * layer.direction(slope, turn_axes)
            self._weights[matrix] -= change[:-1]
            self._weights[biases] -= change[-1]
