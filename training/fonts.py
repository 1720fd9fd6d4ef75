"""The digits of the fonts in fonts.tsv, as masks."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

# From 0 to 1, where 1 is ink.
Mask: TypeAlias = NDArray[np.float32]

_SIZE = 72
# Faces whose figures are symbols, outlines or hairlines.
_UNUSABLE = re.compile(r"D050000L|Symbols|_K\.|_I\.|Initials|Outline|Hairline|math|-ex\.", re.I)
_SLANTED = re.compile(r"ital|obli|slant|Z003|I\.[ot]tf", re.I)


@dataclass(frozen=True)
class Face:
    # Each is cropped to its ink. The first is the 1.
    digits: list[Mask]

    def glyph(self, digit: int) -> tuple[Mask, float]:
        """With its height as a share of the 8's, as old-style figures differ."""
        mask = self.digits[digit - 1]
        return mask, float(mask.shape[0] / self.digits[7].shape[0])


class Fonts:
    def __init__(self, folder: Path, kind: str) -> None:
        """The folder has each package unpacked in a folder of its name."""
        self._faces: list[Face] = []
        self._running_weights: list[float] = []
        table = Path(__file__).with_name("fonts.tsv").read_text().splitlines()
        for row in csv.DictReader(table, delimiter="\t"):
            if row["kind"] == kind:
                self._add_package(folder / row["package"], float(row["weight"]))

    def choose(self, random: Random) -> Face:
        return random.choices(self._faces, cum_weights=self._running_weights)[0]

    def _add_package(self, folder: Path, weight: float) -> None:
        files = [file for file in sorted(folder.rglob("*.[ot]tf")) if not file.is_symlink()]
        faces = [(file, _load(file)) for file in files if not _UNUSABLE.search(file.name)]
        shares = [(face, 0.1 if _SLANTED.search(f.name) else 1.0) for f, face in faces if face]
        if not shares:
            raise FileNotFoundError(f"no font in {folder}")
        for face, share in shares:
            before = self._running_weights[-1] if self._faces else 0.0
            self._faces.append(face)
            self._running_weights.append(before + weight * share / sum(s for _, s in shares))


def _load(file: Path) -> Face | None:
    font = ImageFont.truetype(str(file), _SIZE)
    digits = []
    for digit in "123456789":
        image = Image.new("L", (3 * _SIZE, 3 * _SIZE))
        ImageDraw.Draw(image).text((_SIZE, _SIZE), digit, font=font, fill=255)
        if not image.getbbox():
            return None
        digits.append(np.asarray(image.crop(image.getbbox()), np.float32) / 255)
    return None if np.array_equal(digits[0], digits[1]) else Face(digits)
