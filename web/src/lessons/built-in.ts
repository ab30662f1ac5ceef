import ball from "../../lessons/ball.json";
import motion from "../../lessons/motion.json";
import platformer from "../../lessons/platformer.json";
import shapes from "../../lessons/shapes.json";
import turned from "../../lessons/turned.json";
import { translated } from "../base/messages";
import { CAPTIONS, type Lesson, readLesson } from "./format";

function inLanguage({ title, scenes }: Lesson): Lesson {
  for (const slide of scenes) for (const name of CAPTIONS) slide[name] = translated(slide[name]);
  return { title: translated(title), scenes };
}

/** By the name in their links. */
export const BUILT_IN = new Map([
  ["shapes", inLanguage(readLesson(shapes))],
  ["motion", inLanguage(readLesson(motion))],
  ["ball", inLanguage(readLesson(ball))],
  ["platformer", inLanguage(readLesson(platformer))],
  ["turned", inLanguage(readLesson(turned))],
]);
