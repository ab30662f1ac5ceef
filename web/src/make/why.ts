/** Turns a recorded call into a scene that explains it. The core says whether that scene gives the game's answer. */
import { sentences, t } from "../base/messages";
import type { Frame, Refusal } from "../bridge/frame";
import { type Box, boxOf, grown, joined, nearestTo } from "./places";
import type { Call, Shape } from "./recording";

/** How the game's numbers become a scene's whole ones. */
class Lens {
  rounded = false;
  constructor(
    readonly scale: number,
    readonly origin: [x: number, y: number],
  ) {}

  whole(length: number): number {
    const exact = length * this.scale;
    this.rounded ||= Math.abs(exact - Math.round(exact)) > 1e-6;
    return Math.round(exact) + 0;
  }

  points(numbers: number[]): number[] {
    return numbers.map((value, i) => this.whole(value - (this.origin[i % 2] ?? 0)));
  }

  /** As scene text, without its kind. */
  values({ kind, numbers, grid }: Shape): string {
    const [x = 0, y = 0, w = 0, h = 0] = numbers;
    if (kind === "pixel") return `${this.points([x, y])},${grid}`;
    if (kind === "rect") {
      const [left = 0, top = 0, right = 0, bottom = 0] = this.points([x, y, x + w, y + h]);
      return `${left},${top},${right - left},${bottom - top}`;
    }
    const even = numbers.length & ~1;
    return [
      ...this.points(numbers.slice(0, even)),
      ...numbers.slice(even).map((r) => this.whole(r)),
    ].join();
  }

  named(shape: Shape): string {
    return `${shape.kind},${this.values(shape)}`;
  }

  obstacles(shapes: Shape[]): string {
    const key = (i: number) => String.fromCharCode("b".charCodeAt(0) + i);
    return shapes
      .slice(0, 25)
      .map((shape, i) => `&${key(i)}=${this.named(shape)}`)
      .join("");
  }

  /** As much of it as a scene can hold, from the origin on. */
  map(level: Shape | undefined): string {
    if (!level) return "&map=0";
    const [size = 1] = level.numbers;
    const [column = 0, row = 0] = this.origin.map((at) => Math.round(at / size));
    const most = Math.min(256, Math.floor(16384 / (size * this.scale)));
    const cut = <T extends string | string[]>(all: T, from: number) =>
      all.slice(Math.max(0, from), Math.max(0, from + most)) as T;
    const rows = cut(level.grid.split("."), row).map((digits) => cut(digits, column));
    const wide = Math.max(1, ...rows.map(({ length }) => length));
    return `&map=${rows.map((digits) => digits.padEnd(wide, "0")).join(".") || 0}&tile=${this.whole(size)}`;
  }

  /** A speed that the game moved by in whole pixels, keeping the rest. */
  pace([dx = 0, dy = 0, restX = 0, restY = 0, gravity = 0]: number[], fall: number): string {
    const fine = (value: number) => Number(value.toFixed(3));
    if (this.scale === 1)
      return `&a.speed=${fine(dx)},${fine(dy)}&a.rest=${fine(restX)},${fine(restY)}&gravity=${fine(gravity)}`;
    const moved = [dx + restX, dy + restY + gravity * fall].map(
      (by) => Math.trunc(by) * this.scale + 0,
    );
    return `&a.speed=${moved}&gravity=0`;
  }
}

interface Attempt {
  scene(lens: Lens): string;
  /** What must be in view. */
  about: Box;
  /** Besides the verdict. */
  agrees?(frame: Frame): boolean;
}

const isLevel = ({ kind }: Shape) => kind === "level";

function overlapScene(name: string, a: Shape, b: Shape, lens: Lens): string {
  const pushes = name === "push" || name === "side_hit";
  const both = (...kinds: string[]) => kinds.includes(a.kind) && kinds.includes(b.kind);
  if (lens.scale > 1 && [a.kind, b.kind].includes("pixel")) return "";
  const plain = ["rect", "circle", "line", "pixel"].find((kind) => both(kind));
  if (plain && !pushes) return `${plain}?a=${lens.values(a)}&b=${lens.values(b)}`;
  return `${both("outline", "rect") && !both("rect") ? "polygon" : "mixed"}?a=${lens.named(a)}&b=${lens.named(b)}`;
}

function samePush({ name, answer: [first = 0, second = 0] }: Call, { push }: Frame): boolean {
  if (!push || (name !== "push" && name !== "side_hit")) return true;
  const [x = 0, y = 0] =
    name === "push"
      ? [first, second]
      : ([
          [0, -1],
          [-1, 0],
          [1, 0],
          [0, 1],
        ][first] ?? []);
  const least = name === "push" ? 0.9 : 0.7;
  return push.nx * x + push.ny * y >= least * Math.hypot(x, y);
}

/** A hit is explained by one thing that is hit, and a miss by the nearest. */
function overlaps(call: Call, a: Shape): Attempt[] {
  const near = nearestTo(boxOf(a), call.others).filter(
    ({ gap }, i) => i === 0 || (call.hit && gap < 1e-6),
  );
  return near.slice(0, 30).map(({ shape }) => ({
    scene: (lens) => overlapScene(call.name, a, shape, lens),
    about: joined([a, shape].map(boxOf)),
    agrees: (frame) => !call.hit || samePush(call, frame),
  }));
}

function ray({ ray: ends, others, answer: [at] }: Call): Attempt[] {
  const [line, level] = [{ kind: "line", numbers: ends, grid: "" }, others.find(isLevel)];
  const shapes = others.filter((one) => !isLevel(one));
  const along = ({ contact }: Frame) => {
    const [top = 0, bottom = 1] = String(contact && "t" in contact ? contact.t : 0)
      .split("/")
      .map(Number);
    return top / bottom;
  };
  return [
    {
      scene: (lens) => `ray?a=${lens.points(ends)}${lens.obstacles(shapes)}${lens.map(level)}`,
      about: boxOf(line),
      agrees: (frame) => at === undefined || Math.abs(along(frame) - at) < 0.02,
    },
  ];
}

function flight({ name, move, others, answer, hit }: Call, given: Shape): Attempt[] {
  const [dx = 0, dy = 0, , , , bounciness = 1] = move;
  const a =
    given.kind === "point" ? { ...given, kind: "circle", numbers: [...given.numbers, 0] } : given;
  const path = grown(boxOf(a), Math.abs(dx), Math.abs(dy));
  const near = nearestTo(path, others)
    .filter(({ gap }, i) => i === 0 || gap < 12)
    .map(({ shape }) => shape);
  const pace = (lens: Lens) =>
    name === "bounce"
      ? `${lens.pace(move, 0.5)}&bounciness=${Number(bounciness.toFixed(3))}`
      : `&a.speed=${lens.whole(dx)},${lens.whole(dy)}&bounciness=${name === "sweep" ? 1 : 0}`;
  const sameWay = ({ after }: Frame) =>
    [after?.dx ?? 0, after?.dy ?? 0].every((speed, i) => speed * (answer[i] ?? 0) >= 0);
  return near.length === 0
    ? []
    : [
        {
          scene: (lens) => `bounce?a=${lens.named(a)}${pace(lens)}${lens.obstacles(near)}&frames=1`,
          about: hit ? path : joined([path, ...near.slice(0, 1).map(boxOf)]),
          agrees: (frame) => name !== "bounce" || sameWay(frame),
        },
      ];
}

function onTiles({ move, others, answer }: Call, a: Shape): Attempt[] {
  const [wall] = nearestTo(
    boxOf(a),
    others.filter(({ kind }) => kind === "rect"),
  );
  const lift = (lens: Lens) =>
    wall && wall.gap < 64 ? `&lift=${lens.values(wall.shape)}&lift.speed=0,0` : "";
  return [
    {
      scene: (lens) =>
        `tiles?a=${lens.values(a)}${lens.pace(move, 1)}${lens.map(others.find(isLevel))}${lift(lens)}&frames=1`,
      about: grown(boxOf(a), 24),
      agrees: ({ blocked, grounded }) =>
        [blocked?.left, blocked?.right, blocked?.up, blocked?.down, grounded].map(Number).join() ===
        answer.join(),
    },
  ];
}

function balls({ shapes, move }: Call): Attempt[] {
  const fine = (value: number) => Number(value.toFixed(3));
  function ball(lens: Lens, shape: Shape, i: number): string {
    const [dx = 0, dy = 0, restX = 0, restY = 0, mass = 1] = move.slice(6 * i);
    const [[x = 0, y = 0, r = 0], key] = [shape.numbers, "ab"[i]];
    const circle = lens.named({ ...shape, numbers: [x + restX, y + restY, r] });
    return `${key}=${circle}&${key}.speed=${fine(dx * lens.scale)},${fine(dy * lens.scale)}&${key}.mass=${fine(mass)}&`;
  }
  const bounciness = fine(Math.min(move[5] ?? 1, move[11] ?? 1));
  return [
    {
      scene: (lens) =>
        `pool?${shapes
          .slice(0, 2)
          .map((shape, i) => ball(lens, shape, i))
          .join("")}bounciness=${bounciness}&frames=1`,
      about: joined(shapes.map(boxOf)),
    },
  ];
}

function attemptsAt(call: Call, a: Shape): Attempt[] {
  if (call.ray.length === 4) return ray(call);
  if (call.name === "move_on_tiles") return onTiles(call, a);
  if (call.name === "bounce_balls") return balls(call);
  return call.move.length > 0 ? flight(call, a) : overlaps(call, a);
}

/** The game's own numbers come first. Then it looks from nearby, and ever closer. */
function lensesFor({ about }: Attempt, { others }: Call): Lens[] {
  const [size] = others.find(isLevel)?.numbers ?? [];
  const corner = (at: number) =>
    size ? Math.max(0, Math.floor(at / size) - 1) * size : Math.floor(at);
  const nearby = (scale: number) => new Lens(scale, [corner(about[0]), corner(about[1])]);
  return [new Lens(1, [0, 0]), nearby(1), nearby(10), nearby(100)];
}

function noteOn({ scale, origin: [x, y], rounded }: Lens): string {
  return sentences(
    scale > 1 &&
      t("Rounding would change the answer, so this is {scale} times as large as in your game.", {
        scale,
      }),
    scale === 1 && rounded && t("The numbers are rounded to whole pixels."),
    (x !== 0 || y !== 0) &&
      t("(0, 0) here is ({x}, {y}) in your game.", {
        x: Number(x.toFixed(2)),
        y: Number(y.toFixed(2)),
      }),
  );
}

const SLIDING = t(
  "Here your shape is called the ball. A slide is a bounce with a bounciness of 0.",
);

/** Mixed goes on to work out the push, which a plain test never asked for. */
function decidingStep({ name }: Call, { scene, steps }: Frame): string {
  if (!scene.startsWith("mixed") || name === "push" || name === "side_hit") return "";
  const first = steps.findIndex(({ id }) => /^(push|way)\./.test(id));
  return first > 0 ? `&step=${steps[first - 1]?.stop}` : "";
}

/** With no scene, the note says why not. */
export interface Explanation {
  scene?: string;
  view?: [x: number, y: number, w: number, h: number];
  note: string;
}

export function explain(call: Call, evaluate: (scene: string) => Frame | Refusal): Explanation {
  const [a] = call.shapes;
  if (/^(move_lift|drop_through)$/.test(call.name))
    return { note: t("No mode explains this call.") };
  const attempts = a ? attemptsAt(call, a) : [];
  if (attempts.length === 0) return { note: t("There was nothing for it to hit.") };
  let anyShown = false;
  for (const level of [0, 1, 2, 3]) {
    for (const attempt of attempts) {
      const lens = lensesFor(attempt, call)[level] as Lens;
      const scene = attempt.scene(lens);
      const frame = scene ? evaluate(scene) : undefined;
      if (!frame || "error" in frame) continue;
      anyShown = true;
      if (frame.hit !== call.hit || attempt.agrees?.(frame) === false) continue;
      const [note, { about }] = [noteOn(lens), attempt];
      const margin = 12 + Math.max(about[2] - about[0], about[3] - about[1]) / 3;
      const [left = 0, top = 0, right = 0, bottom = 0] = lens.points(grown(about, margin));
      return {
        scene: scene + decidingStep(call, frame),
        note: sentences(call.name === "move_and_slide" && SLIDING, note),
        view: [left, top, right - left, bottom - top],
      };
    }
  }
  return {
    note: anyShown
      ? t(
          "They only just touch, or only just miss. In whole pixels the answer would differ, so this one cannot be shown.",
        )
      : t(
          "No mode can show these shapes. They may be too large, or of a kind that it does not take.",
        ),
  };
}
