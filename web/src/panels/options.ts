/** A mode's options, built from its table. */

import { byId, list, make, type Part, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, Send, View } from "../bridge/engine";
import type { Option } from "../bridge/frame";
import { choiceField, menuField, numberField, sliderField, switchField } from "./fields";

/** A number between two buttons that count it down and up. */
function counterField(send: Send, key: string, label: string): Part<Option> {
  const number = numberField(send, key, label);
  let range = { value: 0, min: 0, max: 0 };
  const button = (by: number, sign: string, spoken: string) => {
    const node = make("button", { "aria-label": spoken }, sign);
    node.onclick = () =>
      send("set", key, Math.max(range.min, Math.min(range.max, range.value + by)));
    return node;
  };
  return {
    node: make(
      "span",
      { class: "counter" },
      button(-1, "◀︎", t("{label}: previous", { label })),
      button(1, "▶︎", t("{label}: next", { label })),
      number.node,
    ),
    show(option, index) {
      range = { ...option, value: Math.min(option.value, option.max) };
      number.show(range.value, index);
    },
  };
}

/** The round numbers from `min` to `max`: 2, 5, 10, 20, 50 and so on. */
function roundNumbers(min: number, max: number): number[] {
  const powers = Array.from(String(max), (_, power) => 10 ** power);
  return powers
    .flatMap((one) => [one, 2 * one, 5 * one])
    .filter((value) => value >= min && value <= max);
}

function plainField(send: Send, { key, label, control, choices, min, max }: Option): Part<number> {
  if (control === "choice") return choiceField(send, key, label, choices);
  if (control === "scale") return sliderField(send, key, label, roundNumbers(min, max));
  return (control === "switch" ? switchField : numberField)(send, key, label);
}

/** After a choice by pointer, the arrow keys are meant for the game and not for the menu. */
function menuOption(send: Send, { key, label }: Option): Part<Option> {
  let byPointer = false;
  const { node, show } = menuField(label, (name) => {
    if (send("set", key, name).ui.game && byPointer) byId("motion").focus({ preventScroll: true });
  });
  node.title = label;
  node.onpointerdown = node.onkeydown = ({ type }: Event) => {
    byPointer = type === "pointerdown";
  };
  return {
    node,
    show: ({ choices, value }, index) =>
      show({ choices, chosen: choices[value]?.name ?? "" }, index),
  };
}

function optionField(send: Send, option: Option): Part<Option> {
  if (option.control === "counter") return counterField(send, option.key, option.label);
  if (option.control === "menu") return menuOption(send, option);
  if (option.control === "share") {
    const shares = Array.from({ length: 21 }, (_, stop) => stop / 20);
    const slider = sliderField(send, option.key, option.label, shares);
    return { node: slider.node, show: ({ value }, index) => slider.show(value / 1000, index) };
  }
  const { node, show } = plainField(send, option);
  return { node, show: ({ value }, index) => show(value, index) };
}

export function options({ send, frame }: Engine): View {
  const optionList = (id: string) =>
    list<Option>(
      byId(id),
      (option) => optionField(send, option),
      ({ key }) => `${frame().ui.mode} ${key}`,
    );
  const showScene = optionList("scene-options");
  const showView = optionList("view-options");
  const showFolded = optionList("folded-options");
  return ({ ui }) => {
    const folded = ui.options.filter((option) => option.folded && !option.ofView);
    const menu = ui.level?.editing ? t("Level") : folded.length > 0 ? t("Options") : t("View");
    setText(byId("view"), menu);
    showScene(ui.options.filter((option) => !option.folded));
    showFolded(folded);
    showView(ui.options.filter((option) => option.ofView).reverse());
  };
}
