/** A scene's numbers in large type, for when its picture or its working is hidden. */
import { make } from "../base/dom";
import type { Given } from "../bridge/frame";

export function givenNodes(given: Given[]): HTMLElement[] {
  return given.map(({ name, ink, numbers, rows }) => {
    // In twos, so that a line never breaks between x and y, or w and h.
    const twos = numbers.flatMap((_, index) =>
      index % 2 ? [] : [numbers.slice(index, index + 2)],
    );
    const spaced = (one: string) => [make("span", {}, one), " "];
    const values = make(
      "span",
      { class: "values" },
      ...twos.map((two) => make("span", { class: "two" }, ...two.flatMap(spaced))),
    );
    if (rows)
      values.append(
        make("span", { class: "bits" }, rows.map((row) => [...row].join(" ")).join("\n")),
      );
    return make("p", { class: "given", "data-ink": ink }, make("strong", {}, name), " ", values);
  });
}

export function givenWords(given: Given[]): string {
  return given.map(({ name, numbers }) => `${name}: ${numbers.join(", ")}.`).join(" ");
}
