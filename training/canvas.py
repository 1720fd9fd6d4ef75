"""A cell and its surroundings, to draw on and then to photograph."""

from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from fonts import Mask
from strokes import Points

SIDE = 84
CELL = 52
# The network sees the cell and a tenth of it on each side, at this many pixels.
CROP = 32
_VIEW = 2 * CROP


class Canvas:
    """Places and sizes are in cells, from the middle of the cell. Greys are from 0 to 255."""

    def __init__(self, grey: float) -> None:
        self.pixels = np.full((SIDE, SIDE), grey, np.float32)

    def paint(self, mask: Mask, grey: float) -> None:
        self.pixels += mask * (grey - self.pixels)

    def fill(self, left: float, top: float, right: float, bottom: float, grey: float) -> None:
        self.pixels[_pixel(top) : _pixel(bottom), _pixel(left) : _pixel(right)] = grey

    def bar(
        self, is_upright: bool, across: tuple[float, float], along: tuple[float, float], grey: float
    ) -> None:
        (left, right), (top, bottom) = (across, along) if is_upright else (along, across)
        self.fill(left, top, right, bottom, grey)

    def photograph(self, random: Random, slip: tuple[float, float], tilt: float) -> Mask:
        """What is seen if the cell is looked for a little off its place."""
        zoom = _VIEW / (1.2 * CELL) * random.uniform(0.94, 1.06)
        middle = (SIDE / 2 + slip[0] * CELL, SIDE / 2 + slip[1] * CELL)
        matrix = cv2.getRotationMatrix2D(middle, tilt, zoom)
        matrix[:, 2] += np.subtract(_VIEW / 2, middle)
        return cv2.warpAffine(self.pixels, matrix, (_VIEW, _VIEW), borderMode=cv2.BORDER_REPLICATE)


def _pixel(place: float) -> int:
    return min(max(round(SIDE / 2 + place * CELL), 0), SIDE)


def glyph_mask(
    glyph: Mask, x: float, y: float, height: float, stretch: float = 1, slant: float = 0
) -> Mask:
    rows, columns = glyph.shape
    # Twice the size needed, as a plain warp to a small size would drop thin strokes.
    size = (max(2, round(2 * CELL * height * stretch * columns / rows)), round(2 * CELL * height))
    glyph = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
    matrix = np.array([[0.5, -slant / 2, 0], [0, 0.5, 0]])
    matrix[:, 2] = SIDE / 2 + CELL * np.array([x, y]) - matrix[:, :2] @ size / 2
    return cv2.warpAffine(glyph, matrix, (SIDE, SIDE))


def stroke_mask(strokes: list[Points], x: float, y: float, height: float, width: float) -> Mask:
    """`width` is the pen's."""
    mask = np.zeros((2 * SIDE, 2 * SIDE), np.uint8)
    lines = [((s * height + (x, y)) * 2 * CELL + SIDE).astype(np.int32) for s in strokes]
    cv2.polylines(mask, lines, False, 255, max(2, round(2 * CELL * width)))
    return cv2.resize(mask, (SIDE, SIDE), interpolation=cv2.INTER_AREA).astype(np.float32) / 255


def disc_mask(radius: float, width: int = -1) -> Mask:
    mask = np.zeros((SIDE, SIDE), np.float32)
    return cv2.circle(mask, (SIDE // 2, SIDE // 2), round(radius * CELL), 1, width)


class Textures:
    """Noise with a spread of 1, made once, as making it for each cell would be slow."""

    def __init__(self, seed: int) -> None:
        noise = np.random.default_rng(seed).standard_normal((700, 700), np.float32)
        sheets = [noise, *(cv2.GaussianBlur(noise, (0, 0), sigma) for sigma in (0.8, 2, 6, 24))]
        self._sheets = [sheet / sheet.std() for sheet in sheets]

    def patch(self, random: Random, coarseness: int, side: int = SIDE) -> Mask:
        """`coarseness` is from 0 to 4."""
        x, y = random.randrange(700 - side), random.randrange(700 - side)
        return self._sheets[coarseness][y : y + side, x : x + side]


def develop(view: Mask, blur: float, pixels: int, noise: Mask, quality: int) -> NDArray[np.uint8]:
    """Blurs a view, and passes it through a sensor of so many pixels and through JPEG."""
    view = cv2.GaussianBlur(view, (0, 0), blur)
    view = cv2.resize(view, (pixels, pixels), interpolation=cv2.INTER_AREA)
    grey = np.clip(view + noise[:pixels, :pixels], 0, 255).astype(np.uint8)
    if quality < 100:
        _, data = cv2.imencode(".jpg", grey, (cv2.IMWRITE_JPEG_QUALITY, quality))
        grey = cv2.imdecode(data, cv2.IMREAD_GRAYSCALE)
    method = cv2.INTER_AREA if pixels > CROP else cv2.INTER_LINEAR
    return cv2.resize(grey, (CROP, CROP), interpolation=method)
