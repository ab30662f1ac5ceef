/** The Share menu: a link to copy, or a scene file to save. */
import { byId, make, setText } from "../dom";
import type { Engine } from "../engine";
import type { Album } from "./album";
import { writeSceneFile } from "./scene-file";

export function shareMenu({ frame }: Engine, album: Album): void {
  const menu = byId<HTMLDetailsElement>("share");
  const link = byId<HTMLInputElement>("link");
  menu.ontoggle = () => {
    setText(byId("copy-link"), "Copy link");
    link.hidden = true;
  };
  menu.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  };
  document.addEventListener("pointerdown", ({ target }) => {
    if (!menu.contains(target as Node)) menu.open = false;
  });

  byId("copy-link").onclick = async () => {
    link.value = `${location.href.split("#")[0]}#${frame().scene}`;
    try {
      await navigator.clipboard.writeText(link.value);
      setText(byId("copy-link"), "Copied");
    } catch {
      link.hidden = false;
      link.select();
    }
  };

  byId("save-scene").onclick = () => {
    const { scene, ui } = frame();
    const href = URL.createObjectURL(writeSceneFile(scene, album.picturesOf(scene)));
    make("a", { href, download: `${ui.mode}-scene.json` }).click();
    window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
    menu.open = false;
  };
}
