/** What pygame and p5 already offer. tests/program/pygame_claims.py runs the claims on pygame. */
import { t } from "../base/messages";
import type { Frame } from "../bridge/frame";

const MASKS = t("In pygame: a_mask.overlap(b_mask, (b.x - a.x, b.y - a.y)). A miss gives None.");

/** By the first word of a step's id. */
const CALLS: Record<string, Record<string, string>> = {
  python: {
    rect: t("In pygame: a.colliderect(b), which gives the same answers."),
    circle: t("In pygame: sprite.collide_circle(a, b), if each sprite has a rect and a radius."),
    near: t("pygame has no test for a circle and a rect."),
    turn: t(
      "In pygame: speed.reflect(normal), for a Vector2. It does not ask which way the speed points.",
    ),
    window: MASKS,
    slab: t("In pygame: rect.clipline(start, end). It works in whole pixels, so x + w is outside."),
    every: t("In pygame: a.collidelistall(rects), which tests A against every one."),
  },
  js: {
    circle: t("In p5: dist(a.x, a.y, b.x, b.y) <= a.r + b.r. Its circle() takes 2 × r."),
  },
};

export function readyMade({ ui }: Frame): string {
  return ui.rows.map(({ id }) => CALLS[ui.listing]?.[id.split(".")[0] ?? ""]).find(Boolean) ?? "";
}
