/** A scene's numbers in large type, for when its picture or its working is hidden. */
import { make } from "../dom";
import type { Given } from "../frame";

export function givenNodes(given: Given[]): HTMLElement[] {
  return given.map(({ name, ink, numbers, rows }) => {
    const values = make(
      "span",
      { class: "values" },
      ...numbers.flatMap((one) => [make("span", {}, one), " "]),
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
