/** Calls a student's JavaScript. */
import { offer } from "./p5";
import type { Printer } from "./printer";
import type { Earlier, Halt, Student, Unknown } from "./protocol";

export function shown(value: unknown): string {
  try {
    return (typeof value === "object" && JSON.stringify(value)) || String(value);
  } catch {
    return String(value); // it holds itself
  }
}

/** Each keeps its own helpers, so their names cannot clash with the student's new ones. */
export function offerEarlier(earlier: Earlier[], output: Printer): void {
  for (const [name, code] of earlier) {
    let passed: ((...values: unknown[]) => unknown) | undefined;
    const call = (...values: unknown[]) => {
      passed ??= new Function(`${code}\n;return ${name}`)();
      return passed?.(...values);
    };
    offer({ [name]: (...values: unknown[]) => output.muted(() => call(...values)) });
  }
}

export function loadJavaScript(name: string, test: unknown): Student | Halt {
  if (typeof test !== "function") return { missing: name };
  let unknown: Unknown | undefined;
  // Only a field that a shape lacks gets as far as this, so the others are read at full speed.
  const watcher = new Proxy(
    {},
    {
      get(plain, key, shape) {
        if (!unknown && typeof key === "string" && key !== "toJSON" && !(key in plain))
          unknown = [key.slice(0, 40), Object.keys(shape)];
        return Reflect.get(plain, key);
      },
    },
  );
  function argument(value: number | { size?: number; rows?: number[][] }): unknown {
    if (typeof value === "number") return value;
    const solid = (column: number, row: number) => value.rows?.[row]?.[column] === 1;
    return Object.setPrototypeOf(value.size ? Object.assign(value, { solid }) : value, watcher);
  }
  return {
    unknown: () => unknown,
    call(json) {
      try {
        const value = test(...JSON.parse(json).map(argument));
        const written = Array.isArray(value)
          ? `[${value.join(", ")}]`
          : typeof value === "string"
            ? `"${value}"`
            : shown(value);
        return { value, shown: written.slice(0, 200) };
      } catch (error) {
        return {
          threw: String(error).slice(0, 200),
          stack: error instanceof Error ? error.stack : "",
        };
      }
    },
  };
}
