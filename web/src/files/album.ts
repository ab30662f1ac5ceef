/** The user's pictures. C holds only those in recent use, and is handed others when it misses them. */

import { t } from "../base/messages";
import { inTab, onOutsideChange, parsed } from "../base/stores";
import type { Engine, Picture, View } from "../bridge/engine";
import type { Album } from "../bridge/page";
import { keepPicture, keptPicture } from "../kept/sprites";
import { MOST_PICTURES, restoredPicture, savedPicture } from "./saved-pictures";

export const pictureIds = (sceneText: string) => [
  ...new Set([...sceneText.matchAll(/\.picture=([\da-f]{12})/g)].map(([, id = ""]) => id)),
];

export function openAlbum({ keep, send, frame }: Engine): Album {
  /** Those that are being looked for, or were not found. */
  const sought = new Map<string, Promise<void>>();
  let warned = false;

  function add(picture: Picture): string {
    const id = keep(picture);
    keepPicture(id, picture).then((kept) => {
      if (kept || warned) return;
      warned = true;
      send(
        "remark",
        t("This browser is not keeping your pictures. A scene file, under Share, does."),
      );
    });
    return id;
  }

  async function seek(id: string): Promise<void> {
    const picture = await keptPicture(id);
    if (!picture || keep(picture) !== id) return;
    send("redraw");
    sought.delete(id);
  }

  const follow: View = ({ ui }) => {
    for (const id of ui.missingPictures) if (!sought.has(id)) sought.set(id, seek(id));
  };
  onOutsideChange(() => {
    sought.clear();
    follow(frame());
  });

  // Version 1.0 kept them in the tab.
  for (const key of inTab.keys().filter((one) => one.startsWith("picture "))) {
    const picture = restoredPicture(parsed(inTab.get(key)));
    if (picture) keepPicture(keep(picture), picture).then((kept) => kept && inTab.forget(key));
  }

  return {
    add,
    follow,
    settled: () => Promise.all(sought.values()),
    async picturesOf(sceneText) {
      const found = await Promise.all(pictureIds(sceneText).map(keptPicture));
      return found.flatMap((one) => (one ? [savedPicture(one)] : [])).slice(0, MOST_PICTURES);
    },
  };
}
