import { expect, test } from "@playwright/test";
import { collide } from "../support.mjs";

test("the overlay's count is the same whether it is run or only worked out", () => {
  const countIn = (scene) => /Mask overlay: ([\d,]+) pixel/.exec(collide([scene]).stdout)[1];
  const scenes = ["a=24,24,000.000&b=18,18,crate", "a=25,25,coin&b=14,14,ring"];
  for (let x = -30; x < 70; x += 7) scenes.push(`a=${x},${x % 23},ship&b=20,6,asteroid`);
  const counts = scenes.map((scene) => countIn(`pixel?${scene}&method=overlay`));
  expect(new Set(counts).size).toBeGreaterThan(8);
  expect(scenes.map((scene) => countIn(`pixel?${scene}&method=bits`))).toEqual(counts);
});
