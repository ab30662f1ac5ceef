import ball from "../../lessons/ball.json";
import four from "../../lessons/four.json";
import motion from "../../lessons/motion.json";
import platformer from "../../lessons/platformer.json";
import rays from "../../lessons/rays.json";
import shapes from "../../lessons/shapes.json";
import turned from "../../lessons/turned.json";
import { translated } from "../base/messages";
import { readLesson, reworded } from "./format";

/** By the name in their links, in the order of the menu. */
export const BUILT_IN = new Map(
  Object.entries({ four, shapes, motion, ball, platformer, turned, rays }).map(([name, saved]) => [
    name,
    { ...reworded(readLesson(saved), translated), name },
  ]),
);
