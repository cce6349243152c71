"""Runs the model over tokens, in overlapping windows."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sensitiveword.tagger.pieces import BOS, EOS, LABELS
from sensitiveword.tagger.word_table import Features

WINDOW = 72
# Tokens this near a window's edge are labelled by the neighbouring window, which sees both of their sides.
MARGIN = 12

Probabilities = NDArray[np.float32]


class Network:
    """The ONNX model, run on one thread."""

    def __init__(self, path: Path) -> None:
        # By default onnxruntime reports its use to its maker. It reads this as it loads.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])

    def predict(self, tokens: list[int], features: Features, start: int) -> Probabilities:
        """Return label probabilities for as many tokens from `start` as one window covers.

        They are indexed by [token, first or last character, label].
        """
        first = max(0, min(start - MARGIN, len(tokens) - WINDOW))
        window = tokens[first : first + WINDOW]
        end = len(window) if first + WINDOW >= len(tokens) else WINDOW - MARGIN
        inputs = {
            "tokens": np.array([[BOS, *window, EOS]], np.int64),
            "features": np.pad(features[first : first + WINDOW], ((1, 1), (0, 0)))[None],
        }
        [scores] = self._session.run(None, inputs)
        weights = np.exp(scores[0, 1:-1].reshape(-1, 2, len(LABELS))[start - first : end])
        probabilities: Probabilities = weights / weights.sum(axis=-1, keepdims=True)
        return probabilities
