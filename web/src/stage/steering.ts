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

/** For so long after a game has stopped by itself, a key was still meant for playing it. */
const LATE_MS = 1000;

export function steering({ send, frame }: Engine): View {
  /** By key code or pointer id. */
  const held = new Map<string | number, Direction>();
  /** The codes of keys that went down for steering, whether or not they count. */
  const taken = new Set<string>();
  let sent = { x: 0, y: 0 };

  let haltedAt: number | undefined;
  const isLate = () => haltedAt !== undefined && performance.now() - haltedAt < LATE_MS;

  function hold(by: string | number, direction?: Direction): void {
    if (direction && isLate()) return;
    if (direction) held.set(by, direction);
    else held.delete(by);
    const sum = (axis: "x" | "y") =>
      Math.sign([...held.values()].reduce((total, one) => total + one[axis], 0));
    const [x, y] = [sum("x"), sum("y")];
    if (x !== sent.x || y !== sent.y) send("steer", x, y);
    sent = { x, y };
  }

  window.addEventListener("keydown", (event) => {
    const { controls, playing, halted, level } = frame().ui;
    const direction = CONTROLS.find(
      ({ codes, letter }) => codes.includes(event.code) && controls.includes(letter),
    );
    if (!direction || event.defaultPrevented) return;
    const late = halted && (isLate() || event.repeat);
    if (event.code === "Space" && !playing && !late) return; // it presses the button in focus
    if (event.ctrlKey || event.metaKey || event.altKey || takesKeys(event.target)) return;
    const takers = "input:not([type=checkbox]), [role=tab], #listing, #about";
    const needed = event.target instanceof Element && event.target.matches(takers);
    if (event.code.startsWith("Key") ? !letterKeysOn() : needed) return;
    event.preventDefault();
    taken.add(event.code);
    if (level?.editing) byId("level-paint").focus({ preventScroll: true }); // so that Space paints
    if (!late) hold(event.code, direction);
  });
  window.addEventListener("keyup", (event) => {
    if (taken.delete(event.code)) event.preventDefault(); // or a jump's Space would press Pause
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
    if (!ui.halted) haltedAt = undefined;
    if (ui.halted && haltedAt === undefined) {
      haltedAt = performance.now();
      held.clear();
      hold("");
    }
    // A game's own row is full, so its arrows go beside its numbers.
    const [pad, before] = [byId("pad"), byId(ui.game || ui.level ? "level-paint" : "mode-actions")];
    if (pad.nextElementSibling !== before) before.before(pad);
    setHidden(pad, !ui.steers);
    for (const { button, direction } of buttons) {
      setHidden(button, !ui.controls.includes(direction.letter));
      setAttribute(button, "aria-label", ui.game || ui.level ? direction.move : direction.walk);
    }
  };
}
