"""Plays the move that the network values most. train.py puts this in a folder with the files that it needs."""

import network
import numpy as np
import observation

WEIGHTS = dict(np.load("weights.npz"))


def move(state):
    seen = observation.snake(state)
    values = network.values(WEIGHTS, network.views(seen["observation"][None]))[0]
    return int(np.where(seen["action_mask"], values, -np.inf).argmax())
