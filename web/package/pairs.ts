import { LIMIT, whole } from "./checks";
import { allocate, core, made, Owned } from "./core";

const MOST_PAIRS = 2 ** 26;

/** Finds which of many boxes overlap. Make it once, use it in every frame, and free() it. */
export class PairFinder extends Owned {
  readonly capacity: number;
  #boxes: number;
  #pairs: number;
  #room: number;
  #found = new Int32Array(0);

  /** For up to `capacity` boxes, which may be a million. */
  constructor(capacity: number) {
    super(made(core.make_broad(whole(capacity, "capacity", 0, 1_000_000))));
    this.capacity = this.#room = capacity;
    this.#boxes = allocate(16 * capacity);
    this.#pairs = allocate(8 * capacity);
  }

  /**
   * `boxes` holds left, top, right and bottom for each, edges included. Returns two places among the
   * boxes for each pair, the lower first. The next call writes over that array.
   */
  find(boxes: Int32Array): Int32Array {
    const { pointer } = this;
    if (!(boxes instanceof Int32Array) || boxes.length % 4 !== 0)
      throw new TypeError("boxes must be an Int32Array, with four numbers for each box.");
    const count = whole(boxes.length / 4, "The number of boxes", 0, this.capacity);
    new Int32Array(core.memory.buffer, this.#boxes, boxes.length).set(boxes);
    const search = () => core.find_pairs(pointer, this.#boxes, count, this.#pairs, this.#room);
    const pairs = search();
    if (pairs < 0) {
      const stray = boxes.findIndex((value) => Math.abs(value) > LIMIT);
      throw new RangeError(
        `Box ${stray >> 2} is outside the limit of ±${LIMIT}, at ${boxes[stray]}.`,
      );
    }
    if (pairs > this.#room) {
      const room = Math.ceil(1.5 * whole(pairs, "The number of pairs", 0, MOST_PAIRS));
      const larger = allocate(8 * room);
      core.free(this.#pairs);
      [this.#pairs, this.#room] = [larger, room];
      search();
    }
    // A copy, since a view of the memory would go blank if that grew.
    if (this.#found.length < 2 * pairs) this.#found = new Int32Array(3 * pairs);
    this.#found.set(new Int32Array(core.memory.buffer, this.#pairs, 2 * pairs));
    return this.#found.subarray(0, 2 * pairs);
  }

  /** @internal */
  protected override release(pointer: number): void {
    core.free_broad(pointer);
    core.free(this.#boxes);
    core.free(this.#pairs);
  }
}
