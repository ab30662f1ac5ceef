/** A lesson's options, built from its table. */
import { byId, list, type Part } from "./dom";
import type { Engine, Send, View } from "./engine";
import { choiceField, numberField, switchField } from "./fields";
import type { Option } from "./frame";

function optionField(send: Send, { key, label, control, choices }: Option): Part<Option> {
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
