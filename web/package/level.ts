import { fine, LIMIT, whole } from "./checks";
import { allocate, core, FARTHEST, numbers, Owned } from "./core";
import type { Rect } from "./shapes";

/** A box in whole pixels, and its speed, which may have up to three decimals. Level.move sets the rest. */
export class Body {
  restX = 0;
  restY = 0;
  readonly blocked = { left: false, right: false, up: false, down: false };
  /** One pixel down would be blocked. */
  grounded = false;

  constructor(
    public box: Rect,
    public dx = 0,
    public dy = 0,
  ) {}
}

function tilesOf(rows: readonly string[], size: number, slopes: string): number {
  if (typeof slopes !== "string" || (slopes.length !== 0 && slopes.length !== 2))
    throw new RangeError('slopes must be two letters, such as "<>": rising, and then falling.');
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== "string"))
    throw new TypeError('rows must be an array of strings, such as ["..", "##"].');
  const ragged = rows.findIndex((row) => row.length !== rows[0]?.length);
  if (ragged >= 0) throw new RangeError(`rows[${ragged}] is not as long as the first row.`);
  whole(
    whole(size, "size", 1) * Math.max(rows.length, rows[0]?.length ?? 0),
    "The level's longer side",
    0,
  );
  const kinds = ["1#", "2=", ...slopes];
  const tiles = rows
    .join("")
    .split("")
    .map((letter) => 1 + kinds.findIndex((letters) => letters.includes(letter)));
  const pointer = allocate(tiles.length);
  new Uint8Array(core.memory.buffer).set(tiles, pointer);
  return pointer;
}

/**
 * A tile map. In its rows, # or 1 is solid, and = or 2 is solid only from above. `slopes` names two
 * more letters: one that rises to the right, and one that falls. free() it.
 */
export class Level extends Owned {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;

  constructor(rows: readonly string[], size: number, { slopes = "" } = {}) {
    super(tilesOf(rows, size, slopes));
    this.columns = rows[0]?.length ?? 0;
    this.rows = rows.length;
    this.size = size;
  }

  /** One frame: adds gravity to dy, and moves along x and then y, up to any tile. */
  move(body: Body, gravity = 0): void {
    if (!(body instanceof Body)) throw new TypeError("body must be a Body.");
    const { box, blocked } = body;
    numbers[0] = whole(box?.x, "box.x", -FARTHEST, FARTHEST);
    numbers[1] = whole(box.y, "box.y", -FARTHEST, FARTHEST);
    numbers[2] = whole(box.w, "box.w", 1, LIMIT);
    numbers[3] = whole(box.h, "box.h", 1, LIMIT);
    numbers[4] = fine(body.dx, "dx");
    numbers[5] = fine(body.dy, "dy");
    numbers[6] = fine(body.restX, "restX", 0.999);
    numbers[7] = fine(body.restY, "restY", 0.999);
    const sides = core.move_on_tiles(
      this.pointer,
      this.columns,
      this.rows,
      this.size,
      fine(gravity, "gravity"),
    );
    box.x = numbers[0];
    box.y = numbers[1];
    body.dx = numbers[4] / 1000;
    body.dy = numbers[5] / 1000;
    body.restX = numbers[6] / 1000;
    body.restY = numbers[7] / 1000;
    blocked.left = (sides & 1) !== 0;
    blocked.right = (sides & 2) !== 0;
    blocked.up = (sides & 4) !== 0;
    blocked.down = (sides & 8) !== 0;
    body.grounded = (sides & 16) !== 0;
  }
}
