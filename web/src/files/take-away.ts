/** Saves the libraries and the starter games that the page carries. */

import { unzipSync, zipSync } from "fflate";
import { save } from "../base/carry";
import { byId, setText } from "../base/dom";
import { t } from "../base/messages";
import { stowedBytes } from "../base/stowed";
import type { Engine, View } from "../bridge/engine";
import type { Listing } from "../bridge/frame";

const LIBRARY_NAMES: Record<Listing, string> = {
  c: "collide.c",
  js: "collide.js",
  python: "collide.py",
};

const saveBytes = (name: string, bytes: Uint8Array | undefined, type: string) =>
  save(name, new Blob([bytes as BlobPart], { type }));

export const starterFiles = () => unzipSync(stowedBytes("starter-games"));

const saveStarterGames = () =>
  saveBytes("starter-games.zip", zipSync(starterFiles()), "application/zip");

/** C is two files, so it comes as a ZIP. */
function saveLibrary(listing: Listing): void {
  const files = starterFiles();
  const pair = Object.fromEntries(
    ["collide.c", "collide.h"].map((name) => [name, files[`c/${name}`] as Uint8Array]),
  );
  if (listing === "c") saveBytes("collide-c.zip", zipSync(pair), "application/zip");
  else if (listing === "js") saveBytes("collide.js", files["p5/collide.js"], "text/javascript");
  else saveBytes("collide.py", files["pygame/collide.py"], "text/x-python");
}

export function takeAway({ frame }: Engine): View {
  byId("get-library").onclick = () => saveLibrary(frame().ui.listing);
  byId("lesson-games").onclick = saveStarterGames;
  return ({ ui }) =>
    setText(byId("get-library"), t("Get {file}", { file: LIBRARY_NAMES[ui.listing] }));
}
