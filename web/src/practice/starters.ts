/** The tests that a student can write. Stored code depends on these names and arguments. */

function starter(title: string, name: string, ...comment: string[]) {
  const lines = comment.map((line) => `// ${line}\n`).join("");
  return { title, name, text: `${lines}function ${name}(a, b) {\n  return false;\n}\n` };
}

export const STARTERS = new Map([
  [
    "rect",
    starter(
      "Rects",
      "rectsHit",
      "A rect is { x, y, w, h }, and y grows downward.",
      "Return true if a and b share a pixel.",
      "A rect with a w or h of 0 has no pixels.",
    ),
  ],
  [
    "circle",
    starter(
      "Circles",
      "circlesHit",
      "A circle is { x, y, r }.",
      "Return true if a and b meet. Touching counts.",
    ),
  ],
  [
    "pixel",
    starter(
      "Sprites",
      "spritesHit",
      "A sprite is { x, y, w, h, rows }, with (x, y) its top left.",
      "rows[row][column] is 1 for solid and 0 for empty.",
      "Return true if a and b share a solid pixel.",
    ),
  ],
  [
    "line",
    starter(
      "Segments",
      "segmentsHit",
      "A segment is { x1, y1, x2, y2 }. It may be a single point.",
      "Return true if a and b meet. Touching counts.",
    ),
  ],
]);
