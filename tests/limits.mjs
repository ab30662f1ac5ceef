/** The limits of scene text. `scene` makes one of a given size, and a refusal says `named`. */
const solid = (w, h) => Array(h).fill("1".repeat(w)).join(".");
const corners = (count) => Array.from({ length: count }, (_, i) => `${i},${(i * i) % 97}`);

const arc = (count) => Array.from({ length: count }, (_, i) => `${i},${i * i}`);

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
  ["a capsule's radius", 16384, "16,384", (n) => `mixed?a=capsule,0,0,0,0,${n}&b=point,9,9`],
  ["a polygon", 128, "128", (n) => `polygon?a=${arc(n)}&b=${arc(n)}`],
  [
    "a ball's frames",
    1000,
    "1,000",
    (n) => `bounce?a=circle,0,0,3&a.speed=9,1&b=rect,9,-99,9,999&c=rect,-19,-99,9,999&frames=${n}`,
  ],
  [
    "a ball's speed",
    16384,
    "16,384",
    (n) => `bounce?a=circle,0,0,3&a.speed=${n},${-n}&b=rect,9,-99,9,999`,
  ],
  ["a row of bricks", 32, "32", (n) => `bounce?bricks=0,0,9,9,${solid(n, 32)}`],
  ["rows of bricks", 32, "32", (n) => `bounce?bricks=0,0,9,9,${solid(32, n)}`],
  ["a box's frames", 1000, "1,000", (n) => `tiles?a=0,0,4,4&map=00.11&frames=${n}`],
  [
    "a box's speed",
    16384,
    "16,384",
    (n) => `tiles?a=0,0,4,4&a.speed=${-n},${n}&map=00.11&gravity=0`,
  ],
  ["a map's row", 256, "256", (n) => `tiles?a=0,-9,4,4&map=${solid(n, 256)}`],
  ["a map's column", 256, "256", (n) => `tiles?a=0,-9,4,4&map=${solid(256, n)}`],
].map(([name, limit, named, scene]) => ({ name, limit, named, scene }));
