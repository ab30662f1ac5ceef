"""Showing hitboxes."""

from __future__ import annotations

from typing import Any

from mixed import rounded
from things import solids_near


# Outlines the things on a pygame surface, or Pygame Zero's screen.
def public_draw(surface: Any, things: Any, color: Any = "magenta") -> None:
    import pygame  # type: ignore[import-not-found, unused-ignore]

    surface = getattr(surface, "surface", surface)
    for solid in solids_near(things, (0, 0) + surface.get_size(), None):
        shape = rounded(solid.shape)
        corners = [(corner.x, corner.y) for corner in shape.corners]
        if len(corners) > 1:
            pygame.draw.lines(surface, color, True, corners)
        for corner in corners if shape.r or len(corners) == 1 else []:
            pygame.draw.circle(surface, color, corner, max(1, shape.r), 1)
