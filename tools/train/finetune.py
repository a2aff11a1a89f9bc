"""Fine-tunes all-MiniLM-L6-v2 (Apache-2.0), and packs it small enough for the wheel. Only this module needs torch."""

import random
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch.nn import functional

from switchboard.classifiers.local.encoder import HEADS, LAYERS, STEP, WORDS, Array
from switchboard.classifiers.local.pieces import LENGTH, WordPieces
from tools.train.prompts import COLUMNS, Prompt

BASE = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
KEPT_PIECES = 14_000
FIRST, SECOND = (3, 2.4e-4), (2, 1.6e-4)  # each stage's epochs and learning rate
BATCH, MASKED, REHEARSED = 24, 0.12, 3000
HEAD_IMPORTANCE = (1, 0.3, 1, 1)
PLACES = "embeddings.position_embeddings.weight"
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))  # matrices then multiply four times as fast

type Tensors = dict[str, torch.Tensor]
type Begun = tuple[list[str], Tensors]  # the word pieces, and the weights after the first stage


def begin(prompts: list[Prompt], seed: int) -> Begun:
    """The first stage learns the rubric from written prompts. Every fold shares it, since it reads no real one."""
    pieces, tensors = _pretrained(prompts)
    _fit(pieces, tensors, prompts, FIRST, seed)
    return list(pieces.ids), tensors


def finish(begun: Begun, prompts: list[Prompt], seed: int) -> dict[str, Array]:
    """The second stage learns how people write, and rehearses some written prompts. The arrays that `Encoder` loads."""
    pieces, tensors = WordPieces(begun[0]), {name: tensor.detach().clone() for name, tensor in begun[1].items()}
    rehearsed = random.Random(seed).sample([prompt for prompt in prompts if not prompt.real], REHEARSED)
    _fit(pieces, tensors, [prompt for prompt in prompts if prompt.real] + rehearsed, SECOND, seed)
    return _pack(pieces, tensors)


def _fit(pieces: WordPieces, tensors: Tensors, prompts: list[Prompt], stage: tuple[int, float], seed: int) -> None:
    torch.set_num_threads(1)  # sums are then taken in one order, so a seed gives one result
    torch.manual_seed(seed)
    chance, (epochs, rate) = random.Random(seed), stage
    rows = [(pieces.encode(p.features.prose, p.features.paste), p.labels, p.importance) for p in prompts]
    batches = [batch for _ in range(epochs) for batch in _batches(rows, chance)]
    head = [tensor.requires_grad_() for name, tensor in tensors.items() if name.startswith("head")]
    body = [tensor.requires_grad_() for name, tensor in tensors.items() if name.startswith("encoder")]
    optimiser = torch.optim.AdamW([{"params": body}, {"params": head}], fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [rate, rate * 10], len(batches), pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    for batch in batches:
        encoded, labels, importance = zip(*batch, strict=True)
        ids = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, encoded)), batch_first=True)
        hidden = (torch.rand(ids.shape) < MASKED) & (ids > pieces.ids["[MASK]"])
        with torch.autocast("cpu", enabled=_HAS_BFLOAT16):
            scores = _forward(tensors, ids.masked_fill(hidden, pieces.ids["[MASK]"])).float()
        optimiser.zero_grad()
        _loss(scores, torch.tensor(labels), torch.tensor(importance)).backward()
        optimiser.step()
        schedule.step()


def _pretrained(written: list[Prompt]) -> tuple[WordPieces, Tensors]:
    saved = load_file(hf_hub_download(BASE, "model.safetensors", revision=REVISION))
    vocabulary = Path(hf_hub_download(BASE, "vocab.txt", revision=REVISION)).read_text("utf-8").split("\n")[:-1]
    kept = _useful_pieces(vocabulary, saved[WORDS], written)
    parts = ("embeddings.LayerNorm", *(f"encoder.layer.{layer}." for layer in range(LAYERS)))
    tensors = {name: tensor.clone() for name, tensor in saved.items() if name.startswith(parts)}
    # The word vectors are not trained. Rounding them first lets the layers adapt to what ships.
    integers, steps = _round(saved[WORDS][kept], WORDS)
    tensors[WORDS], tensors[WORDS + STEP] = integers * steps, steps
    tensors[PLACES] = saved[PLACES][:LENGTH] + saved["embeddings.token_type_embeddings.weight"][0]
    tensors["head.weight"] = torch.zeros(sum(COLUMNS), saved[WORDS].shape[1])
    tensors["head.bias"] = torch.zeros(sum(COLUMNS))
    return WordPieces(vocabulary[index] for index in kept), tensors


def _useful_pieces(vocabulary: list[str], vectors: torch.Tensor, written: list[Prompt]) -> list[int]:
    """The pieces in the prompts, those that can spell any word, and then those closest in meaning to the first."""
    pieces = WordPieces(vocabulary)
    used = sorted({piece for prompt in written for piece in pieces.cut(prompt.task)})
    directions = functional.normalize(vectors - vectors.mean(0))
    anchors = directions[[index for index in used if vocabulary[index].isascii() and len(vocabulary[index]) > 3]]
    worth = torch.cat([(part @ anchors.T).topk(3).values.mean(1) for part in directions.split(4096)])
    for index, piece in enumerate(vocabulary):
        if piece.startswith("[unused") or not piece.isascii() or any(map(str.isdigit, piece[2:])):
            worth[index] = -1
        if piece.isupper() or (piece.isascii() and len(piece.removeprefix("##")) <= 2):
            worth[index] = 2
    worth[used] = 2
    return sorted(worth.argsort(descending=True, stable=True)[:KEPT_PIECES].tolist())


def _batches(rows: list, chance: random.Random) -> list[list]:
    """Rows of like length go together, which saves padding."""
    ordered = sorted(rows, key=lambda row: len(row[0]) * chance.uniform(0.8, 1.25))
    batches = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    chance.shuffle(batches)
    return batches


def _forward(tensors: Tensors, ids: torch.Tensor) -> torch.Tensor:
    def linear(state: torch.Tensor, name: str) -> torch.Tensor:
        return functional.linear(state, tensors[f"{name}.weight"], tensors[f"{name}.bias"])

    def normalise(state: torch.Tensor, name: str) -> torch.Tensor:
        weight, bias = tensors[f"{name}.LayerNorm.weight"], tensors[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(state, weight.shape, weight, bias, 1e-12)

    present = ids > 0
    state = normalise(tensors[WORDS][ids] + tensors[PLACES][: ids.shape[1]], "embeddings")
    for name in (f"encoder.layer.{layer}" for layer in range(LAYERS)):
        query, key, value = (
            linear(state, f"{name}.attention.self.{part}").unflatten(2, (HEADS, -1)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        attended = functional.scaled_dot_product_attention(query, key, value, present[:, None, None])
        attended = linear(attended.transpose(1, 2).flatten(2), f"{name}.attention.output.dense")
        state = normalise(state + attended, f"{name}.attention.output")
        hidden = functional.gelu(linear(state, f"{name}.intermediate.dense"))
        state = normalise(state + linear(hidden, f"{name}.output.dense"), f"{name}.output")
    mean = (state * present[..., None]).sum(1) / present.sum(1, keepdim=True)
    return linear(functional.dropout(mean, 0.1), "head")


def _loss(scores: torch.Tensor, labels: torch.Tensor, importance: torch.Tensor) -> torch.Tensor:
    heads = zip(scores.split(COLUMNS, 1), labels.T, HEAD_IMPORTANCE, strict=True)
    losses = [
        weight * functional.cross_entropy(head, wanted, reduction="none", label_smoothing=0.05) @ importance
        for head, wanted, weight in heads
    ]
    return torch.stack(losses).sum() / len(scores)


def _round(matrix: torch.Tensor, name: str) -> tuple[torch.Tensor, torch.Tensor]:
    """Steps of a third or a half of a row's spread leave three to four bits a weight, once compressed."""
    steps = matrix.std(1, keepdim=True) * (0.5 if name == WORDS else 0.33)
    steps = torch.maximum(steps, matrix.abs().amax(1, keepdim=True) / 127)
    return (matrix / steps).round(), steps


def _pack(pieces: WordPieces, tensors: Tensors) -> dict[str, Array]:
    packed = {"pieces": np.frombuffer("\n".join(pieces.ids).encode(), np.uint8)}
    word_steps = tensors.pop(WORDS + STEP)
    for name, tensor in tensors.items():
        tensor = tensor.detach()
        if name == WORDS or (name.startswith("encoder") and tensor.ndim == 2):
            integers, steps = ((tensor / word_steps).round(), word_steps) if name == WORDS else _round(tensor, name)
            packed[name], packed[name + STEP] = integers.to(torch.int8).numpy(), steps.numpy()
        else:
            packed[name] = tensor.half().numpy()
    return packed
