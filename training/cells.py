"""Draws labelled cells, as they look on paper and on screens."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from canvas import CELL, Canvas, Textures, develop, disc_mask, glyph_mask, stroke_mask
from fonts import Fonts, Mask
from strokes import handwritten

# The classes: blank or notes, printed 1 to 9, handwritten 1 to 9, and what is no upright cell.
BLANK, PRINTED, WRITTEN, OTHER = 0, 0, 9, 19
CLASSES = 20


@dataclass(frozen=True)
class Example:
    pixels: NDArray[np.uint8]
    label: int
    has_cage: bool


class Artist:
    def __init__(self, fonts: Path, seed: int) -> None:
        self.random = Random(seed)
        self.print_fonts = Fonts(fonts, "print")
        self.hand_fonts = Fonts(fonts, "hand")
        self.textures = Textures(seed)

    def draw(self) -> Example:
        return _Cell(self).draw()


class _Cell:
    def __init__(self, artist: Artist) -> None:
        self.artist = artist
        self.random = artist.random
        self.between = artist.random.uniform
        self.face = artist.print_fonts.choose(self.random)
        self.is_screen = self.chance(0.3)
        between = self.between
        if not self.is_screen:
            self.ground = between(90, 250)
            self.ink = self.ground - max(35, self.ground * between(0.25, 0.95))
        elif self.chance(0.65):
            self.ground = min(255, between(110, 300))
            self.ink = between(0, self.ground - 55)
        else:
            self.ground = max(0, between(-30, 190))
            self.ink = between(self.ground + 55, 255)
        self.canvas = Canvas(self.ground)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def paler(self, strength: float, least: float = 0) -> float:
        """A grey on the way from the ground to the ink, at least so many levels from the ground."""
        contrast = self.ink - self.ground
        return self.ground + contrast * max(strength, least / abs(contrast))

    def draw(self) -> Example:
        self.draw_ground()
        self.draw_lines()
        has_cage = self.chance(0.025)
        if has_cage:
            self.draw_cage()
        label = self.draw_contents()
        spread = 0.035 if self.is_screen else self.random.choice((0.04, 0.04, 0.07))
        slip = [self.random.gauss(0, spread), self.random.gauss(0, spread)]
        digit = (label - 1) % 9 + 1
        if label != BLANK and self.chance(0.06):
            # The others are digits upside down too.
            turns = self.random.choice((1, 2, 3) if digit in (2, 3, 4, 5, 7) else (1, 3))
            self.canvas.pixels = np.rot90(self.canvas.pixels, turns).copy()
            label = OTHER
        elif label != BLANK and not has_cage and self.chance(0.012):
            slip[self.random.randrange(2)] = self.random.choice((-1, 1)) * self.between(0.38, 0.5)
            label = OTHER
        return Example(self.photograph((slip[0], slip[1]), has_cage), label, has_cage)

    def draw_ground(self) -> None:
        canvas, between = self.canvas, self.between
        if self.chance(0.6 if self.is_screen else 0.15):
            for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1), (-1, 1), (1, -1)):
                if self.chance(0.4):
                    grey = self.ground + self.random.gauss(0, 45 if self.is_screen else 25)
                    canvas.fill(x - 0.5, y - 0.5, x + 0.5, y + 0.5, grey)
        if self.is_screen and self.chance(0.12):
            canvas.pixels[:] = between(0, 255)
            if self.chance(0.5):
                canvas.paint(disc_mask(between(0.4, 0.5)), self.ground)
            else:
                half = between(0.38, 0.47)
                canvas.fill(-half, -half, half, half, self.ground)
        if self.chance(0.25):
            texture = self.artist.textures.patch(self.random, self.random.randrange(1, 4))
            canvas.pixels += texture * abs(self.ink - self.ground) * between(0, 0.05)

    def draw_lines(self) -> None:
        between = self.between
        thin, thick = between(0.015, 0.05), between(0.04, 0.17)
        if self.is_screen and self.chance(0.15):
            thin, thick = between(0.05, 0.16), between(0.15, 0.34)
        faint = self.paler(between(0.03 if self.is_screen else 0.2, 1))
        strong = self.paler(between(0.4, 1))
        if self.is_screen and self.chance(0.3):
            faint, strong = between(0, 255), between(0, 255)
        for is_upright in (False, True):
            thick_side = self.random.choice((-0.5, 0.5, 0))
            for side in (-0.5, 0.5):
                width, grey = (thick, strong) if side == thick_side else (thin, faint)
                low, high = side - width / 2, side + width / 2
                if side == thick_side and self.chance(0.1):
                    # What lies beyond the grid's border.
                    low, high = (-1, high) if side < 0 else (low, 1)
                    grey = between(0, 255)
                if self.chance(0.96):
                    self.canvas.bar(is_upright, (low, high), (-1, 1), grey)
        if self.is_screen and self.chance(0.04):
            self.canvas.paint(disc_mask(between(0.4, 0.48), 2), strong)
        if self.chance(0.02):
            diagonal = np.array([[-1, -1], [1, 1]], np.float32) * (self.random.choice((-1, 1)), 1)
            self.canvas.paint(stroke_mask([diagonal], 0, 0, 1, thin), self.paler(between(0.1, 0.4)))

    def draw_cage(self) -> None:
        inset, dash = self.between(0.37, 0.44), self.between(0.05, 0.11)
        grey, width = self.paler(self.between(0.5, 1)), self.between(0.02, 0.035)
        for side in self.random.sample(range(4), self.random.choice((2, 2, 3, 3, 4))):
            across = inset if side % 2 else -inset - width
            for start in np.arange(-0.5 + self.between(0, dash), 0.45, 1.8 * dash):
                self.canvas.bar(side >= 2, (across, across + width), (start, start + dash), grey)
        if self.chance(0.45):
            self.canvas.fill(-0.46, -0.46, -0.12, -0.2, self.ground)
            for x in (-0.37, -0.23)[: self.random.choice((1, 2, 2))]:
                self.draw_printed(self.random.randint(1, 9), x, -0.33, 0.19, self.ink)

    def draw_contents(self) -> int:
        between, gauss = self.between, self.random.gauss
        digit = self.random.randint(1, 9)
        if not self.is_screen:
            self.draw_smudges()
        kind = self.random.random()
        if kind < 0.1:
            return BLANK
        if kind < 0.26:
            if self.chance(0.85 if self.is_screen else 0.05):
                self.draw_printed_notes()
            else:
                self.draw_written_notes(self.paler(between(0.25, 1)))
            return BLANK
        if kind < (0.93 if self.is_screen else 0.5):
            height = self.random.triangular(0.32, 0.86, 0.54)
            room = 0.02 + (0.86 - height) / 11
            self.draw_printed(digit, gauss(0, room * 0.7), gauss(0, room), height, self.ink)
            return PRINTED + digit
        if self.chance(0.12):
            self.draw_written_notes(self.paler(between(0.08, 0.5)), most=2)
        height = self.random.triangular(0.4, 1.05, 0.68)
        grey = self.paler(between(0.2, 1.05), least=24)
        self.draw_written(digit, gauss(0, 0.08), gauss(0.03, 0.06), height, grey)
        return WRITTEN + digit

    def draw_printed(self, digit: int, x: float, y: float, height: float, grey: float) -> None:
        glyph, share = self.face.glyph(digit)
        stretch = self.between(0.5, 1.4) if self.chance(0.12) else self.between(0.88, 1.12)
        mask = glyph_mask(glyph, x, y, height * max(share, 0.8), stretch)
        if self.is_screen and height > 0.3 and self.chance(0.08):
            outline = cv2.dilate(mask, np.ones((3, 3)), anchor=self.random.choice(((1, 1), (2, 2))))
            self.canvas.paint(outline, self.between(0, 255))
        self.canvas.paint(mask, grey)

    def draw_written(self, digit: int, x: float, y: float, height: float, grey: float) -> None:
        mask: Mask
        if self.chance(0.2):
            glyph, _ = self.artist.hand_fonts.choose(self.random).glyph(digit)
            slant = self.random.gauss(0.05, 0.13)
            mask = glyph_mask(glyph, x, y, height, self.between(0.75, 1.25), slant)
        else:
            strokes = handwritten(digit, self.random)
            pen = self.random.triangular(0.015, min(0.12, height / 5.5), 0.04)
            if self.chance(0.08):
                # It was gone over twice.
                strokes += [
                    np.add(stroke, (self.between(-0.07, 0.07), self.between(0, 0.04)))
                    for stroke in strokes
                ]
            mask = stroke_mask(strokes, x, y, height, pen)
        pressure = self.artist.textures.patch(self.random, self.random.choice((1, 2, 3, 3)))
        self.canvas.paint(mask * np.clip(1 + pressure * self.between(0, 0.3), 0.25, 1), grey)

    def draw_printed_notes(self) -> None:
        between = self.between
        grey, height = self.paler(between(0.35, 1)), between(0.13, 0.29)
        count = self.random.choice((1, 1, 2, 2, 3, 3, 4, 5, 6, 9))
        digits = sorted(self.random.sample(range(1, 10), count))
        pitch, layout = between(0.25, 0.33), self.random.random()
        row_y = self.random.choice((0, -0.3, -0.3, 0.3))
        for index, digit in enumerate(digits):
            if layout < 0.7 or count > 5:
                x, y = ((digit - 1) % 3 - 1) * pitch, ((digit - 1) // 3 - 1) * pitch
            elif layout < 0.9:
                x, y = (index - (count - 1) / 2) * min(0.8 * height, 0.85 / count), row_y
            else:
                x, y = (index % 2 * 2 - 1) * pitch, (index // 2 % 2 * 2 - 1) * pitch
            self.draw_printed(digit, x, y, height, grey)

    def draw_written_notes(self, grey: float, most: int = 4) -> None:
        between = self.between
        count = min(most, self.random.choice((1, 1, 2, 2, 2, 3, 4)))
        height = between(0.18, 0.46 if count == 2 <= most - 1 else 0.38)
        edge = 0.45 - height / 2
        if self.chance(0.65):
            pitch = min(height * between(0.6, 0.95), 0.85 / count)
            room = max(0, 0.42 - count * pitch / 2)
            x = self.random.choice((-room, -room, room, between(-room, room)))
            y = self.random.choice((-edge, -edge, -edge, edge, between(-edge, edge)))
            y = y if count > 1 or abs(y) > 0.2 else -edge
            places = [(x + (i - (count - 1) / 2) * pitch, y) for i in range(count)]
        else:
            ring = [(x * 0.3, y * edge) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
            places = self.random.sample(ring, count)
        for x, y in places:
            digit = self.random.randint(1, 9)
            self.draw_written(digit, x, y + between(-0.03, 0.04), height, grey)

    def draw_smudges(self) -> None:
        """Print from the back of the page, rubbed-out digits, specks, and a neighbour's strokes."""
        between, gauss = self.between, self.random.gauss
        ghost = max(self.paler(between(0.02, 0.11)), self.ground - 15)
        digit = self.random.randint(1, 9)
        if self.chance(0.3):
            glyph, _ = self.face.glyph(digit)
            glyph = glyph if self.chance(0.5) else glyph[:, ::-1].copy()
            mask = glyph_mask(glyph, gauss(0, 0.12), gauss(0, 0.1), between(0.3, 0.7))
            grey = max(self.paler(between(0.03, 0.17)), self.ground - 26)
            self.canvas.paint(cv2.GaussianBlur(mask, (0, 0), between(0.3, 2)), grey)
        elif self.chance(0.1):
            self.draw_written(digit, gauss(0, 0.1), gauss(0, 0.1), between(0.3, 0.8), ghost)
        if self.chance(0.1):
            x, y, size = between(-0.45, 0.45), between(-0.45, 0.45), between(1, 4) / CELL
            self.canvas.fill(x, y, x + size, y + size, self.paler(between(0.2, 1)))
        if self.chance(0.12):
            x, y = self.random.choice(((-1, 0), (1, 0), (0, -1), (0, 1)))
            self.draw_written(digit, x * 0.75, y * 0.85, 0.85, self.paler(between(0.3, 1)))

    def photograph(self, slip: tuple[float, float], is_sharp: bool) -> NDArray[np.uint8]:
        between, textures = self.between, self.artist.textures
        tilt, noise = 0.0, between(0, 1.5)
        blur, pixels = between(0.3, 0.9), self.random.choice((15, 20, 26, 32, 48, 64, 64))
        if not self.is_screen:
            self.canvas.pixels *= 1 + textures.patch(self.random, 4) * between(0, 0.04)
            if self.chance(0.08):
                shadow = np.tanh(textures.patch(self.random, 4) * between(1, 8))
                self.canvas.pixels *= 1 - (shadow + 1) * between(0.02, 0.15)
            tilt, noise = self.random.gauss(0, 3), between(0.3, abs(self.ink - self.ground) / 28)
            blur = between(1.4, 3.4) if self.chance(0.25) and not is_sharp else between(0.3, 1.4)
            pixels = self.random.choice((24, 32, 40, 48, 64))
        view = self.canvas.photograph(self.random, slip, tilt)
        if self.chance(0.2):
            # Cameras sharpen.
            view += (view - cv2.GaussianBlur(view, (0, 0), 2.5)) * between(0.3, 1.2)
        quality = self.random.randint(40, 95) if self.chance(0.4) else 100
        grain = textures.patch(self.random, self.random.randrange(2)) * noise
        return develop(view, blur, max(pixels, 32) if is_sharp else pixels, grain, quality)
