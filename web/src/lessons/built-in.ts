import motion from "../../lessons/motion.json";
import shapes from "../../lessons/shapes.json";
import { readLesson } from "./format";

/** By the name in their links. */
export const BUILT_IN = new Map([
  ["shapes", readLesson(shapes)],
  ["motion", readLesson(motion)],
]);
