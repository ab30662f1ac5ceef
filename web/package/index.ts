/** Exact 2D collision in whole numbers: Collision Playground's C core, as WebAssembly. */

export { Ball, bounce, bounceBalls, moveAndSlide } from "./balls";
export { LIMIT } from "./checks";
export { Body, Level } from "./level";
export { Mask, type Pixels } from "./mask";
export { PairFinder } from "./pairs";
export { canSee, type RayHit, raycast } from "./rays";
export type * from "./shapes";
export { hit, Polygon, push, sweep } from "./shapes";
