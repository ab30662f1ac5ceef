/** The user's own sprites, which every sprite menu offers. Each is kept as it is made. */

import { t } from "../base/messages";
import { onOutsideChange } from "../base/stores";
import type { Engine } from "../bridge/engine";
import type { Named, Sprite } from "../bridge/frame";
import type { OwnSprites } from "../bridge/page";
import { freshId } from "../kept/draft";
import { type KeptSprite, keepSprite, keptSprites } from "../kept/sprites";

export function ownSprites({ send, refresh }: Engine): OwnSprites {
  let kept: KeptSprite[] = [];
  /** By a shape's key and a sprite that was made there since the page opened: the id it is kept by. */
  const lineage = new Map<string, string>();
  /** By a shape's key: its sprite when things were last at rest. */
  const resting = new Map<string, string>();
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

  /** Further work on a sprite takes its place. After a reload it makes another, as Undo is gone. */
  function keepMade(key: string, sprite: Sprite, fresh: boolean): void {
    if (!sprite.own || kept.some(({ name }) => name === sprite.name)) return;
    const earlier = kept.find(
      ({ id }) => !fresh && id === lineage.get(`${key} ${resting.get(key)}`),
    );
    const { id, title } = earlier ?? { id: freshId(), title: freshTitle(sprite) };
    const made = { id, title, name: sprite.name, picture: sprite.picture };
    kept = earlier ? kept.map((one) => (one === earlier ? made : one)) : [made, ...kept];
    lineage.set(`${key} ${sprite.name}`, id);
    keepSprite(made).then((lasts) => {
      if (lasts || warned || made.picture) return;
      warned = true;
      send("remark", t("This browser is not keeping your paintings. A link, under Share, does."));
    });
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
        if (ui.made.count !== madeCount && ui.made.key === key)
          keepMade(key, sprite, ui.made.fresh);
        const { name, title, own } = sprite;
        if (
          own &&
          `${ui.origin}&`.includes(`,${name.split(" ")[0]}&`) &&
          !lineage.has(`${key} ${name}`)
        )
          linked.set(ink, { name, title: t("{title} (from a link)", { title }) });
        resting.set(key, name);
      }
      madeCount = ui.made.count;
    },
  };
}
