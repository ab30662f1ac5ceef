/** Make's first screen: the starters, and the student's own games. */
import { button, byId, make, makeSvg, onSecondPress, setHidden } from "../base/dom";
import { t } from "../base/messages";
import type { Page } from "../bridge/page";
import { type Game, keptGame, keptGames } from "../kept/games";
import { LANGUAGE_NAMES } from "../panels/listing-choice";
import { STARTERS } from "./parts";

const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const bricks = (y: number) =>
  [2, 28, 54, 80, 106, 132].map((x) => `M${x + 1} ${y}h24v7h-24z`).join("");

/** Colours and their paths, on a sheet of 160 by 90. */
const PICTURES: Record<string, Record<string, string>> = {
  breakout: {
    "#14213d": "M0 0h160v90H0z",
    "#ffd166": bricks(10),
    "#06d6a0": bricks(19),
    "#ef476f": bricks(28),
    "#8ecae6": "M62 80h34v4H62z",
    white: dot(98, 58, 3),
  },
  platformer: {
    "#bde0fe": "M0 0h160v90H0z",
    "#3a7d44": "M0 78h56l20-20h24l20 20h40v12H0zM128 30h32v9h-32z",
    "#8d5524": "M28 40h30v3H28z",
    "#e63946": "M24 64h9v14h-9zM144 16h10v6h-8v8h-2z",
    gold: dot(43, 32, 3) + dot(88, 49, 3),
  },
  stealth: {
    "#10163a": "M0 0h160v90H0z",
    "#4a5682": "M48 0h9v34H22v-9h26zM86 46h40v9H95v35h-9z",
    "#ff8fa3": "m130 19 1 1-87 41-1-1z",
    "#ef233c": dot(130, 20, 6),
    white: dot(44, 60, 5),
    gold: dot(20, 12, 3) + dot(140, 74, 3),
  },
  blank: { midnightblue: "M0 0h160v90H0z", slategray: "M78 24h12v42H78z", white: dot(32, 45, 6) },
};

export function showChooser(page: Page): void {
  const { router } = page;
  function go(address: string): void {
    router.go(address);
    byId("game-play").focus({ preventScroll: true });
  }

  function starter([name, [title = "", about = ""]]: [string, string[]]): HTMLElement {
    const paths = Object.entries(PICTURES[name] ?? {}).map(([fill, d]) =>
      makeSvg("path", { fill, d }),
    );
    const picture = makeSvg("svg", { viewBox: "0 0 160 90", "aria-hidden": "true" }, ...paths);
    const node = make(
      "button",
      { "data-starter": name },
      picture,
      make("strong", {}, title),
      " ",
      make("span", { class: "hint" }, about),
    );
    node.onclick = () => go(`make?starter=${name}`);
    return node;
  }

  function own([id, game]: [string, Game]): HTMLElement {
    const remove = make("button", {}, t("Remove"));
    onSecondPress(remove, t("Remove it for good?"), () => {
      keptGame(id).write();
      showChooser(page);
      byId("make-title").focus();
    });
    const open = button(game.title || t("My game"), () => go(`make?game=${id}`), {
      "data-translate": "no",
    });
    return make(
      "li",
      { class: "controls" },
      open,
      make("span", { class: "hint", "data-translate": "no" }, LANGUAGE_NAMES[game.language]),
      remove,
    );
  }

  const games = keptGames();
  byId("starters").replaceChildren(...[...STARTERS].map(starter));
  byId("own-games").replaceChildren(...games.map(own));
  setHidden(byId("own-games-part"), games.length === 0);
}

/** For a lesson: the game that the student has made of this starter, or else the starter. */
export function addressOfGame(name: string): string {
  const [id] = keptGames().find(([, { title }]) => title === STARTERS.get(name)?.[0]) ?? [];
  return `make?${new URLSearchParams(id ? { game: id } : { starter: name })}`;
}
