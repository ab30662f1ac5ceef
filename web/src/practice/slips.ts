/** Slips that the language lets pass in silence, or that only the task can explain. */
import { point } from "../base/dom";
import { t } from "../base/messages";
import type { Outcome } from "./runner";
import { nameIn, TASKS } from "./starters";

/** A function of another task, which is there only once that task is passed. */
function unpassed(error = ""): HTMLElement | undefined {
  const names = error.split(/\W+/);
  const index = [...TASKS.values()].findIndex((task) =>
    (["js", "python"] as const).some((language) => names.includes(nameIn(language, task))),
  );
  if (index < 0 || !/^(Name|Reference)Error/.test(error)) return undefined;
  const number = index + 1;
  return point("", t("To call that one, first pass task {number} in this language.", { number }));
}

export function slips({ unknown, error }: Outcome, code: string): HTMLElement[] {
  const found = [
    unknown &&
      point(
        t("A shape has no “{field}”.", { field: unknown[0] }),
        t("It has {fields}.", { fields: unknown[1].join(", ") }),
      ),
    unpassed(error),
    /\^\s*2/.test(code) && point(t("^ does not square."), t("Write n * n, or n ** 2.")),
    /range\(.*[^/]\/[^/]/.test(code) &&
      point(t("range needs whole numbers."), t("Divide with //, which rounds down.")),
  ];
  return found.filter((one) => one instanceof HTMLElement);
}

/** The off-by-one, for code that has pygame's right in it and no x + w. */
export function edgeSlip(mistake: string, code: string): HTMLElement | undefined {
  if (mistake !== "edge" || !/\.(right|bottom)\b/.test(code)) return undefined;
  return point(
    t("Here a.right is one past A’s last column, as in pygame."),
    t(
      "In the C it is the last column itself. So write a.right > b.left for a hit, or a.right <= b.left for a miss, and likewise for bottom.",
    ),
  );
}
