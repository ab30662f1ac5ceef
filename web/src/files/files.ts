/** The ways a file comes in: chosen, dropped or pasted. Nothing leaves the machine. */
import { byId, list, make } from "../dom";
import type { Engine, View } from "../engine";
import type { Shape, Ui } from "../frame";
import { openAlbum } from "./album";
import { decodePicture } from "./decode";
import { Refused } from "./formats";
import { looksLikeSceneFile, readSceneFile } from "./scene-file";
import { shareMenu } from "./share";

const LARGEST_FILE = 32 * 2 ** 20;
const LONGEST_NAME_SHOWN = 40;

const spritesOf = (ui: Ui) => ui.shapes.filter(({ sprite }) => sprite);

async function bytesOf(file: File): Promise<ArrayBuffer> {
  if (file.size > LARGEST_FILE) throw new Refused("passes the limit of 32 MiB for a file.");
  if (file.size === 0) throw new Refused("is empty.");
  return file.arrayBuffer().catch(() => Promise.reject(new Refused("could not be read.")));
}

/** The card under a drop, or else the sprite whose handle is nearest. */
function dropTarget({ target, clientX, clientY }: DragEvent, ui: Ui): string | undefined {
  const card = target instanceof Element ? target.closest<HTMLElement>("[data-key]") : null;
  if (card) return card.dataset.key;
  const { left, top } = byId("stage").getBoundingClientRect();
  const away = ({ x, y }: { x: number; y: number }) =>
    Math.hypot(left + x - clientX, top + y - clientY);
  const handles = ui.handles.filter(({ name }) => spritesOf(ui).some(({ key }) => key === name));
  return handles.sort((a, b) => away(a) - away(b))[0]?.name;
}

export function files(engine: Engine): View {
  const { send, frame } = engine;
  const album = openAlbum(engine);
  shareMenu(engine, album);

  function openScene(bytes: ArrayBuffer): void {
    const { scene, pictures } = readSceneFile(bytes);
    for (const picture of pictures) album.add(picture);
    send(`load ${scene}`);
  }

  async function openPicture(name: string, bytes: ArrayBuffer, wanted?: string): Promise<void> {
    const { picture, original } = await decodePicture(name, bytes);
    if (spritesOf(frame().ui).length === 0) send("mode pixel");
    const keys = spritesOf(frame().ui).map(({ key }) => key);
    send(`adopt ${keys.find((key) => key === wanted) ?? keys[0]} ${album.add(picture)}`);
    if (original.w === picture.w && original.h === picture.h) return;
    send(
      `remark It was scaled from ${original.w} × ${original.h} to ${picture.w} × ${picture.h} to fit.`,
    );
  }

  // One at a time and in order, so that a slow decode cannot overtake a later choice.
  let queue = Promise.resolve();
  function take(file: File | undefined, as: { scene?: boolean; key?: string }): void {
    if (!file) return;
    queue = queue.then(async () => {
      try {
        const bytes = await bytesOf(file);
        if (as.scene || looksLikeSceneFile(bytes)) openScene(bytes);
        else await openPicture(file.name, bytes, as.key);
      } catch (error) {
        const name =
          file.name.length > LONGEST_NAME_SHOWN
            ? `${file.name.slice(0, LONGEST_NAME_SHOWN)}…`
            : file.name;
        send(
          `complain “${name}” ${error instanceof Refused ? error.message : `could not be opened (${error}).`}`,
        );
      }
    });
  }

  function onChoice(input: HTMLInputElement, as: Parameters<typeof take>[1]): void {
    input.onchange = () => {
      take(input.files?.[0], as);
      input.value = ""; // so that the same file can be chosen again
      byId<HTMLDetailsElement>("share").open = false;
    };
  }
  onChoice(byId("open-scene"), { scene: true });

  window.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0], { key: dropTarget(event, frame().ui) });
  });
  window.addEventListener("paste", (event) => {
    if (!event.clipboardData?.files.length) return;
    event.preventDefault();
    take(event.clipboardData.files[0], { key: frame().ui.selected });
  });

  const showChoosers = list<Shape>(
    byId("choosers"),
    ({ key, name }) => {
      const input = make("input", { type: "file", accept: "image/*", "data-sprite": key });
      onChoice(input, { key });
      const title = "Choose a picture file. You can also drop or paste one.";
      return {
        node: make("label", { class: "chooser", title }, `Picture for ${name}…`, input),
        show() {},
      };
    },
    ({ key, name }) => `${key} ${name}`,
  );
  return ({ ui }) => showChoosers(ui.steers && !ui.editor ? [] : spritesOf(ui));
}
