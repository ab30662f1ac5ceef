/** The functions that a student can write, as a path. Stored code depends on their names and arguments. */

import { t } from "../base/messages";
import type { Language } from "./runner";

export interface Task {
  title: string;
  /** In JavaScript. Python's has underscores. */
  name: string;
  parameters: string;
  /** What the starter returns, in JavaScript. */
  result: string;
  /** Its lines are short, to fit a phone. */
  comment: string;
  hints: string[];
}

const RECT = "x, y, w, h";
const verdict = { parameters: "a, b", result: "false" };

export const TASKS = new Map<string, Task>([
  [
    "rect",
    {
      ...verdict,
      title: t("Rects"),
      name: "rectsHit",
      comment: t("Do a and b share a pixel?\nA rect has {fields}.\ny grows downward.", {
        fields: RECT,
      }),
      hints: [
        t("It is easier to say when they miss. There are four ways."),
        t("A is wholly left of B if a.x + a.w <= b.x."),
        t("Write the other three ways like that one. They hit if none is true."),
      ],
    },
  ],
  [
    "circle",
    {
      ...verdict,
      title: t("Circles"),
      name: "circlesHit",
      comment: t("Do a and b meet?\nTouching counts.\nA circle has {fields}.", {
        fields: "x, y, r",
      }),
      hints: [
        t("How far apart are the centres when the circles just touch?"),
        t("The distance, squared, is dx * dx + dy * dy."),
        t("Compare that with the two radii added together, and then squared."),
      ],
    },
  ],
  [
    "nearest",
    {
      ...verdict,
      title: t("Circle and rect"),
      name: "circleHitsRect",
      parameters: "circle, rect",
      comment: t(
        "Does the circle hit the rect?\nTouching counts.\nThe circle has {circle}.\nThe rect has {rect}.",
        { circle: "x, y, r", rect: RECT },
      ),
      hints: [
        t("Find the point of the rect that is nearest to the circle’s centre."),
        t("Its x is circle.x, kept between rect.x and rect.x + rect.w. Its y is found likewise."),
        t("They hit if that point is no farther from the centre than the radius."),
      ],
    },
  ],
  [
    "side",
    {
      title: t("Which side?"),
      name: "sideHit",
      parameters: "a, b",
      result: '"top"',
      comment: t(
        "a and b overlap. Which side\nof b has a hit? It is the one\nwith the shortest way out:\n{sides}\nA rect has {fields}.",
        { sides: '"top", "left", "right", "bottom"', fields: RECT },
      ),
      hints: [
        t("Work out how far A must go to get out by each of the four sides."),
        t("Out by the top is a.y + a.h - b.y. Out by the bottom is b.y + b.h - a.y."),
        t("Return the side with the least of the four. In a tie, either will do."),
      ],
    },
  ],
  [
    "push",
    {
      title: t("Push out"),
      name: "pushOut",
      parameters: "a, b",
      result: "[0, 0]",
      comment: t(
        "a and b overlap. Return the\nshortest move of a that gets\nit out, as dx and dy.\nA rect has {fields}.",
        { fields: RECT },
      ),
      hints: [
        t(
          "Start from your four ways out. If you have passed the task before, you can call it here.",
        ),
        t("The move is along one axis, so either dx or dy is 0."),
        t("A move up or to the left is negative."),
      ],
    },
  ],
  [
    "bounce",
    {
      title: t("Reflect"),
      name: "reflect",
      parameters: "dx, dy, nx, ny",
      result: "[dx, dy]",
      comment: t(
        "A ball with speed (dx, dy)\ntouches a wall. The normal\n(nx, ny) points out of it,\nand is 1 long. Return the\nball’s new speed.",
      ),
      hints: [
        t("The part of the speed along the normal is dx * nx + dy * ny."),
        t("If that is not negative, the ball is already leaving. Leave its speed alone."),
        t("Otherwise take that part away twice: the new dx is dx - 2 * part * nx."),
      ],
    },
  ],
  [
    "slide",
    {
      title: t("Slide"),
      name: "slide",
      parameters: "dx, dy, nx, ny",
      result: "[dx, dy]",
      comment: t(
        "A player who wants to move\n(dx, dy) touches a wall. The\nnormal (nx, ny) points out\nof it, and is 1 long. Return\nthe move that slides along it.",
      ),
      hints: [
        t("The part of the speed along the normal is dx * nx + dy * ny."),
        t("If that is not negative, the player is walking away. Leave the move alone."),
        t("Otherwise take that part away once, where a bounce takes it away twice."),
      ],
    },
  ],
  [
    "balls",
    {
      title: t("Two balls"),
      name: "twoBalls",
      parameters: "a, b",
      result: "[a.dx, a.dy, b.dx, b.dy]",
      comment: t(
        "Two fully bouncy balls touch.\nReturn their new speeds: a’s\ndx and dy, and then b’s.\nEach has {fields}.",
        { fields: "x, y, dx, dy, mass" },
      ),
      hints: [
        t("The normal runs from A’s centre to B’s. Divide it by its length."),
        t(
          "The closing speed is (a.dx - b.dx) * nx + (a.dy - b.dy) * ny. If it is not above 0, nothing changes.",
        ),
        t(
          "The impulse is 2 * closing / (1 / a.mass + 1 / b.mass). Along the normal, A loses impulse / a.mass, and B gains impulse / b.mass.",
        ),
      ],
    },
  ],
  [
    "tiles",
    {
      title: t("Move on tiles"),
      name: "moveBox",
      parameters: "box, dx, dy, tiles",
      result: "[box.x + dx, box.y + dy]",
      comment: t(
        "Move the box dx along x, then\ndy along y, up to any tile.\nReturn its new x and y.\nThe box has {fields}.\n{size} is a tile’s side.\nAsk {solid}.",
        { fields: RECT, size: "tiles.size", solid: "tiles.solid(column, row)" },
      ),
      hints: [
        t("First write a helper that says if the box, at some x and y, covers a solid tile."),
        t("Its columns run from x to x + w - 1, each divided by the tile size and rounded down."),
        t(
          "Move one pixel at a time along x, until the next would be blocked. Then do the same along y.",
        ),
      ],
    },
  ],
  [
    "pixel",
    {
      ...verdict,
      title: t("Sprites"),
      name: "spritesHit",
      comment: t(
        "Do a and b share a pixel?\nEach has {fields}\nwith (x, y) its top left.\n{pixel} is 1 for\nsolid, and 0 for empty.",
        { fields: "x, y, w, h, rows", pixel: "rows[row][column]" },
      ),
      hints: [
        t("Go through A’s rows and columns, and pass over its empty pixels."),
        t("A’s column c is B’s column c + a.x - b.x. Rows go likewise."),
        t("Check that the place is inside B before you read it."),
      ],
    },
  ],
  [
    "line",
    {
      ...verdict,
      title: t("Segments"),
      name: "segmentsHit",
      comment: t(
        "Do a and b meet?\nTouching counts.\nEach has {fields},\nand may be a single point.",
        { fields: "x1, y1, x2, y2" },
      ),
      hints: [
        t("A cross product tells which side of a line a point is on. It is 0 on the line."),
        t("They miss if both ends of either are strictly on one side of the other."),
        t("That leaves segments on one line. They meet if their boxes do, on x and on y."),
      ],
    },
  ],
  [
    "sight",
    {
      title: t("Can it see?"),
      name: "canSee",
      parameters: "ray, wall",
      result: "false",
      comment: t(
        "Does the ray get past the wall\nwithout touching it?\nThe ray has {ray}.\nThe wall has {wall}.",
        { ray: "x1, y1, x2, y2", wall: RECT },
      ),
      hints: [
        t("It can see if both of its ends are left of the wall. Likewise right, above and below."),
        t("A cross product tells which side of a line a point is on. It is 0 on the line."),
        t("Otherwise it can see only if all four corners of the wall are strictly on one side."),
      ],
    },
  ],
]);

export const nameIn = (language: Language, { name }: Task) =>
  language === "js" ? name : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** With a body, such as an outline, in place of the usual one. */
export function starterIn(language: Language, task: Task, body?: string): string {
  const head = `${nameIn(language, task)}(${task.parameters})`;
  const comment = task.comment.replace(/^/gm, language === "js" ? "// " : "# ");
  const indented = (lines: string, indent: string) => lines.replace(/^(?=.)/gm, indent);
  if (language === "js")
    return `${comment}\nfunction ${head} {\n${indented(body ?? `return ${task.result};`, "  ")}\n}\n`;
  const result = task.result.replace("false", "False").replace(/[[\]]/g, "");
  return `${comment}\ndef ${head}:\n${indented(body ?? `return ${result}`, "    ")}\n`;
}
