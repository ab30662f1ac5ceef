/** A picture file, or one cell of it, becomes a shape's sprite. */
import { t } from "../base/messages";
import type { Ui } from "../bridge/frame";
import type { Page } from "../bridge/page";
import { cutter } from "./cutter";
import { closeSheet, decodeSheet, pictureOf, type Sheet } from "./decode";
import type { Size } from "./formats";
import { bytesOf } from "./reading";
import type { Box } from "./shrink";

/** The file that a shape was last given, at full size, and the pictures that were made from it. */
interface Source {
  name: string;
  sheet: Sheet;
  ids: Set<string>;
}

export const spritesOf = (ui: Ui) => ui.shapes.filter(({ sprite }) => sprite);

const isStrip = ({ w, h }: Size) =>
  Math.min(w, h) >= 8 &&
  Math.max(w, h) >= 3 * Math.min(w, h) &&
  Math.max(w, h) % Math.min(w, h) === 0;

export function spritePictures({ send, frame, album }: Page) {
  const sources = new Map<string, Source>();
  const openCutter = cutter();

  function adopt(key: string, { sheet, ids }: Source, name: string, part: Box): void {
    const picture = pictureOf(name, sheet, part);
    const id = album.add(picture);
    ids.add(id);
    send("adopt", key, id);
    if (part.w === picture.w && part.h === picture.h) return;
    send(
      "remark",
      t("It was scaled from {before} to {after} to fit.", {
        before: `${part.w} × ${part.h}`,
        after: `${picture.w} × ${picture.h}`,
      }),
    );
  }

  return {
    async open(file: File, wanted?: string): Promise<void> {
      const sheet = await decodeSheet(await bytesOf(file));
      if (spritesOf(frame().ui).length === 0) send("mode", "pixel");
      const sprites = spritesOf(frame().ui);
      const shape = sprites.find(({ key }) => key === wanted) ?? sprites[0];
      const key = shape?.key ?? "";
      const old = sources.get(key);
      if (old) closeSheet(old.sheet);
      const source = { name: file.name, sheet, ids: new Set<string>() };
      sources.set(key, source);
      adopt(key, source, file.name, { x: 0, y: 0, ...sheet.original });
      if (sheet.cropped)
        send("remark", t("Part of the drawing lies outside the SVG’s own frame, and is left out."));
      if (shape && isStrip(sheet.original))
        send(
          "remark",
          t("If it is a sprite sheet, choose a frame with “Cut {shape}…”.", { shape: shape.name }),
        );
    },

    canCut(key: string): boolean {
      const ids = sources.get(key)?.ids ?? [];
      return [...ids].some((id) => frame().scene.includes(`${key}.picture=${id}`));
    },

    cut(key: string): void {
      const source = sources.get(key);
      if (!source) return;
      openCutter(source.sheet, (part, number) =>
        adopt(key, source, t("{name}, frame {number}", { name: source.name, number }), part),
      );
    },
  };
}
