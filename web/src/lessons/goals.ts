/** Whether the stage meets a goal. docs/formats.md describes the conditions. */
import type { Engine } from "../bridge/engine";
import type { Frame } from "../bridge/frame";

/** A shape's field, an option, a key of the scene's text, or a member of the frame. */
function valueIn(frame: Frame, path: string): unknown {
  const [first, ...rest] = path.split(".");
  const field = frame.ui.shapes.find(({ key }) => key === first)?.fields[rest.join()];
  const option = frame.ui.options.find(({ key }) => key === path);
  const written = () => new URLSearchParams(frame.scene.split("?")[1]).get(path);
  const member = (within: unknown, name: string) => (within as Record<string, unknown>)?.[name];
  return (
    field ??
    option?.choices[option.value]?.name ??
    option?.value ??
    written() ??
    path.split(".").reduce(member, frame)
  );
}

/** An exact value may be a fraction, such as "3/4". */
function numberOf(value: unknown): number {
  const [above, below = 1] = String(value).split("/");
  return Number(above) / Number(below);
}

function compares(left: unknown, sign: string, right: unknown): boolean {
  const [a, b] = [numberOf(left), numberOf(right)];
  const equal = a === b || String(left) === String(right);
  return { "=": equal, "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b }[sign] ?? false;
}

/** `start` is the scene as the lesson gave it. A condition that cannot be read never holds. */
export function meets(engine: Engine, when: string, start: Frame): boolean {
  const now = engine.frame();
  function holds([first = "", ...rest]: string[]): boolean {
    if (first === "hit" || first === "miss") return now.hit === (first === "hit");
    if (first === "not") return !holds(rest);
    if (first === "same") return rest.every((path) => valueIn(now, path) === valueIn(start, path));
    if (first === "edge")
      return (engine.request(`edge ${now.scene}`) as { edge?: boolean }).edge === true;
    if (first === "breaks") {
      const call = engine.request(`wrong ${rest[0]}`) as { ruling?: unknown; right?: unknown[] };
      return call.right?.every((one) => String(one) !== String(call.ruling)) ?? false;
    }
    const [sign = "", other = ""] = rest;
    return compares(
      valueIn(now, first),
      sign,
      other.includes(".") ? (valueIn(now, other) ?? other) : other,
    );
  }
  return when.split(";").every((condition) => holds(condition.trim().split(/\s+/)));
}
