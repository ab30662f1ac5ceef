/** p5's drawing, as marks. tests/browser/real-tools.spec.mjs holds it to the real p5. */
import { colourNamed, type Levels, rgbOf } from "./colours";
import { type GameFrame, type GameText, LARGEST_SCREEN, MOST_MARKS, MOST_TEXTS } from "./protocol";

const [BOX, LINES, CIRCLE, POLYGON, PICTURE] = [1, 2, 3, 4, 5];

type Matrix = [number, number, number, number, number, number];
type Colour = { levels: Levels };
type ColourLike = (number | string | number[] | Colour)[];

export interface Image {
  width: number;
  height: number;
  pixels: ArrayLike<number>;
  /** Among the game's pictures. */
  index: number;
}

/** What p5 has, and the page does not. The page puts it into words. */
export const lacking = (what: string) => new Error(`lacks: ${what}`);

function levelsOf([first, ...rest]: ColourLike): Levels {
  if (Array.isArray(first)) return levelsOf(first);
  const numbers = [first, ...rest].map((one) => Math.max(0, Math.min(255, Number(one) || 0)));
  const [a = 0, b, c, d = 255] = numbers;
  if (typeof first === "number") return c === undefined ? [a, a, a, b ?? 255] : [a, b ?? 0, c, d];
  const given = typeof first === "string" ? colourNamed(first) : first?.levels;
  if (!given) throw new Error(`colour: ${first}`);
  return [given[0], given[1], given[2], b ?? given[3]];
}

const UNMOVED: Matrix = [1, 0, 0, 1, 0, 0];
const SHARES: Record<string, number> = { left: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

export function sketchDrawing() {
  let frame = { marks: [] as number[], texts: [] as GameText[], fresh: false };
  let [size, count]: [GameFrame["size"], number] = [[100, 100], 0];
  let pen = {
    fill: [255, 255, 255, 255] as Levels | undefined,
    stroke: [0, 0, 0, 255] as Levels | undefined,
    /** Until fill() is called, words are black. */
    filled: false,
    weight: 1,
    matrix: UNMOVED,
    rectMode: "corner",
    ellipseMode: "center",
    imageMode: "corner",
    textSize: 12,
    align: ["left", "alphabetic"],
  };
  const saved: (typeof pen)[] = [];
  let path: number[] = [];

  const zoom = () =>
    Math.sqrt(Math.abs(pen.matrix[0] * pen.matrix[3] - pen.matrix[1] * pen.matrix[2]));
  const upright = () => pen.matrix[1] === 0 && pen.matrix[2] === 0;

  function placed(points: number[]): number[] {
    const [a, b, c, d, e, f] = pen.matrix;
    return points.map((value, i) =>
      i % 2 ? b * (points[i - 1] ?? 0) + d * value + f : a * value + c * (points[i + 1] ?? 0) + e,
    );
  }

  function mark(kind: number, colour: Levels | undefined, width: number, values: number[]): void {
    if (!colour || values.some((value) => !Number.isFinite(value))) return;
    count += 1 + (values.length >> 6);
    if (count > MOST_MARKS) throw new Error("limit: marks");
    frame.marks.push(kind, rgbOf(colour), colour[3] / 255, width, values.length, ...values);
  }

  function outline(points: number[], closed = true): void {
    const all = closed ? [...points, ...points.slice(0, 2)] : points;
    if (pen.weight > 0) mark(LINES, pen.stroke, pen.weight * zoom(), placed(all));
  }

  function shape(points: number[], closed = true): void {
    mark(POLYGON, pen.fill, 0, placed(points));
    outline(points, closed);
  }

  function boxIn(
    mode: string,
    x: number,
    y: number,
    w: number,
    h: number,
  ): [number, number, number, number] {
    if (mode === "corners") return [x, y, w - x, h - y];
    if (mode === "radius") return [x - w, y - h, 2 * w, 2 * h];
    return mode === "center" ? [x - w / 2, y - h / 2, w, h] : [x, y, w, h];
  }

  function curve(x: number, y: number, rx: number, ry: number, from: number, to: number): number[] {
    const steps = Math.max(2, Math.ceil(Math.abs(to - from) * Math.min(8, 2 + Math.abs(rx) / 8)));
    return Array.from({ length: steps + 1 }, (_, i) => from + ((to - from) * i) / steps).flatMap(
      (angle) => [x + rx * Math.cos(angle), y + ry * Math.sin(angle)],
    );
  }

  function rect(left: number, top: number, wide: number, high = wide, round = 0): void {
    const [x, y, w, h] = boxIn(pen.rectMode, left, top, wide, high);
    const r = Math.min(round, w / 2, h / 2);
    const corners = [x + w - r, y + h - r, x + r, y + h - r, x + r, y + r, x + w - r, y + r];
    const turn = (i: number) => (i * Math.PI) / 2;
    if (r > 0) {
      shape(
        [0, 1, 2, 3].flatMap((i) =>
          curve(corners[2 * i] ?? 0, corners[2 * i + 1] ?? 0, r, r, turn(i), turn(i + 1)),
        ),
      );
    } else if (upright()) {
      mark(BOX, pen.fill, 0, [...placed([x, y]), w * pen.matrix[0], h * pen.matrix[3]]);
      if (pen.stroke) outline([x, y, x + w, y, x + w, y + h, x, y + h]);
    } else {
      shape([x, y, x + w, y, x + w, y + h, x, y + h]);
    }
  }

  function ellipse(left: number, top: number, wide: number, high = wide): void {
    const [x, y, w, h] = boxIn(pen.ellipseMode, left, top, wide, high);
    const [a, b, c, d] = pen.matrix;
    if (w !== h || Math.abs(Math.hypot(a, b) - Math.hypot(c, d)) > 1e-9) {
      shape(curve(x + w / 2, y + h / 2, w / 2, h / 2, 0, 2 * Math.PI));
      return;
    }
    const circle = [...placed([x + w / 2, y + h / 2]), (Math.abs(w) / 2) * zoom()];
    mark(CIRCLE, pen.fill, 0, circle);
    if (pen.weight > 0) mark(CIRCLE, pen.stroke, pen.weight * zoom(), circle);
  }

  function arc(
    left: number,
    top: number,
    wide: number,
    high: number,
    from: number,
    to: number,
    mode?: string,
  ): void {
    const [x, y, w, h] = boxIn(pen.ellipseMode, left, top, wide, high);
    const span =
      (((to - from) % (2 * Math.PI)) + 2 * Math.PI) % (2 * Math.PI) ||
      (to === from ? 0 : 2 * Math.PI);
    const rim = curve(x + w / 2, y + h / 2, w / 2, h / 2, from, from + span);
    const pie = [...rim, x + w / 2, y + h / 2];
    mark(POLYGON, pen.fill, 0, placed(mode === "open" || mode === "chord" ? rim : pie));
    outline(mode === "pie" ? pie : rim, mode === "pie" || mode === "chord");
  }

  function transform(a: number, b: number, c: number, d: number, x: number, y: number): void {
    const [p, q, r, s] = pen.matrix;
    const [e = 0, f = 0] = placed([x, y]);
    pen.matrix = [p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, e, f];
  }

  function text(words: unknown, left: number, top: number, boxed?: number): void {
    if (boxed !== undefined) throw lacking("text(words, x, y, w, h)");
    const colour: Levels | undefined = pen.filled ? pen.fill : [0, 0, 0, 255];
    const [[x = 0, y = 0], high] = [placed([left, top]), pen.textSize * zoom()];
    const [across = 0, down] = pen.align.map((side) => SHARES[side]);
    if (!colour) return;
    if (frame.texts.length >= MOST_TEXTS) throw new Error("limit: texts");
    frame.texts.push([
      String(words),
      x,
      down === undefined ? y - high : y,
      high,
      rgbOf(colour),
      colour[3] / 255,
      across,
      down ?? 0,
    ]);
  }

  function image(
    picture: Image,
    left: number,
    top: number,
    wide = picture?.width,
    high = picture?.height,
    part?: number,
  ): void {
    if (picture?.index === undefined) throw new Error("unloaded");
    if (part !== undefined) throw lacking("image(picture, x, y, w, h, sx, sy)");
    const [x, y, w, h] = boxIn(pen.imageMode, left, top, wide, high);
    const [a, b, c, d] = pen.matrix;
    mark(PICTURE, [0, 0, 0, 255], 0, [
      picture.index,
      ...placed([x, y]),
      a * w,
      b * w,
      c * h,
      d * h,
    ]);
  }

  function background(...colour: ColourLike): void {
    const levels = levelsOf(colour);
    if (levels[3] === 255) [frame, count] = [{ marks: [], texts: [], fresh: true }, 0];
    mark(BOX, levels, 0, [0, 0, ...size]);
  }

  /** As much of a canvas's context as collide.draw uses. */
  const drawingContext = {
    strokeStyle: "black",
    lineWidth: 1,
    paths: [] as number[][],
    save() {},
    restore() {},
    beginPath: () => void drawingContext.paths.splice(0, Number.POSITIVE_INFINITY, []),
    moveTo: (x: number, y: number) => void drawingContext.paths.unshift([x, y]),
    lineTo: (x: number, y: number) => void drawingContext.paths[0]?.push(x, y),
    closePath: () => void drawingContext.paths[0]?.push(...drawingContext.paths[0].slice(0, 2)),
    arc: (x: number, y: number, r: number, from: number, to: number) =>
      void drawingContext.paths[0]?.push(...curve(x, y, r, r, from, to)),
    stroke() {
      for (const one of this.paths)
        mark(LINES, levelsOf([this.strokeStyle]), this.lineWidth * zoom(), placed(one));
    },
  };

  const set = (changes: Partial<typeof pen>) => void Object.assign(pen, changes);
  const names = {
    ...{ rect, ellipse, arc, text, image, background, drawingContext },
    createCanvas(w = 100, h = 100, kind?: string) {
      if (kind === "webgl") throw lacking("WEBGL");
      if (!(w >= 1 && h >= 1 && Math.max(w, h) <= LARGEST_SCREEN)) throw new Error("limit: screen");
      size = [Math.floor(w), Math.floor(h)];
      Object.assign(globalThis, { width: size[0], height: size[1] });
    },
    color: (...colour: ColourLike): Colour => ({ levels: levelsOf(colour) }),
    fill: (...colour: ColourLike) => set({ fill: levelsOf(colour), filled: true }),
    noFill: () => set({ fill: undefined, filled: true }),
    stroke: (...colour: ColourLike) => set({ stroke: levelsOf(colour) }),
    noStroke: () => set({ stroke: undefined }),
    strokeWeight: (weight: number) => set({ weight }),
    rectMode: (rectMode: string) => set({ rectMode }),
    ellipseMode: (ellipseMode: string) => set({ ellipseMode }),
    imageMode: (imageMode: string) => set({ imageMode }),
    textSize: (textSize: number) => set({ textSize }),
    textAlign: (across: string, down = pen.align[1] ?? "") => set({ align: [across, down] }),
    noSmooth() {},
    square: (x: number, y: number, side: number, round?: number) => rect(x, y, side, side, round),
    circle: (x: number, y: number, across: number) => ellipse(x, y, across),
    line: (...ends: number[]) => outline(ends.slice(0, 4), false),
    point: (x: number, y: number) =>
      mark(CIRCLE, pen.stroke, 0, [...placed([x, y]), (pen.weight * zoom()) / 2]),
    triangle: (...corners: number[]) => shape(corners.slice(0, 6)),
    quad: (...corners: number[]) => shape(corners.slice(0, 8)),
    beginShape(kind?: unknown) {
      if (kind !== undefined) throw lacking("beginShape(kind)");
      path = [];
    },
    vertex: (x: number, y: number) => void path.push(x, y),
    endShape: (mode?: string) => shape(path, mode === "close"),
    push: () => void saved.push({ ...pen }),
    pop() {
      pen = saved.pop() ?? pen;
    },
    translate: (x: number | { x: number; y: number }, y = 0) =>
      typeof x === "number" ? transform(1, 0, 0, 1, x, y) : transform(1, 0, 0, 1, x.x, x.y),
    rotate: (by: number) =>
      transform(Math.cos(by), Math.sin(by), -Math.sin(by), Math.cos(by), 0, 0),
    scale: (x: number, y = x) => transform(x, 0, 0, y, 0, 0),
    resetMatrix: () => set({ matrix: UNMOVED }),
    ...{ CORNER: "corner", CORNERS: "corners", CENTER: "center", RADIUS: "radius", CLOSE: "close" },
    ...{ LEFT: "left", RIGHT: "right", TOP: "top", BOTTOM: "bottom", BASELINE: "alphabetic" },
    ...{ OPEN: "open", CHORD: "chord", PIE: "pie" },
  };

  /** All that has been drawn since the last call. */
  function take() {
    const taken = { ...frame, size };
    [frame, count] = [{ marks: [], texts: [], fresh: false }, 0];
    saved.length = 0;
    return taken;
  }
  return { names, take };
}
