/** The ways a file comes in: chosen, dropped or pasted. Nothing leaves the machine. */
import { byId, list, make, takesKeys } from "../dom";
import type { View } from "../engine";
import type { Shape, Ui } from "../frame";
import type { Page } from "../page";
import { stagePoint } from "../pointer";
import { decodePicture } from "./decode";
import { looksLikeDocument } from "./document";
import { openDocument, openPasted } from "./opening";
import { bytesOf, nameOf, onChoice, textOf } from "./reading";
import { refusalWords } from "./refused";

const spritesOf = (ui: Ui) => ui.shapes.filter(({ sprite }) => sprite);

/** The card under a drop, or else the sprite whose handle is nearest. */
function dropTarget({ target, clientX, clientY }: DragEvent, ui: Ui): string | undefined {
  const card = target instanceof Element ? target.closest<HTMLElement>("[data-key]") : null;
  if (card) return card.dataset.key;
  const [dropX, dropY] = stagePoint(clientX, clientY);
  const away = ({ x, y }: { x: number; y: number }) => Math.hypot(x - dropX, y - dropY);
  const handles = ui.handles.filter(({ name }) => spritesOf(ui).some(({ key }) => key === name));
  return handles.sort((a, b) => away(a) - away(b))[0]?.name;
}

export function files(page: Page): View {
  const { send, frame, album } = page;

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
  function take(file: File | undefined, as: { document?: boolean; key?: string }): void {
    if (!file) return;
    queue = queue.then(async () => {
      try {
        const bytes = await bytesOf(file);
        const text = textOf(bytes);
        if (as.document || looksLikeDocument(text)) openDocument(page, text);
        else await openPicture(file.name, bytes, as.key);
      } catch (error) {
        send(`complain ${refusalWords(nameOf(file), error)}`);
      }
    });
  }

  for (const input of document.querySelectorAll<HTMLInputElement>("#open-scene, #open-lesson")) {
    onChoice(input, ([file]) => {
      take(file, { document: true });
      input.closest("dialog")?.close();
    });
  }

  window.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0], { key: dropTarget(event, frame().ui) });
  });
  window.addEventListener("paste", (event) => {
    if (takesKeys(event.target) || !event.clipboardData) return;
    const [file] = event.clipboardData.files;
    const text = event.clipboardData.getData("text/plain");
    if (file) take(file, { key: frame().ui.selected });
    else if (/\?\w+=|"format"/.test(text)) openPasted(page, text);
    else return;
    event.preventDefault();
  });

  const showChoosers = list<Shape>(
    byId("choosers"),
    ({ key, name }) => {
      const input = make("input", { type: "file", accept: "image/*", "data-sprite": key });
      onChoice(input, ([file]) => take(file, { key }));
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
