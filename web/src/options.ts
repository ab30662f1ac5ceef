/** A lesson's options, built from its table. */
import { byId, list, make, type Part } from "./dom";
import type { Engine, Send, View } from "./engine";
import { choiceField, numberField, switchField } from "./fields";
import type { Option } from "./frame";

/** A number between two buttons that count it down and up. */
function counterField(send: Send, key: string, label: string): Part<Option> {
  const number = numberField(send, key, label);
  let range = { value: 0, min: 0, max: 0 };
  const button = (by: number, sign: string, name: string) => {
    const node = make("button", { "aria-label": `${name} ${label.toLowerCase()}` }, sign);
    node.onclick = () =>
      send(`set ${key} ${Math.max(range.min, Math.min(range.max, range.value + by))}`);
    return node;
  };
  return {
    node: make(
      "span",
      { class: "counter" },
      button(-1, "◀︎", "Previous"),
      button(1, "▶︎", "Next"),
      number.node,
    ),
    show(option, index) {
      range = { ...option, value: Math.min(option.value, option.max) };
      number.show(range.value, index);
    },
  };
}

function optionField(send: Send, { key, label, control, choices }: Option): Part<Option> {
  if (control === "counter") return counterField(send, key, label);
  const field = control === "switch" ? switchField : numberField;
  const { node, show } =
    control === "choice" ? choiceField(send, key, label, choices) : field(send, key, label);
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
  return ({ ui }) => {
    showScene(ui.options.filter((option) => !option.ofView));
    showView(ui.options.filter((option) => option.ofView).reverse());
  };
}
