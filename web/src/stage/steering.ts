/** Walking a figure by held keys or on-screen buttons. C takes the steps, at a fixed rate. */

import { byId, make, setHidden, takesKeys } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";
import { letterKeysOn } from "../classroom/keys";

export const DIRECTIONS = [
  {
    walk: t("Walk left"),
    move: t("Move left"),
    arrow: "←",
    x: -1,
    y: 0,
    codes: ["ArrowLeft", "KeyA"],
  },
  { walk: t("Walk up"), move: t("Move up"), arrow: "↑", x: 0, y: -1, codes: ["ArrowUp", "KeyW"] },
  {
    walk: t("Walk down"),
    move: t("Move down"),
    arrow: "↓",
    x: 0,
    y: 1,
    codes: ["ArrowDown", "KeyS"],
  },
  {
    walk: t("Walk right"),
    move: t("Move right"),
    arrow: "→",
    x: 1,
    y: 0,
    codes: ["ArrowRight", "KeyD"],
  },
];
type Direction = (typeof DIRECTIONS)[number];

export function steering({ send, frame }: Engine): View {
  /** By key code or pointer id. */
  const held = new Map<string | number, Direction>();
  let sent = { x: 0, y: 0 };

  function hold(by: string | number, direction?: Direction): void {
    if (direction) held.set(by, direction);
    else held.delete(by);
    const sum = (axis: "x" | "y") =>
      Math.sign([...held.values()].reduce((total, one) => total + one[axis], 0));
    const [x, y] = [sum("x"), sum("y")];
    if (x !== sent.x || y !== sent.y) send("steer", x, y);
    sent = { x, y };
  }

  window.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS.find(({ codes }) => codes.includes(event.code));
    if (!direction || !frame().ui.steers || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.altKey || takesKeys(event.target)) return;
    const takers = "input:not([type=checkbox]), [role=tab], #listing, #about";
    const taken = event.target instanceof Element && event.target.matches(takers);
    if (event.code.startsWith("Arrow") ? taken : !letterKeysOn()) return;
    event.preventDefault();
    hold(event.code, direction);
  });
  window.addEventListener("keyup", ({ code }) => hold(code));
  window.addEventListener("blur", () => {
    held.clear();
    hold("");
  });

  for (const direction of DIRECTIONS) {
    const button = make("button", { "aria-label": direction.walk }, direction.arrow);
    button.onpointerdown = ({ pointerId }) => {
      button.setPointerCapture(pointerId);
      hold(pointerId, direction);
    };
    button.onlostpointercapture = ({ pointerId }) => hold(pointerId);
    button.oncontextmenu = (event) => event.preventDefault(); // a long touch is a long walk
    button.onclick = ({ detail }) => {
      if (detail > 0) return; // a pointer has had its step; this is for Enter and Space
      hold("click", direction);
      hold("click");
    };
    byId("pad").append(button);
  }
  return ({ ui }) => {
    setHidden(byId("pad"), !ui.steers);
  };
}
