/** Colours by name. */
import NAMED from "color-name";

/** Red, green, blue and alpha, each from 0 to 255. */
export type Levels = [number, number, number, number];

export function colourNamed(given: string): Levels | undefined {
  const name = given.toLowerCase().replace(/ /g, "");
  if (Object.keys(NAMED).includes(name)) return [...NAMED[name as "red"], 255];
  const short = /^#[\da-f]{3,4}$/.test(name) ? name.replace(/\w/g, "$&$&") : name;
  if (/^#([\da-f]{2}){3,4}$/.test(short)) {
    const [r = 0, g = 0, b = 0, a = 255] = (short.match(/\w\w/g) ?? []).map((one) =>
      Number.parseInt(one, 16),
    );
    return [r, g, b, a];
  }
  const [r, g = 0, b = 0, a = 1] =
    /^rgba?\(([\d.,]+)\)$/.exec(name)?.[1]?.split(",").map(Number) ?? [];
  return r === undefined ? undefined : [r, g, b, a * 255];
}

/** pygame has X11's names, which differ from the web's in these. */
const X11: Record<string, string> = {
  green: "#00ff00",
  gray: "#bebebe",
  grey: "#bebebe",
  maroon: "#b03060",
  purple: "#a020f0",
};

export const rgbOf = ([r, g, b]: Levels) =>
  (Math.round(r) << 16) | (Math.round(g) << 8) | Math.round(b);

/** As 0xRRGGBB, or -1 if there is none. */
export function pygameColour(name: string): number {
  const grey = /^gr[ae]y(\d\d?|100)$/i.exec(name)?.[1];
  const levels = colourNamed(X11[name.toLowerCase()] ?? name);
  return grey ? Math.round(Number(grey) * 2.55) * 0x10101 : levels ? rgbOf(levels) : -1;
}
