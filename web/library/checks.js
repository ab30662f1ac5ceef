export function checkNumber(owner, name, value) {
  if (!Number.isFinite(value)) {
    const shown = typeof value === "string" ? `"${value}"` : value;
    throw new TypeError(`${owner}: ${name} must be a number, not ${shown}.`);
  }
  if (value < 0 && (name === "w" || name === "h" || name === "r"))
    throw new RangeError(`${owner}: ${name} cannot be negative, and is ${value}.`);
}

export function checkNumbers(owner, numbers) {
  for (const name in numbers) checkNumber(owner, name, numbers[name]);
  return numbers;
}

export function checkNormal(dx, dy, nx, ny) {
  checkNumbers("The speed or the normal", { dx, dy, nx, ny });
  if (Math.abs(Math.hypot(nx, ny) - 1) > 0.01)
    throw new RangeError(`The normal (${nx}, ${ny}) must be 1 long.`);
}
