/** The sprite editor. It stands in for the working while it is open, under the live verdict. */

import { byId, make, type Part, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, Send, View } from "../bridge/engine";
import type { Editor } from "../bridge/frame";
import { takeArrow } from "../stage/handles";
import { choiceField, numberField, sliderField, switchField } from "./fields";

const PICK_TOOL = 4;
const [BY_ALPHA, BY_COLOUR] = [0, 1];

type Control = Part<Editor>;

/** A control for one of the editor's values, shown only under the given rules if any are given. */
function bound(name: string, create: (key: string) => Part<number>, rules?: number[]): Control {
  const { node, show } = create(`edit.${name}`);
  return {
    node,
    show({ values }, index) {
      setHidden(node, rules !== undefined && !rules.includes(values.rule ?? -1));
      show(values[name] ?? 0, index);
    },
  };
}

function fromTo(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

function numbered(...titles: string[]) {
  return titles.map((title, index) => ({ name: String(index), title }));
}

function ruleControls(send: Send): Control[] {
  const swatch = make("span", { class: "swatch" });
  const pick = make("button", {}, swatch, t("Pick from the picture"));
  pick.onclick = () =>
    send("set", "edit.tool", pick.getAttribute("aria-pressed") === "true" ? 0 : PICK_TOOL);
  const rules = numbered(t("Transparency"), t("Background colour"), t("Whole picture"));
  return [
    bound("rule", (key) => choiceField(send, key, t("Rule"), rules)),
    {
      node: pick,
      show({ values, rule }) {
        setHidden(pick, values.rule !== BY_COLOUR);
        swatch.style.background = rule?.colour ?? "";
        setAttribute(pick, "aria-pressed", values.tool === PICK_TOOL);
      },
    },
    bound("alpha", (key) => sliderField(send, key, t("Least alpha"), fromTo(1, 255)), [BY_ALPHA]),
    bound("tolerance", (key) => sliderField(send, key, t("Tolerance"), fromTo(0, 255)), [
      BY_COLOUR,
    ]),
    bound("enclosed", (key) => switchField(send, key, t("Keep enclosed areas solid")), [
      BY_ALPHA,
      BY_COLOUR,
    ]),
  ];
}

/** While this has the focus, arrows move the brush, and Space or Enter holds it down. */
function keyPad(send: Send): Control {
  const place = make("span", { "aria-live": "polite" });
  const node = make(
    "button",
    { id: "key-pad", title: t("Focus this to paint by keys") },
    t("Arrows move, Space paints:"),
    " ",
    place,
  );
  const isPress = ({ key }: KeyboardEvent) => key === " " || key === "Enter";
  let down = false;
  const lift = () => {
    down = false;
    send("gesture", "end");
  };
  node.onkeydown = (event) => {
    const move = takeArrow(event);
    if (move) send("brush", ...move, down);
    if (!isPress(event)) return;
    event.preventDefault();
    if (down) return;
    down = true;
    send("gesture", "begin");
    send("brush", 0, 0, true);
  };
  node.onkeyup = (event) => {
    if (isPress(event)) lift();
  };
  node.onblur = lift;
  return { node, show: ({ cursor }) => setText(place, cursor) };
}

function sizeFields(send: Send): Control {
  const sides = (
    [
      ["width", t("Mask size"), t("Mask size, width")],
      ["height", "×", t("Mask size, height")],
    ] as const
  ).map(([side, label, spoken]) =>
    bound(side, (key) => numberField(send, key, label, spoken, { live: false })),
  );
  return {
    node: make("span", { class: "counter" }, ...sides.map(({ node }) => node)),
    show(state, index) {
      for (const side of sides) side.show(state, index);
    },
  };
}

function paintControls(send: Send): Control[] {
  const clear = make("button", {}, t("Clear"));
  clear.onclick = () => send("set", "edit.clear", 1);
  return [
    bound("tool", (key) =>
      choiceField(send, key, t("Tool"), numbered(t("Move"), t("Pencil"), t("Eraser"), t("Fill"))),
    ),
    { node: clear, show() {} },
    bound("brush", (key) => numberField(send, key, t("Brush"))),
    sizeFields(send),
    keyPad(send),
    { node: make("button", { "data-opens-kept": "" }, t("Your sprites…")), show() {} },
  ];
}

function poseControls(send: Send): Control[] {
  return [
    bound("turn", (key) => sliderField(send, key, t("Turn °"), fromTo(0, 359))),
    bound("scale", (key) => sliderField(send, key, t("Scale %"), fromTo(10, 400))),
    bound("flipX", (key) => switchField(send, key, t("Flip left to right"))),
    bound("flipY", (key) => switchField(send, key, t("Flip top to bottom"))),
  ];
}

export function editor({ send }: Engine): View {
  const groups = { rule: ruleControls(send), paint: paintControls(send), pose: poseControls(send) };
  for (const [name, controls] of Object.entries(groups)) {
    byId(`${name}-controls`).append(...controls.map(({ node }) => node));
  }
  const panel = byId("editor");
  byId("editor-done").onclick = () => send("edit");
  panel.onkeydown = ({ key }) => {
    if (key === "Escape") send("edit");
  };

  let openKey: string | undefined;
  return ({ ui }) => {
    const wasKey = openKey;
    const hadFocus = panel.contains(document.activeElement);
    openKey = ui.editor?.key;
    setHidden(panel, !ui.editor);
    if (!ui.editor) {
      if (hadFocus) document.querySelector<HTMLElement>(`[data-key="${wasKey}"] .edit`)?.focus();
      return;
    }
    const owner = ui.shapes.find(({ key }) => key === openKey)?.name ?? "";
    setText(
      byId("editor-title"),
      t("Edit {shape}: {sprite}", { shape: owner, sprite: ui.editor.title }),
    );
    setHidden(byId("editor-rule"), !ui.editor.rule);
    setText(byId("rule-words"), ui.editor.rule?.words ?? "");
    for (const control of Object.values(groups).flat()) control.show(ui.editor, 0);
    if (openKey !== wasKey) byId("editor-title").focus({ preventScroll: true });
  };
}
