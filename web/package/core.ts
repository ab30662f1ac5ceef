/** The WebAssembly inside the package, and its memory. calls.c is the other side. */

declare const PLAIN_WASM: string;
declare const SIMD_WASM: string;

type Call = (...numbers: number[]) => number;
type Name =
  | "_initialize"
  | "malloc"
  | "free"
  | "numbers_at"
  | "answers_at"
  | "hit"
  | "push"
  | "push_circle_rect"
  | "sweep"
  | "make_polygon"
  | "polygon_bytes"
  | "push_polygons"
  | "make_mask"
  | "free_mask"
  | "masks_hit"
  | "make_broad"
  | "free_broad"
  | "find_pairs"
  | "move_on_tiles"
  | "new_court"
  | "add_obstacle"
  | "was_struck"
  | "fly"
  | "bounce_balls"
  | "strike_number"
  | "raycast";

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const simd = bytesOf(SIMD_WASM);
// At once, because a bundler's default settings refuse an await at the top of a module.
const instance = new WebAssembly.Instance(
  new WebAssembly.Module(WebAssembly.validate(simd) ? simd : bytesOf(PLAIN_WASM)),
  { env: { emscripten_notify_memory_growth: look } },
);

export const core = instance.exports as Record<Name, Call> & { memory: WebAssembly.Memory };
/** How far out of range something that moves may go. */
export const FARTHEST = 1_000_000_000;
export const MOST_CORNERS = 1024;
export const SHAPE_ROOM = 2 + 2 * MOST_CORNERS;

/** These are made afresh whenever the memory grows. */
export let numbers: Int32Array;
export let answers: Float64Array;

function look(): void {
  numbers = new Int32Array(core.memory.buffer, core.numbers_at(), 2 * SHAPE_ROOM);
  answers = new Float64Array(core.memory.buffer, core.answers_at(), 5);
}

core._initialize();
look();

export function made(pointer: number): number {
  if (pointer === 0) throw new RangeError("There is not enough memory.");
  return pointer;
}

export const allocate = (bytes: number) => made(core.malloc(Math.max(1, bytes)));

/** Something in the WebAssembly's memory, which the garbage collector cannot see. */
export abstract class Owned {
  #pointer: number;

  /** @internal */
  constructor(pointer: number) {
    this.#pointer = pointer;
  }

  /** @internal */
  get pointer(): number {
    if (this.#pointer === 0) throw new Error(`This ${this.constructor.name} has been freed.`);
    return this.#pointer;
  }

  /** @internal */
  protected release(pointer: number): void {
    core.free(pointer);
  }

  /** Gives its memory back. To free it twice does no harm, and to use it afterwards throws. */
  free(): void {
    if (this.#pointer !== 0) this.release(this.#pointer);
    this.#pointer = 0;
  }
}
