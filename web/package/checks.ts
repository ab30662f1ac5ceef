/** Refusing what the core could not take. */

/** The largest coordinate and radius. */
export const LIMIT = 16384;

function refuse(value: unknown, name: string, low: number, high: number, whole: boolean): never {
  if (typeof value !== "number" || Number.isNaN(value))
    throw new TypeError(
      `${name} must be a number, not ${typeof value === "string" ? `"${value}"` : value}.`,
    );
  if (whole && value >= low && value <= high)
    throw new RangeError(
      `${name} must be a whole number, not ${value}. Round it, or use collide.js, which takes fractions.`,
    );
  throw new RangeError(`${name} must be from ${low} to ${high}, not ${value}.`);
}

export function whole(value: number, name: string, low = -LIMIT, high = LIMIT): number {
  return (value | 0) === value && value >= low && value <= high
    ? value
    : refuse(value, name, low, high, true);
}

/** A speed, in the core's thousandths. */
export function fine(value: number, name: string, most = LIMIT): number {
  return typeof value === "number" && Math.abs(value) <= most
    ? Math.round(value * 1000)
    : refuse(value, name, -most, most, false);
}
