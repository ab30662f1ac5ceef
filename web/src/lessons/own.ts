/** Collecting scenes into a lesson of one's own. It is kept in the browser as it is typed. */
import { button, byId, make, setAttribute, setHidden, setText } from "../dom";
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
  readLesson,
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

/** What cannot be read, as from a newer version, is set aside before anything is written over it. */
function storedLesson(say: (words: string) => void): Lesson {
  const text = inBrowser.get(KEY);
  try {
    if (text) return lessonFrom(text);
  } catch (error) {
    inBrowser.set(`${KEY} unread`, text ?? "");
    say(refusalWords("The lesson that this browser has kept", error));
  }
  return { title: "", scenes: [] };
}

/** Returns what to call when the dialog opens. */
export function ownLesson({ frame, router, album }: Page): () => void {
  const title = byId<HTMLInputElement>("own-title");
  const say = (words: string) => setText(byId("own-status"), words);
  let own: Lesson = { title: "", scenes: [] };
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
    const scenes = [...own.scenes.slice(0, start), ...slides, ...own.scenes.slice(start + count)];
    try {
      if (slides.length > 0) lessonAddress(readLesson({ ...own, scenes })); // or it could not be opened
    } catch (error) {
      say(refusalWords("With that, the lesson", error));
      return;
    }
    own.scenes = scenes;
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
    const replace = () => {
      removed = [index, slide];
      edit(index, 1, [{ ...slide, scene: frame().scene }], index, "[data-does=Replace]");
    };
    const bar = make(
      "div",
      { class: "controls" },
      make("strong", {}, `${index + 1}`),
      make("code", {}, slide.scene.slice(0, 200)),
      action("Show", "Show", () => play(index)),
      action("Replace", "Replace", replace),
      action("↑", "Raise", () => swap(index - 1, index - 1, "Raise"), index === 0),
      action("↓", "Lower", () => swap(index, index + 1, "Lower"), index === own.scenes.length - 1),
      action("Remove", "Remove", remove),
    );
    return make("li", { class: "card" }, bar, ...CAPTIONS.map((name) => captionField(slide, name)));
  }

  function show(): void {
    byId("own-scenes").replaceChildren(...own.scenes.map(slideItem));
    setHidden(byId("own-undo"), !removed);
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
    const text = own.scenes.map(({ scene }) => scene).join();
    const pictures = album.picturesOf(text);
    if (new Set(text.match(/\.picture=[\da-f]{12}/g)).size > pictures.length)
      say(
        "Some pictures are no longer open, so the file has only their masks. To include them, open them again and save once more.",
      );
    withAddress(() => {}); // which warns if captions have made it too long to open
    saveJson("lesson", writeDocument("lesson", { ...own, pictures }, 2));
  };

  return () => {
    say("");
    own = storedLesson(say); // another tab may have added to it
    title.value = own.title;
    setHidden(byId("own-copy"), router.activity()?.name !== "lesson");
    show();
  };
}
