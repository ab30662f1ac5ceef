/** The limits of scene text. `scene` makes one of a given size, and a refusal says `named`. */
const solid = (w, h) => Array(h).fill("1".repeat(w)).join(".");
const corners = (count) => Array.from({ length: count }, (_, i) => `${i},${(i * i) % 97}`);

export const SCENE_LIMITS = [
  ["scene text", 2 ** 20, "1 MiB", (n) => "rect?".padEnd(n, "&")],
  ["a coordinate", 16384, "16,384", (n) => `line?a=${-n},0,${n},1`],
  ["a radius", 16384, "16,384", (n) => `circle?a=0,0,${n}`],
  ["a mask's row", 4096, "4,096", (n) => `pixel?a=0,0,${solid(n, 1)}`],
  ["a mask's column", 4096, "4,096", (n) => `pixel?a=0,0,${solid(1, n)}`],
  ["a packed mask", 4096, "4,096", (n) => `pixel?a=0,0,~4096.${n}.A.83220`],
  [
    "scaled masks",
    512,
    "4,096",
    (n) => `pixel?a=0,0,${solid(n, n)}&a.scale=800&b=1,1,${solid(n, n)}&b.scale=800`,
  ],
  ["a bullet's frames", 1000, "1,000", (n) => `bullet?a=0,0,1,1&b=pixel,900,900,ring&frames=${n}`],
  ["a crowd", 100_000, "100,000", (n) => `crowd?n=${n}&shapes=sprites`],
  ["an outline", 128, "128", (n) => `line?a=outline,${corners(n)}&b=outline,${corners(n)}`],
  ["a walking figure", 640, "640", (n) => `walk?a=0,0,${solid(n, n)}`],
].map(([name, limit, named, scene]) => ({ name, limit, named, scene }));
