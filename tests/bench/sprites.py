"""Prints the sprites of pygame's examples, a line each: name, width, height, and a digit for each pixel."""

from pathlib import Path

import pygame

FOLDER = Path("/usr/share/doc/python-pygame-doc/examples/data")
NAMES = "alien1.png alien2.png alien3.png bomb.gif chimp.png explosion1.gif fist.png player1.gif shot.gif"

for name in NAMES.split():
    image = pygame.image.load(FOLDER / name)
    if name in ("chimp.png", "fist.png"):  # keyed by their corner, as their example does
        image.set_colorkey(image.get_at((0, 0)))
    mask = pygame.mask.from_surface(image)
    w, h = mask.get_size()
    digits = "".join(str(mask.get_at((x, y))) for y in range(h) for x in range(w))
    print(Path(name).stem, w, h, digits)
