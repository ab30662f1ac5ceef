/** The further modes, by group, each with a picture and the question that it answers. */
import { byId, make, makeSvg, setAttribute, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";
import type { Ui } from "../bridge/frame";

type Mode = Ui["modes"][number];

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const dots = (...xy: number[]) =>
  xy.map((x, index) => (index % 2 ? "" : disc(x, xy[index + 1] ?? 0, 3))).join("");

/** For each ink, a path on a sheet of 76 by 56. */
const PICTURES: Record<string, Record<string, string>> = {
  mixed: { b: "M32 24h36v24H32z", a: disc(24, 21, 14) },
  polygon: { b: "m46 12 24 20-28 15z", a: "m12 13 22 7-5 23-22-6z", quiet: "M42 4 35 52" },
  bounce: {
    b: "M8 6h20v8H8zm20 0h20v8H28zm20 0h20v8H48zM14 47h24v4H14z",
    a: `${disc(40, 20, 5)}M24 42l12-17m9 0 12 17-12-17`,
  },
  pool: { a: `${disc(22, 24, 12)}M4 14l9 5`, b: `${disc(44, 34, 12)}M54 40l14 8` },
  tiles: { b: "M4 40h68v12H4zm44-12h12v12H48zm12-12h12v24H60z", a: "M20 24h11v16H20z" },
  compare: { quiet: `M21 11h34v34H21z${disc(38, 28, 24)}`, a: "m38 11 17 34-17-9-17 9z" },
  bullet: { b: "M36 6h4v44h-4z", a: dots(10, 28, 27, 28, 49, 28, 66, 28) },
  ray: {
    b: "M48 6h12v30H48zM22 8h12v12H22z",
    a: `${disc(12, 44, 4)}M15 42l33-16`,
    contact: disc(48, 26, 3),
  },
  walk: { b: "M34 8h32v40H55V19H34z", a: `${disc(22, 23, 5)}M17 31h10v17H17z` },
  crowd: {
    quiet: dots(11, 12, 14, 42, 26, 26, 37, 46, 52, 10, 66, 22, 64, 45),
    contact: dots(32, 11, 36, 13, 47, 30, 51, 33),
  },
};

const questionId = (name: string) => `question-${name}`;

function modeItem({ name, title }: Mode): HTMLElement {
  const paths = Object.entries(PICTURES[name] ?? {}).map(([ink, d]) =>
    makeSvg("path", { d, "data-ink": ink }),
  );
  const id = questionId(name);
  return make(
    "button",
    { "data-mode": name, "data-closes": "", "aria-describedby": id },
    makeSvg("svg", { viewBox: "0 0 76 56", "aria-hidden": "true" }, ...paths),
    make("strong", {}, title),
  );
}

export function modeMenu({ send, frame }: Engine): View {
  const modes = frame().ui.modes.filter(({ primary }) => !primary);
  const items = modes.map((mode) => ({ mode, node: modeItem(mode) }));
  for (const { mode, node } of items) node.onclick = () => send("mode", mode.name);
  for (const group of [...new Set(modes.flatMap((mode) => mode.group || [])), ""]) {
    const nodes = items
      .filter(({ mode }) => (mode.group ?? "") === group)
      .map(({ mode, node }) =>
        make(
          "div",
          { class: "mode" },
          node,
          make("span", { id: questionId(mode.name) }, mode.question ?? ""),
        ),
      );
    if (nodes.length === 0) continue;
    const title = group || t("Other modes");
    byId("further-modes").append(
      make("div", { role: "group", "aria-label": title }, make("p", {}, title), ...nodes),
    );
  }
  return ({ ui }) => {
    const chosen = modes.find(({ name }) => name === ui.mode && !ui.visiting);
    for (const { mode, node } of items) setAttribute(node, "aria-pressed", mode === chosen);
    setText(byId("more-modes"), chosen?.title ?? t("More"));
    setAttribute(
      byId("more-modes"),
      "aria-label",
      chosen ? t("More: {mode}", { mode: chosen.title }) : t("More"),
    );
    byId("more-modes").classList.toggle("strong", chosen !== undefined);
  };
}
