/** The helpers that a student's JavaScript is offered give what the real p5's do. */
import { expect, test } from "@playwright/test";
import { modules } from "../modules.mjs";
import { path, seededDice } from "../support.mjs";

/** Each # becomes a number, and each V a vector. */
const USES =
  `min(#, #); min([#, #, #]); min(#, #, #); max(#, #); max([#, #, #]); round(#); round(# / 7, 3);
  round(1.005, 2); round(2.5); round(-2.5); abs(#); ceil(#); floor(#); int(#); int("12.7"); int(true); sq(#);
  sqrt(abs(#)); pow(#, 2); exp(# / 9); log(abs(#) + 1); fract(#); dist(#, #, #, #); dist(#, #, #, #, #, #);
  mag(#, #); constrain(#, #, #); lerp(#, #, #); map(#, 1, 9, #, #); map(#, 1, 9, #, #, true); norm(#, 1, 9);
  sin(#); cos(#); tan(#); asin(# / 20); acos(# / 20); atan(#); atan2(#, #); degrees(#); radians(#);
  PI; TWO_PI; TAU; HALF_PI; QUARTER_PI; typeof print; createVector(#, #); new p5.Vector(#, #);
  V.copy(); V.set(#, #); V.set(V); V.add(V); V.add(#, #); V.add([#, #]); V.sub(V); V.sub(#, #); V.mult(#);
  V.mult(V); V.mult(#, #); V.div(3); V.dot(V); V.dot(#, #); V.cross(V).z; V.cross(V).mag(); V.mag(); V.magSq();
  V.dist(V); V.normalize(); createVector(0, 0).normalize(); V.setMag(#); V.limit(5); V.heading();
  V.setHeading(#); V.rotate(#); V.angleBetween(V); V.lerp(V, #); V.reflect(V); V.equals(V);
  createVector(1, 2).equals(createVector(1, 2)); p5.Vector.copy(V); p5.Vector.add(V, V); p5.Vector.sub(V, V);
  p5.Vector.mult(V, #); p5.Vector.div(V, 3); p5.Vector.dot(V, V); p5.Vector.cross(V, V).z;
  p5.Vector.dist(V, V); p5.Vector.mag(V); p5.Vector.magSq(V); p5.Vector.normalize(V); p5.Vector.setMag(V, #);
  p5.Vector.limit(V, 5); p5.Vector.rotate(V, #); p5.Vector.lerp(V, V, #); p5.Vector.reflect(V, V);
  p5.Vector.angleBetween(V, V); p5.Vector.fromAngle(#); p5.Vector.fromAngle(#, #)`.split(/;\s+/);

test("every helper is used here, and agrees with p5", async ({ page }) => {
  const { P5 } = await modules("src/worker/p5");
  const { Vector } = P5.p5;
  const names = [...Object.keys(P5), ...Object.getOwnPropertyNames(Vector.prototype)]
    .concat(Object.keys(Vector).map((name) => `Vector.${name}`))
    .filter((name) => name !== "constructor");
  expect(names.filter((name) => !RegExp(`\\b${name}\\b`).test(USES.join()))).toEqual([]);

  const roll = seededDice(27);
  const number = () => `(${(roll(80) - 39.5) / 4})`;
  const tried = USES.flatMap((use) =>
    Array.from({ length: 8 }, () =>
      use.replace(/\bV\b/g, "createVector(#, #)").replace(/#/g, number),
    ),
  );
  const program = `[${tried}].map((one) => [one?.x === undefined ? one : [one.x, one.y]].flat())`;
  await page.route("**", (route) => route.abort());
  await page.addScriptTag({ content: `function setup() { window.found = ${program}; }` });
  await page.addScriptTag({ path: path("node_modules/p5/lib/p5.min.js") });
  const real = await (await page.waitForFunction(() => window.found)).jsonValue();
  const ours = new Function(...Object.keys(P5), `return ${program}`)(...Object.values(P5));
  const same = (a, b) => Object.is(a, b) || Math.abs(a - b) < 1e-9;
  const differing = tried.flatMap((use, index) =>
    real[index].every((part, i) => same(part, ours[index][i]))
      ? []
      : `${use}: ${real[index]}, not ${ours[index]}`,
  );
  expect(differing).toEqual([]);
});
