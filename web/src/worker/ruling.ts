import type { Answer, Ruling } from "./protocol";

/** Undefined if the value is no answer of this kind. Numbers may come in a list, or by name. */
export function rulingOf({ choices, parts }: Answer, value: unknown): Ruling | undefined {
  if (choices.length > 0) {
    const index = choices.findIndex((choice) => choice.value === value);
    return index < 0 ? undefined : [index];
  }
  const named = Object(value);
  // A vector's x serves as a dx, and the other way round.
  const numbers = Array.isArray(value)
    ? value.flat()
    : parts.map((part) => named[part] ?? named[part.replace("d", "")] ?? named[`d${part}`]);
  return numbers.length === parts.length && numbers.every(Number.isFinite) ? numbers : undefined;
}
