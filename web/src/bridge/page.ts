/** What the parts of the page may ask of each other. main.ts puts it together. */
import type { Engine, Picture, View } from "./engine";
import type { Named } from "./frame";

/** Something that has borrowed the stage, by the `visit` command. It ends when the visit does. */
export interface Activity {
  name: string;
  address(): string;
  /** Back stops at each change of this. */
  place(): string;
  /** All the scenes that its link holds, if they are more than the one on the stage. */
  scenes?(): string[];
  /** A clicker's Page Down (1) and Page Up (-1), if they are to do more than step. */
  turn?(by: number): void;
  /** True if it has opened Share in its own way. */
  share?(): boolean;
}

/** Throws Refused if it cannot. */
export type Opener = (keys: URLSearchParams) => void;

export interface Router {
  /** `open` is for the address bar: a refused scene then gives way to its mode's default. */
  go(text: string, how?: "load" | "open"): void;
  add(name: string, opener: Opener): void;
  begin(activity: Activity): void;
  /** While a scene stands refused for its fractions: that scene in whole pixels. */
  rounded(): string | undefined;
  activity(): Activity | undefined;
  address(): string;
  /** With the zoom and the tab as well. */
  exactAddress(): string;
  follow: View;
}

/** A picture in the form that a scene or lesson file stores. */
export interface SavedPicture {
  name: string;
  w: number;
  h: number;
  /** Base64. Raw pixels, so that no decoder or canvas can change them. */
  rgba: string;
}

export interface Album {
  add(picture: Picture): string;
  /** As many of them as are here, and as a file may hold. */
  picturesOf(sceneText: string): Promise<SavedPicture[]>;
  /** Resolves once the stage has all the pictures that there are for it. */
  settled(): Promise<unknown>;
  follow: View;
}

export interface OwnSprites {
  choices(): Named[];
  /** Reads them afresh. */
  reread(): Promise<void>;
  follow: View;
}

/** What every part of the page is given. */
export interface Page extends Engine {
  router: Router;
  album: Album;
  sprites: OwnSprites;
}

/** Wires up its controls once. If they change with the frame, it returns how. */
export type PagePart = (page: Page) => View | undefined;
