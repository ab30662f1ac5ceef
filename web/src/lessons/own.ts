/** Collecting scenes into a lesson of one's own. It is kept in the browser as it is typed. */
import { button, byId, make, setAttribute, setText } from "../dom";
import { writeDocument } from "../files/document";
import { refusalWords } from "../files/refused";
import type { Page } from "../page";
import { saveJson } from "../share/carry";
import { openShare } from "../share/share";
import { inBrowser } from "../storage";
import { latestLesson } from "./card";
import {
  CAPTIONS,
  type Lesson,
  LONGEST_CAPTION,
  lessonAddress,
  lessonFrom,
  MOST_SCENES,
  type Slide,
} from "./format";

const KEY = "own lesson";
const LABELS = { title: "Title", predict: "Predict", try: "Try", point: "Take away" };
const HINTS = {
  title: "",
  predict: "A question. The answer starts hidden.",
  try: "Something to do",
  point: "The point of it",
};

function storedLesson(): Lesson {
  try {
    return lessonFrom(inBrowser.get(KEY) ?? "");
  } catch {
    return { title: "", scenes: [] };
  }
}

/** Returns what to call when the dialog opens. */
export function ownLesson({ frame, router, album }: Page): () => void {
  const title = byId<HTMLInputElement>("own-title");
  const say = (words: string) => setText(byId("own-status"), words);
  let own = storedLesson();
  let removed: [index: number, slide: Slide] | undefined;

  function keep(): void {
    if (inBrowser.set(KEY, writeDocument("lesson", own))) return;
    say("This browser is not keeping your lesson. Save it as a file before you leave.");
  }

  /** Then the focus goes to a control of the scene at `index`. */
  function edit(
    start: number,
    count: number,
    slides: Slide[],
    index: number,
    control: string,
  ): void {
    if (own.scenes.length - count + slides.length > MOST_SCENES) {
      say(`A lesson has a limit of ${MOST_SCENES} scenes.`);
      return;
    }
    own.scenes.splice(start, count, ...slides);
    say("");
    keep();
    show();
    (
      byId("own-scenes").children[index]?.querySelector<HTMLElement>(control) ?? byId("own-add")
    ).focus();
  }

  function withAddress(use: (address: string) => void): void {
    try {
      if (own.scenes.length > 0) use(lessonAddress(own));
    } catch (error) {
      say(refusalWords("This lesson", error));
    }
  }

  function play(index: number): void {
    withAddress((address) => {
      byId<HTMLDialogElement>("lessons-dialog").close();
      router.go(`${address}&at=${index + 1}`);
    });
  }

  function captionField(slide: Slide, name: (typeof CAPTIONS)[number]): HTMLElement {
    const input = make(
      "textarea",
      { rows: "1", maxlength: `${LONGEST_CAPTION}`, placeholder: HINTS[name] },
      slide[name],
    );
    input.oninput = () => {
      slide[name] = input.value;
      keep();
    };
    return make("label", {}, make("span", {}, LABELS[name]), input);
  }

  function slideItem(slide: Slide, index: number): HTMLElement {
    const action = (words: string, name: string, click: () => void, off = false) =>
      button(words, click, {
        "aria-label": `${name} scene ${index + 1}`,
        "data-does": name,
        "aria-disabled": `${off}`,
      });
    const swap = (first: number, to: number, name: string) =>
      edit(first, 2, own.scenes.slice(first, first + 2).reverse(), to, `[data-does=${name}]`);
    const remove = () => {
      removed = [index, slide];
      edit(index, 1, [], index, "[data-does=Remove]");
    };
    const bar = make(
      "div",
      { class: "controls" },
      make("strong", {}, `${index + 1}`),
      make("code", {}, slide.scene.slice(0, 200)),
      action("Show", "Show", () => play(index)),
      action("↑", "Raise", () => swap(index - 1, index - 1, "Raise"), index === 0),
      action("↓", "Lower", () => swap(index, index + 1, "Lower"), index === own.scenes.length - 1),
      action("Remove", "Remove", remove),
    );
    return make("li", { class: "card" }, bar, ...CAPTIONS.map((name) => captionField(slide, name)));
  }

  function show(): void {
    byId("own-scenes").replaceChildren(...own.scenes.map(slideItem));
    byId("own-undo").hidden = !removed;
    for (const id of ["own-start", "own-share", "own-save"])
      setAttribute(byId(id), "aria-disabled", own.scenes.length === 0);
  }

  const append = (slides: Slide[]) =>
    edit(own.scenes.length, 0, slides, own.scenes.length, "textarea");
  title.oninput = () => {
    own.title = title.value;
    keep();
  };
  byId("own-add").onclick = () =>
    append([{ scene: frame().scene, title: "", predict: "", try: "", point: "" }]);
  byId("own-copy").onclick = () => {
    title.value = own.title ||= latestLesson().title;
    append(latestLesson().scenes.map((slide) => ({ ...slide })));
  };
  byId("own-undo").onclick = () => {
    if (!removed) return;
    const [index, slide] = removed;
    removed = undefined;
    edit(index, 0, [slide], index, "textarea");
  };
  byId("own-start").onclick = () => play(0);
  byId("own-share").onclick = () => withAddress((address) => openShare(address, "your lesson"));
  byId("own-save").onclick = () => {
    if (own.scenes.length === 0) return;
    const pictures = album.picturesOf(own.scenes.map(({ scene }) => scene).join());
    saveJson("lesson", writeDocument("lesson", { ...own, pictures }, 2));
  };

  return () => {
    own = storedLesson(); // another tab may have added to it
    title.value = own.title;
    byId("own-copy").hidden = router.activity()?.name !== "lesson";
    say("");
    show();
  };
}
