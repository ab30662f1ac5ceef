/** Seeded damage to what users save. */
import { seededDice } from "./support.mjs";

export const roll = seededDice(1992);
export const pick = (list) => list[roll(list.length)];

export function mangled(original, reach = original.length) {
  const bytes = Buffer.from(original);
  for (let changes = 1 + roll(3); changes > 0; changes--)
    bytes[roll(Math.min(reach, bytes.length))] = pick([0, 255, 34, 48 + roll(75), roll(256)]);
  return roll(5) ? bytes : bytes.subarray(0, roll(bytes.length));
}

/** Sound JSON, with some values of another type. */
export function retyped(json) {
  const odd = [null, -1, 1e99, 0.5, "", true, [], {}, [null], undefined];
  return Buffer.from(
    JSON.stringify(JSON.parse(json), (key, value) =>
      key && !roll(15) ? structuredClone(pick(odd)) : value,
    ),
  );
}
