/** collide.py and collide.js: the public names of web/library/, and all that they use. */

import { functionOf } from "./listings";
import { type Definition, definitionsIn, type Ending } from "./outline";
import { VERSION } from "./version";

const ABOUT = `${VERSION}: 2D collision for games. From Collision Playground, MIT licence.`;
const PYTHON_CLASSES = "Point Circle Segment Capsule Polygon Ball Body".split(" ");

/** public_hit and publicHit are offered as hit, and PublicRect as Rect. */
function offeredName(name: string): string | undefined {
  const [, start, rest = ""] = /^(public_?|Public)(.*)/.exec(name) ?? [];
  return start === "public" ? rest.replace(/^./, (first) => first.toLowerCase()) : start && rest;
}

function neededIn(ending: Ending): Definition[] {
  const all = ["web/listings", "web/library"].flatMap((folder) => definitionsIn(folder, ending));
  const twice = all.find((one, index) => all.findIndex(({ name }) => name === one.name) < index);
  if (twice) throw new Error(`web/library: ${twice.name} is defined twice`);
  const needed = new Set(all.filter(({ name }) => offeredName(name)));
  for (const { uses } of needed)
    for (const one of all) if (uses.some(({ name }) => name === one.name)) needed.add(one);
  return all.filter((one) => needed.has(one));
}

function textOf(definition: Definition, renamed: (name: string) => string): string {
  const lines = [...definition.lines];
  for (const { name, line, column } of [...definition.uses].sort((a, b) => b.column - a.column)) {
    const text = lines[line - definition.first] ?? "";
    lines[line - definition.first] =
      text.slice(0, column) + renamed(name) + text.slice(column + name.length);
  }
  const text = functionOf({ ...definition, lines }, []).lines.join("\n");
  // Python 3.8 cannot join types with a bar.
  return definition.isUnion ? `${text.replace("= ", "= Union[").replace(/ \|/g, ",")}]` : text;
}

/** A helper that has an offered name gives it up, and is called `aside` of it. */
function library(ending: Ending, aside: (name: string) => string) {
  const all = neededIn(ending);
  const offered = all.flatMap(({ name }) => offeredName(name) ?? []);
  const renamed = (name: string) =>
    offeredName(name) ?? (offered.includes(name) ? aside(name) : name);
  // What a class or a constant uses as it is defined must come before it.
  const isEarly = (one: Definition) =>
    !one.isFunction || (ending === "py" && one.name.startsWith("rect_"));
  const texts = (some: Definition[]) => some.map((one) => textOf(one, renamed));
  const later = all.filter((one) => !isEarly(one));
  const heading = (words: string) => `${ending === "py" ? "#" : "//"} ---- ${words} ----`;
  const blocks = [
    ...texts(all.filter(isEarly)),
    heading("What you can call"),
    ...texts(later.filter(({ name }) => offeredName(name))),
    heading("How it is done"),
    ...texts(later.filter(({ name }) => !offeredName(name))),
  ];
  return { offered, blocks };
}

export function collidePy(): string {
  const { offered, blocks } = library("py", (name) => `_${name}`);
  const names = [...PYTHON_CLASSES, "Tile", ...offered].sort();
  return `"""collide.py ${ABOUT}

Put this file beside your game. It needs Python 3.8 or later, and nothing else.

    import collide

    ball = collide.Circle(60, 40.5, 10)
    for brick in collide.hits(ball, bricks):   # rects, sprites, Actors or a Level
        way = collide.push(ball, brick)
        if way:                                # None for a polygon with a dent
            ball.x += way.x
            ball.y += way.y

y grows downward. All numbers may have fractions.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Union

__all__ = [
${names.map((name) => `    "${name}",`).join("\n")}
]


${blocks.join("\n\n\n")}
`;
}

export function collideJs(): string {
  const { offered, blocks } = library("js", (name) => `${name}Unchecked`);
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

${blocks.join("\n\n").replace(/^(?=.)/gm, "  ")}

  return {
${offered.map((name) => `    ${name},`).join("\n")}
  };
})();

if (typeof module === "object") module.exports = globalThis.collide;
`;
}
