/** The tests that a student can write. Stored code depends on these names and arguments. */

function starter(title: string, name: string, ...comment: string[]) {
  const lines = comment.map((line) => `// ${line}\n`).join("");
  return { title, name, text: `${lines}function ${name}(a, b) {\n  return false;\n}\n` };
}

// The lines are short, to fit a phone.
export const STARTERS = new Map([
  [
    "rect",
    starter(
      "Rects",
      "rectsHit",
      "Do a and b share a pixel?",
      "A rect is { x, y, w, h }.",
      "y grows downward.",
      "A w or h of 0 has no pixels.",
    ),
  ],
  [
    "circle",
    starter(
      "Circles",
      "circlesHit",
      "Do a and b meet?",
      "Touching counts.",
      "A circle is { x, y, r }.",
    ),
  ],
  [
    "pixel",
    starter(
      "Sprites",
      "spritesHit",
      "Do a and b share a pixel?",
      "Each is { x, y, w, h, rows }",
      "with (x, y) its top left.",
      "rows[row][column] is 1 for",
      "solid, and 0 for empty.",
    ),
  ],
  [
    "line",
    starter(
      "Segments",
      "segmentsHit",
      "Do a and b meet?",
      "Touching counts.",
      "Each is { x1, y1, x2, y2 },",
      "and may be a single point.",
    ),
  ],
]);
