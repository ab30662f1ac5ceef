/** The scene file, as docs/scenes.md describes it. Every later release must read version 1. */
import type { Picture } from "../engine";
import { restore, type SavedPicture } from "./album";
import { Refused } from "./formats";

const FORMAT = "collision-playground-scene";
const VERSION = 1;
const MOST_PICTURES = 32;

export function writeSceneFile(scene: string, pictures: SavedPicture[]): Blob {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, scene, pictures }, null, 2);
  return new Blob([`${text}\n`], { type: "application/json" });
}

export function looksLikeSceneFile(bytes: ArrayBuffer): boolean {
  return new TextDecoder().decode(bytes.slice(0, 200)).trimStart().startsWith("{");
}

export function readSceneFile(bytes: ArrayBuffer): { scene: string; pictures: Picture[] } {
  const notOurs = new Refused("is not a Collision Playground scene file.");
  if (!looksLikeSceneFile(bytes)) throw notOurs;
  let file: Record<string, unknown>;
  try {
    file = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refused("is damaged or cut short: its JSON cannot be read.");
  }
  const { format, version, scene, pictures = [] } = file;
  if (format !== FORMAT) throw notOurs;
  if (typeof version === "number" && version > VERSION) {
    throw new Refused(
      `is of version ${version}, from a newer playground. This one reads version ${VERSION}.`,
    );
  }
  if (version !== VERSION || typeof scene !== "string" || !Array.isArray(pictures)) {
    throw new Refused("is damaged: its version, scene or pictures are missing.");
  }
  if (pictures.length > MOST_PICTURES)
    throw new Refused(`passes the limit of ${MOST_PICTURES} pictures.`);
  return {
    scene,
    pictures: pictures.map((saved, index) => {
      const picture = restore(saved);
      if (!picture) throw new Refused(`is damaged: its picture ${index + 1} cannot be read.`);
      return picture;
    }),
  };
}
