/**
 * Words over the canvas. Each goes to the first free side of its spot, or is left out. C marks
 * contacts and arrows as spaces, which no words cover.
 */
import { byId, list, make, setAttribute, setText } from "../base/dom";
import type { Label, Side, Ui } from "../bridge/frame";

interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

type Direction = [x: number, y: number];

const DIRECTIONS: Record<Side, Direction> = {
  centre: [0, 0],
  above: [0, -1],
  below: [0, 1],
  right: [1, 0],
  left: [-1, 0],
  aboveRight: [1, -1],
  belowLeft: [-1, 1],
};
const ALL_ROUND: Direction[] = [...Object.values(DIRECTIONS).slice(1), [-1, -1], [1, 1]];
const SPACE_SIDE = 18;
const RANKS: Record<Label["style"], number> = {
  banner: -1,
  caption: 0,
  ruler: 1,
  space: 2,
  name: 3,
  note: 4,
  cells: 5,
};

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

function square({ x, y }: { x: number; y: number }, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, w: side, h: side };
}

/** The best first. */
function* places(label: Label, w: number, h: number, stage: Box, spaces: Box[]): Generator<Box> {
  const fixed = label.style === "ruler" || label.style === "banner";
  for (const gap of [label.style === "name" || label.style === "note" ? 4 : 3, 14, 26, 40, 60]) {
    for (const [dx, dy] of [DIRECTIONS[label.side], ...ALL_ROUND]) {
      const x = label.x - w / 2 + dx * (w / 2 + gap);
      const y = label.y - h / 2 + dy * (h / 2 + gap);
      const box = {
        x: Math.round(Math.max(0, Math.min(stage.w - w, x))),
        y: Math.round(Math.max(0, Math.min(stage.h - h, y))),
        w,
        h,
      };
      if (!fixed && spaces.some((space) => overlap(box, space))) continue;
      yield box;
      // A caption makes way for a space, but not for other words.
      if (fixed || label.style === "caption") return;
    }
  }
}

function firstFree(boxes: Iterable<Box>, taken: Box[]): Box | undefined {
  for (const box of boxes) if (!taken.some((other) => overlap(box, other))) return box;
  return undefined;
}

export function labels(): (ui: Ui) => void {
  const layer = byId("labels");
  const showWords = list<Label>(layer, () => {
    const node = make("span");
    return {
      node,
      show({ words, ink, style, pitch }) {
        setText(node, words);
        setAttribute(node, "data-ink", ink);
        setAttribute(node, "data-style", style);
        if (pitch) node.style.setProperty("--pitch", `${pitch}px`);
      },
    };
  });

  return (ui) => {
    const spaces = ui.labels
      .filter(({ style }) => style === "space")
      .map((space) => square(space, space.pitch ?? SPACE_SIDE));
    const ranked = ui.labels
      .filter(({ style }) => style !== "space")
      .sort((a, b) => RANKS[a.style] - RANKS[b.style]);
    showWords(ranked);
    // All sizes are read before any position is written, so the browser lays out only once.
    const nodes = [...layer.children] as HTMLElement[];
    const sizes = nodes.map((node) => [node.offsetWidth + 1, node.offsetHeight] as const);
    const stage = { x: 0, y: 0, w: layer.offsetWidth, h: layer.offsetHeight };
    const tools = byId("tools");
    const invited = !byId("invitation").hidden && ui.handles.find(({ name }) => name === "a");
    const taken: Box[] = [
      ...(invited ? [{ x: invited.x - 72, y: invited.y + 18, w: 80, h: 22 }] : []),
      { x: tools.offsetLeft, y: tools.offsetTop, w: tools.offsetWidth, h: tools.offsetHeight },
      ...ui.handles.filter(({ body, away }) => !body && !away).map((handle) => square(handle, 14)),
    ];
    ranked.forEach((label, index) => {
      const [w, h] = sizes[index] ?? [0, 0];
      const place =
        label.style === "cells"
          ? { x: label.x, y: label.y, w: 0, h: 0 }
          : firstFree(places(label, w, h, stage, spaces), taken);
      const { style } = nodes[index] as HTMLElement;
      style.visibility = place ? "" : "hidden";
      if (!place) return;
      taken.push(place);
      style.transform = `translate(${place.x}px, ${place.y}px)`;
    });
  };
}
