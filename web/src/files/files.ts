/** The ways a file comes in: chosen, dropped or pasted. Nothing leaves the machine. */

import { closeDialog, refuseInDialog } from "../base/dialogs";
import { button, byId, list, make, takesKeys } from "../base/dom";
import { t } from "../base/messages";
import { fileRefusal, Refused } from "../base/refused";
import type { View } from "../bridge/engine";
import type { Shape, Ui } from "../bridge/frame";
import type { Page } from "../bridge/page";
import { stagePoint } from "../stage/pointer";
import { type Kind, NOT_OURS } from "./document";
import { type Openers, openDocument, openPasted } from "./opening";
import { bytesOf, LARGEST_DOCUMENT, nameOf, onChoice, opensWith, textOf } from "./reading";
import { withSignFor } from "./slow-scenes";
import { spritePictures, spritesOf } from "./sprite-pictures";

/** Enough of a file's start to tell what it is. */
const START = 65536;

/** What a file was chosen as, or else the shape that a picture is for. */
interface Purpose {
  document?: Kind;
  key?: string;
}

/** The card under a drop, or else the sprite whose handle is nearest. */
function dropTarget({ target, clientX, clientY }: DragEvent, ui: Ui): string | undefined {
  const card = target instanceof Element ? target.closest<HTMLElement>("[data-key]") : null;
  if (card) return card.dataset.key;
  const [dropX, dropY] = stagePoint(clientX, clientY);
  const away = ({ x, y }: { x: number; y: number }) => Math.hypot(x - dropX, y - dropY);
  const handles = ui.handles.filter(({ name }) => spritesOf(ui).some(({ key }) => key === name));
  return handles.sort((a, b) => away(a) - away(b))[0]?.name;
}

export function files(page: Page, openers: Openers): View {
  const { send, frame } = page;
  const pictures = spritePictures(page);

  async function open(file: File, as: Purpose): Promise<void> {
    if (opensWith(await bytesOf(file.slice(0, START)), "{")) {
      const text = textOf(await bytesOf(file, LARGEST_DOCUMENT));
      await withSignFor(text, () => {
        openDocument(page, text, openers, as.document);
        closeDialog();
      });
    } else if (as.document) {
      throw new Refused(NOT_OURS[as.document]);
    } else {
      await pictures.open(file, as.key);
    }
  }

  // One at a time and in order, so that a slow decode cannot overtake a later choice.
  let queue = Promise.resolve();
  function take(file: File | undefined, as: Purpose): void {
    if (!file) return;
    queue = queue.then(async () => {
      try {
        await open(file, as);
      } catch (error) {
        const refusal = fileRefusal(nameOf(file), error);
        if (!refuseInDialog(refusal)) send("complain", refusal);
      }
    });
  }

  for (const kind of ["scene", "lesson", "work"] as const)
    onChoice(byId(`open-${kind}`), ([file]) => take(file, { document: kind }));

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
    else if (/\?\w+=|"format"/.test(text))
      void withSignFor(text, () => openPasted(page, text, openers));
    else return;
    event.preventDefault();
  });

  function chooser({ key, name }: Shape): HTMLElement {
    const input = make("input", { type: "file", accept: "image/*", "data-sprite": key });
    onChoice(input, ([file]) => take(file, { key }));
    const title = t("Choose a picture file. You can also drop or paste one.");
    return make(
      "label",
      { class: "chooser", title },
      t("Picture for {shape}…", { shape: name }),
      input,
    );
  }
  const cutButton = ({ key, name }: Shape) =>
    button(t("Cut {shape}…", { shape: name }), () => pictures.cut(key), {
      title: t("Cut a sprite sheet into frames, and choose one."),
    });

  const showControls = list<{ shape: Shape; create: typeof chooser }>(
    byId("choosers"),
    ({ shape, create }) => ({ node: create(shape), show() {} }),
    ({ shape, create }) => `${shape.key} ${shape.name} ${create === chooser}`,
  );
  return ({ ui }) =>
    showControls(
      (ui.steers && !ui.editor ? [] : spritesOf(ui)).flatMap((shape) => [
        { shape, create: chooser },
        ...(pictures.canCut(shape.key) ? [{ shape, create: cutButton }] : []),
      ]),
    );
}
