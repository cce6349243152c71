"""Trains a snake network against a house bot by Q(lambda)-learning, and writes it to a folder as a bot."""

import os

# Set before numpy loads. These matrices are too small to gain from more threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import shutil
from pathlib import Path

import network
import numpy as np
from network import Floats, Weights

import kob.env

GAMES = 128  # Played side by side, so that the network works on batches.
STEPS = 32  # Of each game, in one round.
BATCH = 128
LEARNING_RATE = 0.002
EXPLORATION = 0.1  # The share of random moves. It falls to 0 over the training, as the learning rate does.
DISCOUNT = 0.98
LAMBDA = 0.7


class Games:
    """Many games against one opponent. Each is replaced by a new one when it ends."""

    def __init__(self, opponent: str, random: np.random.Generator) -> None:
        self.random = random
        self.envs = [kob.env.SingleAgentEnv("snake", opponent=opponent) for _ in range(GAMES)]
        self.seen = [env.reset(seed=int(random.integers(2**63)))[0] for env in self.envs]
        self.results: list[float] = []

    def evaluate(self, weights: Weights) -> tuple[Floats, Floats]:
        """Return each game's four views and their values. A masked move is worth minus infinity."""
        views = network.views(np.array([seen["observation"] for seen in self.seen]))
        masks = np.array([seen["action_mask"] for seen in self.seen])
        return views, np.where(masks, network.values(weights, views), -np.inf)

    def play(self, weights: Weights, exploration: float) -> tuple[Floats, Floats]:
        """Play one round. Return the view of each move made, and the value that the network should give it."""
        inputs = np.empty((STEPS, GAMES, network.INPUTS), np.float32)
        rewards, goes_on, best, targets = np.zeros((4, STEPS, GAMES), np.float32)
        views, values = self.evaluate(weights)
        for step in range(STEPS):
            explores = self.random.random((GAMES, 1)) < exploration
            moves = (values + 100 * explores * self.random.random(values.shape)).argmax(axis=1)
            inputs[step] = views[np.arange(GAMES), moves]
            for game, env in enumerate(self.envs):
                self.seen[game], reward, over, _, _ = env.step(moves[game])
                if over:
                    self.results.append(reward)
                    rewards[step, game] = 1 if reward > 0 else -1  # A draw is no win, so it learns to avoid them.
                    self.seen[game], _ = env.reset()
                else:
                    goes_on[step, game] = 1
            views, values = self.evaluate(weights)
            best[step] = values.max(axis=1)
        # A move's target blends the next position's value with the next move's target.
        later = best[-1]
        for step in reversed(range(STEPS)):
            future = (1 - LAMBDA) * best[step] + LAMBDA * later
            later = targets[step] = rewards[step] + DISCOUNT * goes_on[step] * future
        return inputs.reshape(-1, network.INPUTS), targets.ravel()


def train(opponent: str, rounds: int, seed: int) -> Weights:
    random = np.random.default_rng(seed)
    games, weights = Games(opponent, random), network.random_weights(random)
    squares = {name: np.full_like(array, 1e-3) for name, array in weights.items()}
    for done in range(rounds):
        left = 1 - done / rounds
        inputs, targets = games.play(weights, EXPLORATION * left)
        for batch in random.permutation(len(targets)).reshape(-1, BATCH):
            for name, gradient in network.gradients(weights, inputs[batch], targets[batch]).items():  # RMSprop
                squares[name] += 0.01 * (gradient**2 + 1e-10 - squares[name])
                weights[name] -= LEARNING_RATE * left * gradient / np.sqrt(squares[name])
        if (done + 1) % 20 == 0:
            won = games.results.count(1) / len(games.results)
            print(f"Round {done + 1} of {rounds}: won {won:.0%} of {len(games.results)} games", flush=True)
            games.results.clear()
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder for the bot")
    parser.add_argument("--overwrite", action="store_true", help="replace the bot in a folder that has one")
    parser.add_argument("--opponent", choices=kob.env.HOUSE_BOTS["snake"], default="easy", help="default: easy")
    parser.add_argument("--rounds", type=int, default=300, help=f"of {GAMES * STEPS} steps (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="the same seed trains the same bot (default: %(default)s)")
    options = parser.parse_args()

    folder = options.folder
    if options.rounds < 0 or options.seed < 0:
        parser.error("--rounds and --seed can't be negative")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot make the folder {folder}: {error.strerror}")
    if any(folder.iterdir()) and not options.overwrite:
        parser.error(f"{folder} is not empty; choose another folder, or add --overwrite")

    weights = train(options.opponent, options.rounds, options.seed)
    np.savez(folder / "weights.npz", allow_pickle=False, **weights)
    for name in ("bot.py", "network.py"):
        shutil.copyfile(Path(__file__).with_name(name), folder / name)
    kob.env.copy_observation_module(folder)
    print(f"Wrote the bot to {folder.resolve()}")


if __name__ == "__main__":
    main()
