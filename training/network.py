"""The network, and the file of weights that src/picture/network.rs reads."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from cells import CLASSES

# In grey levels. It keeps the noise of an empty cell from being blown up.
_LEAST_SPREAD = 8


def new_network() -> nn.Sequential:
    """Its outputs are the classes, and then whether the cell is in a cage."""
    return nn.Sequential(
        *_convolution(1, 16),
        nn.MaxPool2d(2),
        *_convolution(16, 32),
        nn.MaxPool2d(2),
        *_convolution(32, 64),
        *_convolution(64, 64),
        nn.MaxPool2d(2),
        # As wide as its input, so it is a fully connected layer.
        nn.Conv2d(64, 128, 4, bias=False),
        nn.BatchNorm2d(128),
        nn.ReLU(inplace=True),
        nn.Conv2d(128, CLASSES + 1, 1),
        nn.Flatten(),
    )


def _convolution(inputs: int, outputs: int) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def normalised(crops: Tensor) -> Tensor:
    greys = crops.float().unsqueeze(1)
    spread, mean = torch.std_mean(greys, (2, 3), correction=0, keepdim=True)
    return (greys - mean) / (spread + _LEAST_SPREAD)


def to_bytes(network: nn.Sequential) -> bytes:
    """For each layer: a scale and then a bias for each output, as little-endian floats; then the
    weights as signed bytes, by row, column, input and output."""
    layers = list(network.eval())
    data = b""
    for layer, following in pairwise(layers):
        if not isinstance(layer, nn.Conv2d):
            continue
        if isinstance(following, nn.BatchNorm2d):
            layer = fuse_conv_bn_eval(layer, following)
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)) / 127
        data += torch.cat([scales, layer.bias.detach()]).numpy().astype("<f4").tobytes()
        data += (weights / scales).round().to(torch.int8).numpy().tobytes()
    return data
