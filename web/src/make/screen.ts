/** Shows one moment of a game on the stage: its marks, its words, and the hitboxes of its calls. */
import { byId, list, make, setText } from "../base/dom";
import type { Engine } from "../bridge/engine";
import type { GameText } from "../worker/protocol";
import { type Box, boxOf, pointsOf, radiusOf, tilesOf } from "./places";
import type { Call, Moment, Shape } from "./recording";

const [SCREEN, BOX, LINES, CIRCLE, POLYGON] = [0, 1, 2, 3, 4];
/** The dark theme's inks, which show on any game over a dark edge. */
const [A, B, CONTACT, EDGE, NIGHT, TILE] = [
  0x6db1ff, 0xffa15c, 0xdc9bff, 0x10131b, 0x1a1f2b, 0x4a546a,
];

const mark = (kind: number, colour: number, width: number, values: number[], alpha = 1) => [
  kind,
  colour,
  alpha,
  width,
  values.length,
  ...values,
];

function outline(shape: Shape, colour: number, width: number): number[] {
  const [points, r] = [pointsOf(shape), radiusOf(shape)];
  const ends = r > 0 || points.length === 2 ? [points.slice(0, 2), points.slice(2, 4)] : [];
  return [
    ...mark(LINES, colour, width, points.length > 4 ? [...points, ...points.slice(0, 2)] : points),
    ...ends.flatMap((end) => mark(CIRCLE, colour, width, [...end, r || width])),
  ];
}

function hitboxes({ shapes, others, ray, move }: Call, width: number): number[] {
  const line = (numbers: number[]): Shape => ({ kind: "line", numbers, grid: "" });
  const [left, top, right, bottom] = shapes[0] ? boxOf(shapes[0]) : [0, 0, 0, 0];
  const [[x, y], [dx = 0, dy = 0]] = [[(left + right) / 2, (top + bottom) / 2] as const, move];
  const inked: [Shape, number][] = [
    ...others.filter(({ kind }) => kind !== "level").map((one): [Shape, number] => [one, B]),
    ...shapes.map((one, i): [Shape, number] => [one, i ? B : A]),
    [line(ray.length > 0 ? ray : move.length > 0 ? [x, y, x + dx, y + dy] : []), CONTACT],
  ];
  return inked.flatMap(([shape, ink]) => [
    ...outline(shape, EDGE, width * 1.8),
    ...outline(shape, ink, width),
  ]);
}

/** A recording has no picture, so its levels stand in. */
function backdrop({ calls }: Moment, [left, top, right, bottom]: Box): number[] {
  const levels = calls.flatMap(({ others }) => others.filter(({ kind }) => kind === "level"));
  const tiles = [...new Map(levels.map((one) => [one.grid, one])).values()].flatMap((one) =>
    tilesOf(one, true),
  );
  return [
    ...mark(BOX, NIGHT, 0, [left, top, right - left, bottom - top]),
    ...tiles.flatMap((tile) => mark(tile.kind === "rect" ? BOX : POLYGON, TILE, 0, tile.numbers)),
  ];
}

export interface Showing {
  moment?: Moment;
  /** What a recording's picture shows. */
  area: Box;
  pictures: string;
  moving: boolean;
  outlined: Call[];
  /** The call that is pointed at, and the names of its shapes. */
  lit?: [Call, { a: string; b: string }];
}

export interface GameScreen {
  /** False if it is too much to draw. */
  show(showing: Showing): boolean;
  /** Where the pointer is, in the game's pixels. */
  place(event: PointerEvent): { x: number; y: number };
}

export function gameScreen({ paint }: Engine): GameScreen {
  const [surface, words] = [byId("game-screen"), byId("game-words")];
  let [scale, area]: [number, Box] = [1, [0, 0, 1, 1]];

  const showTexts = list<GameText>(words, () => {
    const node = make("span");
    let styled = "";
    return {
      node,
      show([text, x, y, size, colour, alpha, across, down]) {
        const style = `font-size:${size * scale}px;color:#${(colour >>> 0).toString(16).padStart(6, "0")};opacity:${alpha};text-align:${["left", "center", "right"][across * 2]};transform:translate(${(x - area[0]) * scale}px,${(y - area[1]) * scale}px) translate(${-across * 100}%,${-down * 100}%)`;
        if (style !== styled) node.style.cssText = styled = style;
        setText(node, text);
      },
    };
  });

  function names([{ shapes, others, ray }, { a, b }]: NonNullable<Showing["lit"]>): GameText[] {
    const second = shapes[1] ?? (ray.length === 0 && others.length === 1 ? others[0] : undefined);
    return [shapes[0], second].flatMap((shape, i): GameText[] => {
      if (!shape || shape.kind === "level") return [];
      const [left, top, right, bottom] = boxOf(shape);
      return [
        [
          i ? b : a,
          (left + right) / 2,
          i ? bottom + 3 : top - 3,
          14 / scale,
          i ? B : A,
          1,
          0.5,
          i ? 0 : 1,
        ],
      ];
    });
  }

  let laidOut = "";
  return {
    place({ clientX, clientY }) {
      const { left, top, width } = words.getBoundingClientRect();
      const size = width / (area[2] - area[0]);
      return { x: (clientX - left) / size, y: (clientY - top) / size };
    },
    show({ moment, pictures, moving, outlined, lit, ...showing }) {
      const picture = moment?.picture;
      area = picture ? [0, 0, ...picture.size] : showing.area;
      const [w, h] = [area[2] - area[0], area[3] - area[1]];
      const [wide, high] = [surface.clientWidth, surface.clientHeight];
      scale = Math.min(wide / w, high / h);
      const [left, top] = [(wide - w * scale) / 2, (high - h * scale) / 2];
      const layout = `left:${left}px;top:${top}px;width:${w * scale}px;height:${h * scale}px`;
      if (layout !== laidOut) words.style.cssText = laidOut = layout;
      const named = lit ? names(lit) : [];
      showTexts([...(picture?.texts ?? []), ...named]);
      [...words.children].forEach(
        (node, i, all) => void node.classList.toggle("name", i >= all.length - named.length),
      );
      const pieces = [
        mark(SCREEN, 0, 0, [area[0], area[1], w, h]),
        ...(picture?.marks ?? [backdrop(moment ?? { number: 0, calls: [], more: 0 }, area)]),
        ...outlined.map((call) => hitboxes(call, 1.2 / scale)),
        lit ? hitboxes(lit[0], 3 / scale) : [],
      ];
      const numbers = new Float64Array(pieces.reduce((sum, { length }) => sum + length, 0));
      let at = 0;
      for (const piece of pieces) {
        numbers.set(piece, at);
        at += piece.length;
      }
      return paint({
        numbers,
        pictures,
        scale,
        moving,
        left: left - area[0] * scale,
        top: top - area[1] * scale,
      });
    },
  };
}
