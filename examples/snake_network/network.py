"""A network with one hidden layer, which estimates how a game of snake will end after each move."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Weights = dict[str, Floats]

REACH = 4
"""How many cells the network sees on each side of the cell that a move leads to."""
INPUTS = 3 * (2 * REACH + 1) ** 2
HIDDEN = 64

_ROWS, _COLUMNS = 13, 14


def _view_indexes() -> NDArray[np.intp]:
    """Return, for each cell of the head and each move, the cells in view, turned so that the move points up."""
    row, column = np.divmod(np.arange(_ROWS * _COLUMNS)[:, None, None], _COLUMNS)
    down, right = np.array([[-1, 0, 1, 0], [0, 1, 0, -1]])[:, :, None]
    ahead, aside = np.mgrid[1 - REACH : 2 + REACH, -REACH : 1 + REACH].reshape(2, -1)
    # Beyond the board it sees more of the outer wall.
    rows = np.clip(row + ahead * down + aside * right, 0, _ROWS - 1)
    columns = np.clip(column + ahead * right - aside * down, 0, _COLUMNS - 1)
    return np.concatenate([rows * _COLUMNS + columns + layer * _ROWS * _COLUMNS for layer in range(3)], axis=-1)


_VIEWS = _view_indexes()


def views(planes: NDArray[np.int8]) -> Floats:
    """Turn a batch of observations into the network's inputs, shaped (observations, 4 moves, INPUTS).

    Each view is turned to face its move, so whatever is learnt about one direction holds for all four.
    """
    walls, head, body, opponent_head, opponent_body, _ = planes.reshape(len(planes), 6, -1).swapaxes(0, 1)
    snakes = np.maximum(body, opponent_body)
    layers = np.hstack([(walls > 0) | (snakes > 0), (snakes > 0) & (snakes <= 4), opponent_head > 0])
    starts = np.arange(len(planes))[:, None, None] * layers.shape[1]
    inputs: Floats = layers.take(starts + _VIEWS[head.argmax(axis=1)]).astype(np.float32)
    return inputs


def random_weights(random: np.random.Generator) -> Weights:
    weights = {
        "hidden": random.normal(0, INPUTS**-0.5, (INPUTS, HIDDEN)),
        "bias": np.zeros(HIDDEN),
        "output": random.normal(0, 0.01, HIDDEN),
    }
    return {name: array.astype(np.float32) for name, array in weights.items()}


def values(weights: Weights, inputs: Floats) -> Floats:
    """Return the expected reward for each view."""
    return (_hidden(weights, inputs.reshape(-1, INPUTS)) @ weights["output"]).reshape(inputs.shape[:-1])


def gradients(weights: Weights, inputs: Floats, targets: Floats) -> Weights:
    """Return the gradient of half the mean squared error between the values and their targets."""
    hidden = _hidden(weights, inputs)
    errors = (hidden @ weights["output"] - targets) / len(targets)
    hidden_errors = np.outer(errors, weights["output"]) * (hidden > 0)
    return {"hidden": inputs.T @ hidden_errors, "bias": hidden_errors.sum(axis=0), "output": errors @ hidden}


def _hidden(weights: Weights, inputs: Floats) -> Floats:
    return np.maximum(inputs @ weights["hidden"] + weights["bias"], 0)
