"""The network as it is trained, and its starting weights."""

from pathlib import Path
from typing import Any

import onnx
import torch
from transformers import AutoModel

from sensitiveword.tagger.pieces import LABELS, PADDING
from sensitiveword.tagger.word_table import FEATURES

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_LAYERS = 6


class Model(torch.nn.Module):  # type: ignore[misc]  # torch is installed only for training
    """The base model's first layers, which read tokens and the word table's features, and a classifier."""

    def __init__(self, tokens: list[int]) -> None:
        super().__init__()
        self.bert = AutoModel.from_pretrained(
            BASE,
            add_pooling_layer=False,
            num_hidden_layers=_LAYERS,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.05,
            # Together these train five times as fast on a processor as the defaults do.
            attn_implementation="eager",
            hidden_act="gelu_pytorch_tanh",
        )
        # Frozen, so that tokens which training never shows stay comparable with those it does.
        kept = self.bert.get_input_embeddings().weight[tokens]
        self.bert.set_input_embeddings(torch.nn.Embedding.from_pretrained(kept))
        self.words = torch.nn.Linear(FEATURES, kept.shape[1], bias=False)
        torch.nn.init.zeros_(self.words.weight)
        self.classifier = torch.nn.Linear(kept.shape[1], 2 * len(LABELS))

    def forward(self, tokens: Any, features: Any) -> Any:
        embedded = self.bert.get_input_embeddings()(tokens) + self.words(features.float() / 255)
        mask = tokens != PADDING if self.training else None
        return self.classifier(self.bert(inputs_embeds=embedded, attention_mask=mask).last_hidden_state)

    def resume(self, paths: list[Path]) -> None:
        """Take the mean of these files' weights. The frozen embeddings stay, so the vocabulary may differ."""
        states = [_dequantise(path) if path.suffix == ".onnx" else torch.load(path) for path in paths]
        learned = [key for key, weight in self.named_parameters() if weight.requires_grad]
        mean = {key: sum(state[key] for state in states) / len(states) for key in learned}
        self.load_state_dict(self.state_dict() | mean)


def _dequantise(path: Path) -> dict[str, Any]:
    """Read an exported model's weights, under the names that they have in training."""
    graph = onnx.load(path).graph
    stored = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    state = dict(stored)
    for node in graph.node:
        for name in node.input:
            if name in stored and (stem := name.removesuffix("_quantized")) != name:
                weight = (stored[name].float() - stored[f"{stem}_zero_point"]) * stored[f"{stem}_scale"]
                if node.op_type == "MatMulInteger":
                    # The exporter numbers these matrices, and only the node's path says whose each one is.
                    state[".".join([*node.name.split("/")[1:-1], "weight"])] = weight.T
                else:
                    state[stem] = weight
    return state
