/** The level editor's way in and out: a file that the libraries read, and rows for a starter game. */

import { PublicLevel } from "../../library/levels.js";
import { copy } from "../base/carry";
import { byId, setHidden } from "../base/dom";
import { t } from "../base/messages";
import { fileRefusal, Refused } from "../base/refused";
import type { Page } from "../bridge/page";
import { menuField } from "../panels/fields";
import { bytesOf, nameOf, onChoice, textOf } from "./reading";

/** The page's own box and jump suit this size, whatever the file's. */
export const TILE = 16;
/** In a level with no #, any other letter than these is solid. */
const AIR = " .0-_oPF=2<>";

function sceneOf(mode: string, text: string, layer?: string): string {
  const usual = PublicLevel.parse(text, { size: TILE, layer, solid: "" }, undefined);
  const letters = usual.rows.filter((row: unknown) => typeof row === "string").join("");
  const solid = /[#1]|^$/.test(letters)
    ? undefined
    : [...letters].filter((one) => !AIR.includes(one));
  return levelScene(mode, usual.rows, solid);
}

/** In the editor. The rows are of letters or of numbers. */
export function levelScene(mode: string, rows: unknown[], solid?: string[]): string {
  const level = PublicLevel(rows, TILE, [], { solid, slopes: "<>" });
  const columns = Math.max(...level.rows.map((row: string) => row.length));
  const map: number[][] = level.rows.map(() => Array(columns).fill(0));
  [level.solid, level.oneWay, "<", ">"].forEach((kinds, index) => {
    for (const { column = 0, row = 0 } of level.find(kinds)) map[row]?.splice(column, 1, index + 1);
  });
  const [[start], [flag]] = [level.find("P"), level.find("F")];
  const keys = `map=${map.map((row) => row.join("")).join(".")}&paint=1`;
  const eye = [start?.x ?? TILE, start?.y ?? TILE].map((at) => at + TILE / 2);
  if (mode === "ray")
    return `ray?a=${eye},${(columns * TILE) / 2},${(map.length * TILE) / 2}&${keys}`;
  return [
    `tiles?${keys}&gravity=0.3`,
    start ? `&start=${start.x + 2},${start.y + 2}&a=${start.x + 2},${start.y + 2},12,14` : "",
    flag ? `&goal=${flag.x},${flag.y},${TILE},${TILE}` : "",
  ].join("");
}

/** As letters. With `needsStart`, a level with no start has its P where the box is. */
export function rowsOf(scene: string, needsStart = true): string[][] {
  const keys = new URLSearchParams(scene.split("?")[1]);
  const numbers = (key: string) => keys.get(key)?.split(",").map(Number) ?? [];
  const [[tile = TILE], [x = 0, y = 0, w = 0, h = 0]] = [numbers("tile"), numbers("a")];
  const rows = (keys.get("map") ?? "")
    .split(".")
    .map((row) => [...row].map((one) => " #=<>"[Number(one)] ?? " "));
  const within = (at: number, count: number) =>
    Math.max(0, Math.min(count - 1, Math.floor(at / tile)));
  function mark(letter: string, [left, top = 0, wide = w, high = h]: number[]): void {
    const row = rows[within(top + high - 1, rows.length)];
    if (row && left !== undefined) row[within(left + wide / 2, row.length)] = letter;
  }
  mark("F", numbers("goal"));
  if (keys.has("start")) mark("P", numbers("start"));
  else if (needsStart) mark("P", scene.startsWith("ray") ? [x, y, 0, 1] : [x, y]);
  return rows;
}

function codeOf(scene: string, inJs: boolean): string {
  const lines = rowsOf(scene)
    .map((row) => `${inJs ? "  " : "    "}"${row.join("")}",\n`)
    .join("");
  return inJs ? `const ROWS = [\n${lines}];\n` : `ROWS = [\n${lines}]\n`;
}

export function levelFiles({ send, frame }: Page): undefined {
  let opened = "";
  const layers = menuField(t("Layer"), open);
  byId("level-layer").append(layers.node);

  function open(layer?: string): void {
    try {
      send(frame().ui.visiting ? "alter" : "load", sceneOf(frame().ui.mode, opened, layer));
    } catch (error) {
      const { message, layers: names = [] } = error as Error & { layers?: string[] };
      if (layer !== undefined || names.length < 2) throw new Refused(message);
      const chosen = names.find((name) => /ground|terrain|solid|wall|coll/i.test(name)) ?? names[0];
      layers.show(
        { choices: names.map((name) => ({ name, title: name })), chosen: chosen ?? "" },
        0,
      );
      setHidden(byId("level-layer"), false);
      open(chosen);
      send(
        "remark",
        t("This is its layer “{name}”. Level has the others.", { name: chosen ?? "" }),
      );
    }
  }

  onChoice(byId("level-file"), async ([file]) => {
    if (!file) return;
    setHidden(byId("level-layer"), true);
    try {
      opened = textOf(await bytesOf(file));
      open();
    } catch (error) {
      send("complain", fileRefusal(nameOf(file), error));
    }
  });
  byId("level-copy").onclick = () => {
    const code = byId<HTMLTextAreaElement>("level-code");
    code.value = codeOf(frame().scene, frame().ui.listing === "js");
    setHidden(code, false);
    copy(byId("level-copy"), code.value, code);
  };
}
