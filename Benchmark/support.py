"""Reads what the program wrote, with decoders that share no code with it."""
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

HERE = Path(__file__).resolve().parent
CASES = HERE / "cases"
BINARY = Path(os.environ.get("RETROREEL", HERE.parent / ".build/release/retroreel")).resolve()


@dataclass
class Animation:
    pictures: list  # as a viewer shows them, RGBA
    delays: list  # milliseconds
    loop: int | None  # the number stored in the file; None without a loop block

    def at(self, seconds):
        return self.pictures[min(np.searchsorted(np.cumsum(self.delays), seconds * 1000, "right"), len(self.pictures) - 1)]

    def sampled(self, fps, count):
        """The picture on screen in the middle of each frame of the clock."""
        return np.stack([self.at((i + 0.5) / fps) for i in range(count)])


def read_png(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGBA"))


def read_animation(path):
    """A GIF, APNG or WebP."""
    pictures, delays = [], []
    with Image.open(path) as image:
        loop = image.info.get("loop")
        for index in range(getattr(image, "n_frames", 1)):
            image.seek(index)
            pictures.append(np.array(image.convert("RGBA")))
            delays.append(image.info.get("duration", 0))
    return Animation(pictures, delays, loop)


def psnr(ours, truth):
    """In dB over RGB, pooled over all that is given."""
    squares = sum(np.square(a[..., :3].astype(np.int32) - b[..., :3]).sum(dtype=np.int64) for a, b in zip(ours, truth, strict=True))
    return float("inf") if squares == 0 else 10 * np.log10(255**2 * np.asarray(truth)[..., :3].size / squares)
