"""Trains the network that reads a cell, on cells that it draws itself."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import CLASSES, Artist
from network import new_network, normalised, to_bytes

_WEIGHTS = Path(__file__).parent.parent / "src/picture/weights.bin"
_BATCH = 128
_CELLS_KEPT_BACK = 5000

# The crops, their classes, and whether each is in a cage.
Cells = tuple[Tensor, Tensor, Tensor]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder with each package of fonts.tsv unpacked")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, default=700_000)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--output", type=Path, default=_WEIGHTS)
    options = parser.parse_args()

    # With more threads, the sums would depend on how many there are.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    artist = Artist(options.fonts, options.seed)
    kept_back = draw(artist, _CELLS_KEPT_BACK)
    network = train(draw(artist, options.cells), kept_back, options.epochs)
    options.output.write_bytes(to_bytes(network))


def draw(artist: Artist, count: int) -> Cells:
    examples = [artist.draw() for _ in range(count)]
    return (
        torch.from_numpy(np.stack([example.pixels for example in examples])),
        torch.tensor([example.label for example in examples]),
        torch.tensor([float(example.has_cage) for example in examples]),
    )


def train(cells: Cells, kept_back: Cells, epochs: int) -> nn.Sequential:
    crops, labels, cages = cells
    network = new_network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    batches = len(crops) // _BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        network.train()
        for batch in torch.randperm(len(crops)).split(_BATCH)[:batches]:
            with torch.autocast("cpu", torch.bfloat16):
                outputs = network(normalised(crops[batch])).float()
            loss = functional.cross_entropy(outputs[:, :CLASSES], labels[batch])
            loss += functional.binary_cross_entropy_with_logits(outputs[:, CLASSES], cages[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
        print(f"epoch {epoch + 1}: {accuracy(network, kept_back):.2%} of unseen cells", flush=True)
    return network


def accuracy(network: nn.Sequential, cells: Cells) -> float:
    crops, labels, _ = cells
    with torch.no_grad():
        outputs = network.eval()(normalised(crops))
    return float((outputs[:, :CLASSES].argmax(1) == labels).float().mean())


if __name__ == "__main__":
    main()
