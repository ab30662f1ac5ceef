/** The user's own sprites, which every sprite menu offers. Each is kept as it is made. */

import { t } from "../base/messages";
import { onOutsideChange } from "../base/stores";
import type { Engine } from "../bridge/engine";
import type { Named, Sprite } from "../bridge/frame";
import type { OwnSprites } from "../bridge/page";
import { freshId } from "../kept/draft";
import { forgetSprite, type KeptSprite, keepSprite, keptSprites } from "../kept/sprites";
import { type Change, SpriteTrail } from "./sprite-trail";

export function ownSprites({ send, refresh }: Engine): OwnSprites {
  let kept: KeptSprite[] = [];
  /** By the id of a sprite that was made since the page opened: the key of its shape. */
  const madeOn = new Map<string, string>();
  /** Every version of those. */
  const madeNames = new Set<string>();
  /** One for each shape of each Undo history. */
  const trails = new Map<string, SpriteTrail>();
  /** By side: the latest that came with a link. */
  const linked = new Map<string, Named>();
  let [madeCount, warned] = [0, false];

  async function reread(): Promise<void> {
    const before = JSON.stringify(kept);
    kept = await keptSprites();
    if (JSON.stringify(kept) !== before) refresh();
  }

  function freshTitle({ picture, title }: Sprite): string {
    const numbered = (count: number) =>
      !picture
        ? t("Painting {number}", { number: count })
        : count > 1
          ? `${title} (${count})`
          : title;
    let count = 1;
    while (kept.some((one) => one.title === numbered(count))) count++;
    return numbered(count);
  }

  /** Nothing is done if the kept copy has been changed or removed from elsewhere. */
  function replace({ before, after }: Change): void {
    const id = (before ?? after)?.id ?? "";
    if (kept.find((one) => one.id === id)?.name !== before?.name) return;
    kept = before
      ? kept.flatMap((one) => (one.id === id ? (after ?? []) : one))
      : [after ?? [], kept].flat();
    if (!after) {
      void forgetSprite(id);
      return;
    }
    keepSprite(after).then((lasts) => {
      if (lasts || warned || after.picture) return;
      warned = true;
      send("remark", t("This browser is not keeping your paintings. A link, under Share, does."));
    });
  }

  /**
   * Further work on a sprite takes its place, until Undo. After a reload it makes another, as Undo
   * is gone. A fresh sprite is no further work, and stays whatever is undone.
   */
  function keepMade(key: string, sprite: Sprite, from: string, fresh: boolean): Change | undefined {
    if (!sprite.own || kept.some(({ name }) => name === sprite.name)) return undefined;
    const before = kept.find(({ id, name }) => !fresh && name === from && madeOn.get(id) === key);
    const { id, title } = before ?? { id: freshId(), title: freshTitle(sprite) };
    const change = { before, after: { id, title, name: sprite.name, picture: sprite.picture } };
    madeOn.set(id, key);
    madeNames.add(sprite.name);
    replace(change);
    return fresh ? undefined : change;
  }

  onOutsideChange(reread);
  return {
    reread,
    choices: () => [
      ...kept,
      ...[...linked.values()].filter(({ name }) => kept.every((one) => one.name !== name)),
    ],
    follow({ ui }) {
      if (ui.inGesture) return;
      for (const { key, ink, sprite } of ui.shapes) {
        if (!sprite) continue;
        const { name, title, own } = sprite;
        const place = `${ui.visiting || ui.mode} ${key}`;
        const trail = trails.get(place) ?? new SpriteTrail(name, ui.undone);
        trails.set(place, trail);
        if (ui.made.count !== madeCount && ui.made.key === key)
          trail.add(name, ui.undone, keepMade(key, sprite, trail.name, ui.made.fresh));
        else trail.follow(name, ui.undone).forEach(replace);
        if (
          own &&
          !ui.visiting &&
          `${ui.origin}&`.includes(`,${name.split(" ")[0]}&`) &&
          !madeNames.has(name)
        )
          linked.set(ink, { name, title: t("{title} (from a link)", { title }) });
      }
      madeCount = ui.made.count;
    },
  };
}
