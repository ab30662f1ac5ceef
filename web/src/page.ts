import type { Engine, View } from "./engine";
import type { Album } from "./files/album";
import type { OwnSprites } from "./files/own-sprites";
import type { Router } from "./router";

/** What every part of the page is given. */
export interface Page extends Engine {
  router: Router;
  album: Album;
  sprites: OwnSprites;
}

/** Wires up its controls once. If they change with the frame, it returns how. */
export type PagePart = (page: Page) => View | undefined;
