/** Controls for one value each. They send `set KEY VALUE`, and C decides what is allowed. */

import { list, make, type Part, setAttribute, setText } from "../base/dom";
import { grouped, t } from "../base/messages";
import type { Send } from "../bridge/engine";
import type { Named } from "../bridge/frame";

const TYPING_PAUSE_MS = 400;

/** A browser set to English would drop a decimal comma, and so read 1,5 as 15. */
export function readCommaAsPoint(input: HTMLInputElement): void {
  input.onbeforeinput = (event) => {
    if (!event.data?.includes(",")) return;
    event.preventDefault();
    document.execCommand("insertText", false, event.data.replace(/,/g, "."));
  };
}

/**
 * What is typed takes effect at once if it can, and is refused aloud only when it is finished.
 * A field that is not `live` waits for the finish, because its first digits would do damage.
 */
export function numberField(
  send: Send,
  key: string,
  label: string,
  spoken = label,
  { live = true } = {},
): Part<number> {
  const input = make("input", { type: "number", name: key, "aria-label": spoken });
  const isFine = /\.(dx|dy|mass)$|^bounciness$/.test(key);
  if (isFine) input.step = "any";
  // In English, 1,000 is a thousand.
  if (isFine || grouped(0.5).includes(",")) readCommaAsPoint(input);
  let value = Number.NaN;
  let pause = 0;
  let typing = false;
  let untyped: number | undefined;
  input.onfocus = () => send("hold");
  input.oninput = () => {
    if (!live) return;
    window.clearTimeout(pause);
    pause = window.setTimeout(() => send("gesture", "pause"), TYPING_PAUSE_MS);
    send("gesture", untyped === undefined ? "begin" : "resume");
    untyped ??= value;
    typing = true;
    send("try", key, input.value);
    typing = false;
  };
  input.onchange = () => {
    const typed = input.value;
    window.clearTimeout(pause);
    if (untyped !== undefined) send("gesture", "resume");
    if (typed !== String(value)) {
      // If it is refused, its first digits must not stay in force.
      if (untyped !== undefined && untyped !== value) send("try", key, untyped);
      send("set", key, typed);
    }
    untyped = undefined;
    send("gesture", "end");
    input.value = String(value);
  };
  input.onkeydown = (event) => {
    if (!event.shiftKey || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    send("set", key, value + (event.key === "ArrowUp" ? 10 : -10));
  };
  return {
    node: make("label", {}, label, input),
    show(next) {
      if (next === value) return;
      value = next;
      // C may tidy a value, such as a turn of -1 to 359, while its next digit is being typed.
      if (!typing) input.value = String(next);
      if (!typing) untyped = undefined; // Undo or a drag has ended the typing
      input.classList.toggle("long", String(next).length > 4);
    },
  };
}

/** A slider over `values`, with a number field beside it. One slide is one undo. */
export function sliderField(
  send: Send,
  key: string,
  label: string,
  values: number[],
): Part<number> {
  const number = numberField(send, key, label);
  const slider = make("input", {
    type: "range",
    max: `${values.length - 1}`,
    "aria-label": t("{label}, slider", { label }),
  });
  slider.oninput = () => {
    const value = values[slider.valueAsNumber] ?? 0;
    send("gesture", "begin");
    send("set", key, value);
  };
  slider.onchange = slider.onpointerup = slider.onblur = () => send("gesture", "end");
  return {
    node: make("span", { class: "slider" }, number.node, slider),
    show(value, index) {
      number.show(value, index);
      slider.valueAsNumber = values.filter((stop) => stop <= value).length - 1;
      setAttribute(slider, "aria-valuetext", String(value));
    },
  };
}

export function switchField(send: Send, key: string, label: string): Part<number> {
  const input = make("input", { type: "checkbox", name: key });
  input.onchange = () => send("set", key, input.checked);
  return {
    node: make("label", {}, input, label),
    show(on) {
      input.checked = on !== 0;
    },
  };
}

export function choiceField(
  send: Send,
  key: string,
  label: string,
  choices: Named[],
): Part<number> {
  const buttons = choices.map(({ name, title }) => {
    const button = make("button", {}, title);
    button.onclick = () => send("set", key, name);
    return button;
  });
  return {
    node: make("div", { class: "segmented", role: "group", "aria-label": label }, ...buttons),
    show(chosen) {
      for (const [index, button] of buttons.entries()) {
        setAttribute(button, "aria-pressed", index === chosen);
      }
    },
  };
}

export interface Menu {
  choices: Named[];
  chosen: string;
}

export function menuField(label: string, choose: (name: string) => void): Part<Menu> {
  const select = make("select", { "aria-label": label });
  select.onchange = () => choose(select.value);
  const showChoices = list<Named>(
    select,
    ({ name }) => {
      const node = make("option", { value: name });
      return { node, show: ({ title }) => setText(node, title) };
    },
    ({ name }) => name,
  );
  return {
    node: select,
    show({ choices, chosen }) {
      showChoices(choices);
      if (select.value !== chosen) select.value = chosen;
    },
  };
}
