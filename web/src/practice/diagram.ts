/** A question's shapes on squared paper. B is dashed, so that it prints well in grey. */

import { makeSvg } from "../base/dom";
import { t } from "../base/messages";
import type { Plain, Question } from "./requests";

function marksOf(shape: Plain, ticks: number, size: number): SVGElement[] {
  const { x = 0, y = 0, w, h, r, x1, y1 = 0, x2 = 0, y2 = 0, dx, dy = 0, rows } = shape;
  const dot = (cx: number, cy: number) => makeSvg("circle", { cx, cy, r: size / 4, class: "dot" });
  if (rows) {
    const cell = (across: number, down: number) =>
      makeSvg("rect", { x: x + across, y: y + down, width: 1, height: 1 });
    return rows.flatMap((row, down) =>
      row.flatMap((solid, across) => (solid ? [cell(across, down)] : [])),
    );
  }
  if (x1 !== undefined) return [makeSvg("line", { x1, y1, x2, y2 }), dot(x1, y1), dot(x2, y2)];
  if (r !== undefined) return [makeSvg("circle", { cx: x, cy: y, r }), dot(x, y)];
  if (dx === undefined) return [makeSvg("rect", { x, y, width: w ?? 0, height: h ?? 0 })];
  const path = makeSvg("line", { x1: x, y1: y, x2: x + ticks * dx, y2: y + ticks * dy });
  return [
    path,
    ...Array.from({ length: ticks + 1 }, (_, tick) => dot(x + tick * dx, y + tick * dy)),
  ];
}

/** With no shapes, it is paper to sketch on. A bullet is drawn for `ticks` ticks. */
export function diagram({ width, height }: Question, shapes: Plain[], ticks: number): SVGElement {
  const size = Math.max(width / 24, height / 14);
  const upTo = (last: number) => Array.from({ length: last + 1 }, (_, index) => index);
  const every = size > 0.95 ? 5 : size > 0.6 ? 2 : 1;
  const text = (x: number, y: number, words: string) =>
    makeSvg("text", { x, y, "font-size": size * (/\d/.test(words) ? 0.95 : 1.4) }, words);
  const grid = [
    ...upTo(width).map((x) => `M${x} 0V${height}`),
    ...upTo(height).map((y) => `M0 ${y}H${width}`),
  ];
  const drawn = shapes.map((shape, index) => {
    const [x, y] = [shape.x ?? shape.x1 ?? 0, shape.y ?? shape.y1 ?? 0];
    const letter = text(x + size * 0.7, y + size * (shape.w ? 0.9 : -0.7), "AB".charAt(index));
    return makeSvg("g", { "data-ink": "ab".charAt(index) }, ...marksOf(shape, ticks, size), letter);
  });
  return makeSvg(
    "svg",
    {
      viewBox: [-1.8 * size, -1.5 * size, width + 3 * size, height + 2.3 * size].join(" "),
      role: "img",
      "aria-label":
        shapes.length > 0 ? t("A and B on squared paper") : t("Squared paper to sketch on"),
    },
    makeSvg("path", { d: grid.join("") }),
    ...upTo(width)
      .filter((x) => x % every === 0)
      .map((x) => text(x, -0.7 * size, `${x}`)),
    ...upTo(height)
      .filter((y) => y % every === 0)
      .map((y) => text(-0.9 * size, y, `${y}`)),
    ...drawn,
  );
}
