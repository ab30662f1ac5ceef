/** collide.py and collide.js: the public functions of web/listings/, and all that they use. */

import type { SourceFunction } from "../src/bridge/source";
import { readListing } from "./listings";
import { VERSION } from "./version";

const PUBLIC = /\bpublic_?(\w+)/g;
const JS_MAKERS = /^(Point|Rect|Circle|Segment|Capsule|Polygon|Ball|Body|Level)$/;
const ABOUT = `${VERSION}: 2D collision for games. From Collision Playground, MIT licence.`;

const textOf = ({ lines }: SourceFunction) => lines.join("\n");
const isPublic = ({ name }: SourceFunction) => name.startsWith("public");

function partsOf(ending: "js" | "py"): Record<"types" | "offered" | "helpers", SourceFunction[]> {
  const { functions } = readListing(ending, true);
  const needed = new Set(functions.filter((one) => isPublic(one) || one.name === "Polygon"));
  for (const { calls } of needed) {
    for (const callee of functions) if (calls.includes(callee.name)) needed.add(callee);
  }
  const all = functions.filter((one) => needed.has(one));
  const isType = ({ name }: SourceFunction) => /^[A-Z]/.test(name);
  return {
    types: all.filter(isType),
    offered: all.filter(isPublic),
    helpers: all.filter((one) => !isType(one) && !isPublic(one)),
  };
}

/** Gives the public functions their names. A helper that has such a name gives it up. */
function renamed(
  text: string,
  names: string[],
  own: (name: string) => string,
  helper: (name: string) => string,
): string {
  const taken = new RegExp(`(?<![\\w.])(${names.join("|")})\\b(?! = )`, "g");
  const code = (line: string) =>
    line.replace(taken, helper).replace(PUBLIC, (_, name) => own(name));
  return text.replace(/^(?! *(#|\/\/) ).*/gm, code);
}

export function collidePy(): string {
  const { types, offered, helpers } = partsOf("py");
  const names = offered.map(({ name }) => name.replace("public_", ""));
  const shared = helpers.map(({ name }) => name).filter((name) => names.includes(name));
  const classes = "Point Rect Circle Segment Capsule Polygon Ball Body Level".split(" ");
  const blocks = [
    ...types.map(textOf),
    "# ---- What you can call ----",
    ...offered.map(textOf),
    "# ---- How it is done ----",
    ...helpers.map(textOf),
  ];
  const body = renamed(
    blocks.join("\n\n\n"),
    shared,
    (name) => name,
    (name) => `_${name}`,
  );
  return `"""collide.py ${ABOUT}

Put this file beside your game. It needs Python 3.8 or later, and nothing else.

    import collide

    ball = collide.Circle(60, 40.5, 10)
    if collide.hit(ball, brick):      # brick may be a pygame.Rect
        way = collide.push(ball, brick)
        ball.x += way.x
        ball.y += way.y

y grows downward. All numbers may have fractions.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Union

__all__ = [
${[...classes, ...names].map((name) => `    "${name}",`).join("\n")}
]


${body.replace(/^Shape = (.*)/m, (_, kinds) => `Shape = Union[${kinds.replace(/ \|/g, ",")}]`)}
`;
}

export function collideJs(): string {
  const { types, offered, helpers } = partsOf("js");
  const own = (name: string) =>
    JS_MAKERS.test(name) ? name : name.replace(/^./, (first) => first.toLowerCase());
  const names = offered.map(({ name }) => own(name.replace("public", "")));
  const shared = helpers.map(({ name }) => name).filter((name) => names.includes(name));
  const blocks = [
    ...types.map(textOf),
    "// ---- What you can call ----",
    ...offered.map(textOf),
    "// ---- How it is done ----",
    ...helpers.map(textOf),
  ];
  const body = renamed(blocks.join("\n\n"), shared, own, (name) => `${name}Unchecked`);
  return `// collide.js ${ABOUT}
//
// Load it before your sketch, with <script src="collide.js"></script>.
// It adds one name, collide, so it cannot clash with p5's.
//
//   const ball = collide.Circle(60, 40.5, 10);
//   const way = collide.push(ball, { x: 50, y: 45, w: 80, h: 20 });
//   if (way) {
//     ball.x += way.x;
//     ball.y += way.y;
//   }
//
// y grows downward. All numbers may have fractions.

globalThis.collide = (() => {
  "use strict";

${body.replace(/^(?=.)/gm, "  ")}

  return {
${names.map((name) => `    ${name},`).join("\n")}
  };
})();

if (typeof module === "object") module.exports = globalThis.collide;
`;
}
