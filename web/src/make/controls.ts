/** A game's keys, pointer and on-screen buttons, gathered for its next frame. */
import { byId, make, setHidden } from "../base/dom";
import { t } from "../base/messages";
import type { GameEvent } from "../worker/protocol";
import type { GameScreen } from "./screen";

/** A button's key, its sign, its name, and what in the code shows that the game listens for it. */
const BUTTONS: [code: string, sign: string, name: string, used: RegExp][] = [
  ["ArrowLeft", "←", t("Left arrow"), /keyboard\.left|keys\.LEFT|LEFT_ARROW|ArrowLeft/],
  ["ArrowUp", "↑", t("Up arrow"), /keyboard\.up|keys\.UP|UP_ARROW|ArrowUp/],
  ["ArrowDown", "↓", t("Down arrow"), /keyboard\.down|keys\.DOWN|DOWN_ARROW|ArrowDown/],
  ["ArrowRight", "→", t("Right arrow"), /keyboard\.right|keys\.RIGHT|RIGHT_ARROW|ArrowRight/],
  [
    "Space",
    t("Space"),
    t("Space"),
    /keyboard\.space|keys\.SPACE|key\w*( ===? |\()["'] ["']|["']Space["']/,
  ],
  ["Enter", "⏎", t("Enter"), /keyboard\.RETURN|keys\.RETURN|\bENTER\b/],
];
const LETTER = /keyboard\.([a-z])\b|keys\.([A-Z])\b|key\w*(?: ===? |\()["'](\w)["']/g;

export interface Controls {
  /** What has happened since the last frame. */
  take(): GameEvent[];
  /** Lets go of every key. */
  release(): void;
  /** Offers a button for each key that the code names. */
  suit(code: string): void;
}

/** `live` says whether the game is playing. */
export function gameControls(screen: GameScreen, live: () => boolean): Controls {
  const surface = byId("game-screen");
  const held = new Map<string, string>();
  let events: GameEvent[] = [];

  function press(code: string, key: string, down: boolean): void {
    if (down === held.has(code) || (down && !live())) return;
    events.push({ type: down ? "keydown" : "keyup", code, key: held.get(code) ?? key });
    if (down) held.set(code, key);
    else held.delete(code);
  }
  const release = () => {
    for (const [code, key] of [...held]) press(code, key, false);
  };

  surface.onkeydown = surface.onkeyup = (event) => {
    const { type, code, key, ctrlKey, metaKey, altKey } = event;
    if (
      type === "keydown" &&
      (!live() || ctrlKey || metaKey || altKey || /^(Tab|Escape|F\d+)$/.test(key))
    )
      return;
    event.preventDefault();
    press(code, key, type === "keydown");
  };
  surface.onblur = release;

  const pointer = (type: "down" | "up" | "move") => (event: PointerEvent) => {
    if (!live()) return;
    if (type === "down") surface.setPointerCapture(event.pointerId);
    if (type === "move" && events[events.length - 1]?.type === "move") events.pop();
    events.push({ type, ...screen.place(event), button: Math.max(0, event.button) });
  };
  surface.onpointerdown = pointer("down");
  surface.onpointerup = surface.onpointercancel = pointer("up");
  surface.onpointermove = pointer("move");
  surface.oncontextmenu = () => !live();

  function button(code: string, key: string, sign: string, name: string): HTMLElement {
    const node = make("button", { "aria-label": name, tabindex: "-1" }, sign);
    node.onpointerdown = (event) => {
      event.preventDefault();
      node.setPointerCapture(event.pointerId);
      press(code, key, true);
    };
    node.onpointerup = node.onpointercancel = () => press(code, key, false);
    node.onmousedown = node.oncontextmenu = (event: Event) => event.preventDefault();
    return node;
  }

  return {
    release,
    take() {
      // A tap that is over within one frame is still held for one.
      const pressed = new Set<string>();
      const tap = events.findIndex(
        (one) => "code" in one && pressed.size === pressed.add(one.code).size,
      );
      const taken = tap < 0 ? events : events.slice(0, tap);
      events = events.slice(taken.length);
      return taken;
    },
    suit(code) {
      const letters = new Set(
        [...code.matchAll(LETTER)].map(([, a, b, c]) => (a ?? b ?? c ?? "").toUpperCase()),
      );
      const buttons = [
        ...BUTTONS.filter(([, , , used]) => used.test(code)).map(([key, sign, name]) =>
          button(key, key === "Space" ? " " : key, sign, name),
        ),
        ...[...letters].slice(0, 8).map((one) => button(`Key${one}`, one.toLowerCase(), one, one)),
      ];
      byId("game-buttons").replaceChildren(...buttons);
      setHidden(byId("game-buttons"), buttons.length === 0);
    },
  };
}
