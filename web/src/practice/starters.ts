/** The tests that a student can write. Stored code depends on these names and arguments. */
import { t } from "../base/messages";

function starter(title: string, name: string, comment: string) {
  const lines = comment.replace(/^/gm, "// ");
  return { title, name, text: `${lines}\nfunction ${name}(a, b) {\n  return false;\n}\n` };
}

// The lines are short, to fit a phone.
export const STARTERS = new Map([
  [
    "rect",
    starter(
      t("Rects"),
      "rectsHit",
      t(
        "Do a and b share a pixel?\nA rect is {fields}.\ny grows downward.\nA w or h of 0 has no pixels.",
        { fields: "{ x, y, w, h }" },
      ),
    ),
  ],
  [
    "circle",
    starter(
      t("Circles"),
      "circlesHit",
      t("Do a and b meet?\nTouching counts.\nA circle is {fields}.", { fields: "{ x, y, r }" }),
    ),
  ],
  [
    "pixel",
    starter(
      t("Sprites"),
      "spritesHit",
      t(
        "Do a and b share a pixel?\nEach is {fields}\nwith (x, y) its top left.\n{pixel} is 1 for\nsolid, and 0 for empty.",
        { fields: "{ x, y, w, h, rows }", pixel: "rows[row][column]" },
      ),
    ),
  ],
  [
    "line",
    starter(
      t("Segments"),
      "segmentsHit",
      t("Do a and b meet?\nTouching counts.\nEach is {fields},\nand may be a single point.", {
        fields: "{ x1, y1, x2, y2 }",
      }),
    ),
  ],
]);
