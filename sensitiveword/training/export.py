"""Writes the trained model as ONNX, with 8-bit weights."""

import os
import tempfile
from pathlib import Path
from typing import Any

import torch

from sensitiveword.tagger.word_table import FEATURES


def export(model: Any, path: Path) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from onnxruntime.quantization import quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model

    model.eval()
    with tempfile.TemporaryDirectory() as folder:
        full = str(Path(folder) / "full.onnx")
        torch.onnx.export(
            model,
            (torch.arange(8)[None], torch.zeros(1, 8, FEATURES, dtype=torch.uint8)),
            full,
            input_names=["tokens", "features"],
            output_names=["scores"],
            dynamic_axes={name: {1: "length"} for name in ("tokens", "features", "scores")},
            opset_version=17,
            dynamo=False,
        )
        optimize_model(full, opt_level=0).save_model_to_file(full)
        # With the full 8 bits, sums overflow on x86 processors that lack VNNI.
        quantize_dynamic(full, path, per_channel=True, reduce_range=True, extra_options={"DefaultTensorType": 1})
