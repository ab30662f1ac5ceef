/** Steering a figure or a game by held keys or on-screen buttons. C takes the steps, at a fixed rate. */

import { byId, make, setAttribute, setHidden, takesKeys } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";
import { letterKeysOn } from "../classroom/keys";

export const DIRECTIONS = [
  {
    letter: "l",
    walk: t("Walk left"),
    move: t("Move left"),
    arrow: "←",
    x: -1,
    y: 0,
    codes: ["ArrowLeft", "KeyA"],
  },
  {
    letter: "u",
    walk: t("Walk up"),
    move: t("Move up"),
    arrow: "↑",
    x: 0,
    y: -1,
    codes: ["ArrowUp", "KeyW"],
  },
  {
    letter: "d",
    walk: t("Walk down"),
    move: t("Move down"),
    arrow: "↓",
    x: 0,
    y: 1,
    codes: ["ArrowDown", "KeyS"],
  },
  {
    letter: "r",
    walk: t("Walk right"),
    move: t("Move right"),
    arrow: "→",
    x: 1,
    y: 0,
    codes: ["ArrowRight", "KeyD"],
  },
];
type Direction = (typeof DIRECTIONS)[number];

const JUMP: Direction = {
  letter: "j",
  walk: t("Jump"),
  move: t("Jump"),
  arrow: t("Jump"),
  x: 0,
  y: -1,
  codes: ["ArrowUp", "KeyW", "Space"],
};
const CONTROLS = [...DIRECTIONS, JUMP];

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
    const { controls, playing } = frame().ui;
    const direction = CONTROLS.find(
      ({ codes, letter }) => codes.includes(event.code) && controls.includes(letter),
    );
    if (!direction || event.defaultPrevented) return;
    if (event.code === "Space" && !playing) return; // it presses the button in focus
    if (event.ctrlKey || event.metaKey || event.altKey || takesKeys(event.target)) return;
    const takers = "input:not([type=checkbox]), [role=tab], #listing, #about";
    const taken = event.target instanceof Element && event.target.matches(takers);
    if (event.code.startsWith("Key") ? !letterKeysOn() : taken) return;
    event.preventDefault();
    hold(event.code, direction);
  });
  window.addEventListener("keyup", (event) => {
    if (held.has(event.code)) event.preventDefault(); // or a jump's Space would press Pause
    hold(event.code);
  });
  window.addEventListener("blur", () => {
    held.clear();
    hold("");
  });

  const buttons = CONTROLS.map((direction) => {
    const button = make("button", direction === JUMP ? { class: "jump" } : {}, direction.arrow);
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
    return { button, direction };
  });
  return ({ ui }) => {
    setHidden(byId("pad"), !ui.steers);
    for (const { button, direction } of buttons) {
      setHidden(button, !ui.controls.includes(direction.letter));
      setAttribute(button, "aria-label", ui.game ? direction.move : direction.walk);
    }
  };
}
