/** A card of exact values for each shape. */

import { byId, list, make, type Part, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, Send, View } from "../bridge/engine";
import type { Shape, Ui } from "../bridge/frame";
import type { Page } from "../bridge/page";
import { menuField, numberField } from "./fields";

const kindField = (send: Send, key: string, shape: string) =>
  menuField(t("{shape}: kind of shape", { shape }), (chosen) => send("set", `${key}.kind`, chosen));

/** Most fields are named by a letter, as in the code. */
const fieldLabel = (field: string) =>
  ({ turn: t("turn"), corner: t("corner"), mass: t("mass") })[field] ?? field;

/** Where buttons fill the row under the cards, the menus of kinds move up into them. */
const kindsInCards = ({ actions, game, level }: Ui) => game || level || actions.length > 1;

function shapeCard({ send, frame, sprites }: Page, { key, name, ink }: Shape): Part<Shape> {
  const badge = make("strong", { class: "badge" });
  const sprite = menuField(t("{shape}: sprite", { shape: name }), (chosen) =>
    send("sprite", key, chosen),
  );
  const kind = kindField(send, key, name);
  const edit = make(
    "button",
    {
      class: "edit",
      "aria-label": t("Edit {shape}", { shape: name }),
      title: t("Paint, flip, scale and turn"),
    },
    t("Edit"),
  );
  edit.onclick = () => send("edit", frame().ui.editor?.key === key ? undefined : key);
  const fields = make("span", { "data-translate": "no" });
  const showFields = list<[string, number]>(
    fields,
    ([field]) => {
      const label = fieldLabel(field);
      const { node, show } = numberField(send, `${key}.${field}`, label, `${name} ${label}`);
      return { node, show: ([, value], index) => show(value, index) };
    },
    ([field]) => field,
  );
  const attributes = { class: "card shape", "data-side": ink, "data-key": key };
  return {
    node: make("div", attributes, badge, fields, sprite.node, edit),
    show(shape, index) {
      setText(badge, shape.name);
      badge.classList.toggle("named", shape.name.length > 1);
      if (shape.kinds.length < 2 || !kindsInCards(frame().ui)) kind.node.remove();
      else if (!kind.node.isConnected) badge.after(kind.node);
      kind.show({ choices: shape.kinds, chosen: shape.kind }, index);
      showFields(Object.entries(shape.fields));
      for (const node of [sprite.node, edit]) setHidden(node, !shape.sprite);
      setAttribute(edit, "aria-pressed", frame().ui.editor?.key === key);
      if (!shape.sprite) return;
      const { name: chosen, title } = shape.sprite;
      const choices = [...sprites.choices(), ...shape.sprite.choices];
      const listed = choices.some((choice) => choice.name === chosen);
      sprite.show(
        { choices: listed ? choices : [{ name: chosen, title }, ...choices], chosen },
        index,
      );
    },
  };
}

function kindMenu({ send }: Engine, { key, name, ink }: Shape): Part<Shape> {
  const menu = kindField(send, key, name);
  return {
    node: make("label", {}, make("strong", { "data-ink": ink }, name), menu.node),
    show: ({ kinds, kind }, index) => menu.show({ choices: kinds, chosen: kind }, index),
  };
}

export function shapeCards(engine: Page): View {
  const keyOf = ({ key, name }: Shape) => `${key} ${name}`;
  const showCards = list<Shape>(byId("shapes"), (shape) => shapeCard(engine, shape), keyOf);
  const showKinds = list<Shape>(byId("kinds"), (shape) => kindMenu(engine, shape), keyOf);
  return ({ ui }) => {
    showCards(ui.shapes);
    // The first four modes are kept calm, so there the kinds are under View.
    const folded = ui.modes.some(({ name, primary }) => primary && name === ui.mode);
    const before = byId(folded ? "folded-options" : "scene-options");
    if (before.nextElementSibling !== byId("kinds")) before.after(byId("kinds"));
    showKinds(ui.shapes.filter(({ kinds }) => kinds.length > 1 && !kindsInCards(ui)));
  };
}
