/** The pictures that have been opened on this computer, and the sprites that have been made. */
import type { Picture } from "../bridge/engine";
import { database } from "./database";

export interface KeptSprite {
  id: string;
  /** As the `sprite` command takes it. */
  name: string;
  title: string;
  /** The id of the picture that it was made from. */
  picture?: string;
}

export interface PictureCard extends Omit<Picture, "rgba"> {
  id: string;
}

/** Its card is apart from its pixels, so that a list of pictures reads none. */
export async function keepPicture(id: string, { name, w, h, rgba }: Picture): Promise<boolean> {
  const kept = await Promise.all([
    database.set(`pixels ${id}`, { name, w, h, rgba }),
    database.set(`picture ${id}`, { id, name, w, h }),
  ]);
  return kept.every(Boolean);
}

export const keptPicture = (id: string) =>
  database.get(`pixels ${id}`) as Promise<Picture | undefined>;
export const pictureCards = () => database.all("picture ") as Promise<PictureCard[]>;

/** The latest first. */
export async function keptSprites(): Promise<KeptSprite[]> {
  const sprites = (await database.all("sprite ")) as KeptSprite[];
  return sprites.sort((a, b) => b.id.localeCompare(a.id));
}

export const keepSprite = (sprite: KeptSprite) => database.set(`sprite ${sprite.id}`, sprite);
export const forgetSprite = (id: string) => database.forget(`sprite ${id}`);

export async function forgetPicture(id: string): Promise<void> {
  await Promise.all([database.forget(`pixels ${id}`), database.forget(`picture ${id}`)]);
}
