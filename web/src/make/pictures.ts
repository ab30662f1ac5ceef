/** The pictures that a game can name: the built-in sprites, the student's own, and those that came with it. */
import { byId, make } from "../base/dom";
import { parsed } from "../base/stores";
import type { Picture } from "../bridge/engine";
import type { Page } from "../bridge/page";
import { pack, unpack } from "../files/packed";
import { readPictures, savedPicture } from "../files/saved-pictures";
import type { Game } from "../kept/games";
import { keptPicture, keptSprites } from "../kept/sprites";

export interface GameSprite extends Picture {
  id: string;
  builtIn: boolean;
}

const BUILT_IN =
  "ship asteroid figure stride sword ring moon oval tall ball coin crate brick wall robot plant table nook ramp bomb".split(
    " ",
  );
/** The engine holds 64 at a time. */
const MOST_OWN = 40;

/** Pygame Zero wants a name that Python could have. */
export const pictureName = (title: string) =>
  title
    .replace(/\.\w{3,4}(?=( \(\d+\))?$)/, "")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(/^_|_$/g, "")
    .replace(/^(?=\d|$)/, "p");

export const packPictures = (pictures: Picture[]) =>
  pictures.length > 0 ? pack(JSON.stringify(pictures.map(savedPicture))) : undefined;

function broughtWith({ pictures }: Game): Picture[] {
  try {
    return pictures ? readPictures(parsed(unpack(pictures))) : [];
  } catch {
    return []; // The game then names the picture that it misses.
  }
}

/** ship1 and ship2 are both named by f"ship{n}". */
const isNamedIn = (code: string, name: string) =>
  new RegExp(`["'\`.]${name.replace(/_?\d+$/, "")}`).test(code);

/** Those that its code names, or with `all` every one. */
export async function picturesFor(
  { keep, pixelsOf }: Page,
  game: Game,
  all = false,
): Promise<GameSprite[]> {
  const wanted = (name: string) => all || isNamedIn(game.code, name);
  const found = new Map<string, GameSprite>();
  function add(name: string, pixels: Omit<Picture, "name"> | undefined, builtIn: boolean): void {
    if (!pixels || found.has(name) || (!builtIn && found.size >= MOST_OWN)) return;
    found.set(name, { ...pixels, name, builtIn, id: builtIn ? name : keep({ ...pixels, name }) });
  }
  for (const picture of broughtWith(game)) add(pictureName(picture.name), picture, false);
  for (const { name, title, picture } of (await keptSprites()).filter(({ title }) =>
    wanted(pictureName(title)),
  )) {
    const behind = picture && (await keptPicture(picture));
    if (behind) keep(behind);
    add(pictureName(title), pixelsOf(name), false);
  }
  for (const name of BUILT_IN.filter(wanted)) add(name, pixelsOf(name), true);
  return [...found.values()];
}

export function canvasOf({ w, h, rgba }: Picture): HTMLCanvasElement {
  const canvas = make("canvas", { width: String(w), height: String(h), "aria-hidden": "true" });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), w, h), 0, 0);
  return canvas;
}

export async function showPictures(page: Page, game: Game): Promise<void> {
  const inJs = game.language === "js";
  const item = (one: Picture) =>
    make("li", {}, canvasOf(one), make("code", {}, one.name + (inJs ? ".png" : "")));
  byId("picture-list").replaceChildren(...(await picturesFor(page, game, true)).map(item));
  byId("picture-use").textContent = inJs
    ? 'picture = await loadImage("ship.png"); // async function setup()\nship = { x: 100, y: 100, mask: collide.Mask(picture) };\nimage(picture, ship.x, ship.y); // inside function draw()'
    : 'import pygame\nship = Actor("ship", (100, 100))\nship.mask = pygame.mask.from_surface(images.ship)\nship.draw()  # inside def draw():';
}
