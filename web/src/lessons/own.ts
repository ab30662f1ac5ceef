/** The part of the Lessons dialog in which a teacher collects scenes into lessons of their own. */

import { saveJson } from "../base/carry";
import { byId, setAttribute, setHidden, setText } from "../base/dom";
import { sentences, t } from "../base/messages";
import { withCause } from "../base/refused";
import type { Page } from "../bridge/page";
import { pictureIds } from "../files/album";
import { writeDocument } from "../files/document";
import { editedLessonId, lessonIds } from "../kept/lessons";
import { menuField } from "../panels/fields";
import { openShare } from "../share/share";
import { latestLesson } from "./course";
import { editing } from "./editing";
import { lessonAddress, type Slide } from "./format";
import { ownLesson, shelve } from "./shelf";
import { type SlideActions, slideItem } from "./slide-item";

/** It undoes one change, and leaves what has been typed since. False if it could not. */
interface TakeBack {
  words: string;
  lessonId?: string;
  run(): boolean;
}

/** Returns what to call when the dialog opens. */
export function lessonEditor({ frame, router, album, request }: Page): () => void {
  const title = byId<HTMLInputElement>("own-title");
  const say = (words: string) => setText(byId("own-status"), words);
  const own = editing(say, show);
  const scenes = () => own.lesson().scenes;
  const menu = menuField(t("Which of your lessons"), (id) => own.choose(id));
  byId("own-menu").prepend(menu.node);
  const takeBacks: TakeBack[] = [];
  const latestTakeBack = () =>
    takeBacks.filter(({ lessonId }) => (lessonId ?? own.id()) === own.id()).pop();

  function splice(start: number, count: number, slides: Slide[], focus: string, at = start) {
    const changed = [...scenes().slice(0, start), ...slides, ...scenes().slice(start + count)];
    say("");
    if (!own.change({ ...own.lesson(), scenes: changed }, slides.length > count)) return false;
    show();
    (byId("own-scenes").children[at]?.querySelector<HTMLElement>(focus) ?? byId("own-add")).focus();
    return true;
  }

  function offer(takeBack: TakeBack): void {
    takeBacks.push(takeBack);
    showButtons();
  }

  function play(index: number): void {
    if (scenes().length === 0) return;
    byId<HTMLDialogElement>("lessons-dialog").close();
    router.go(`lesson?own=${own.id()}&at=${index + 1}`);
  }

  const onStage = () => ({ scene: frame().scene, view: frame().ui.view, solved: undefined });

  const actions: SlideActions = {
    show: play,
    startsMet(scene, when) {
      const { hit } = request(`paper ${scene}`) as { hit?: boolean };
      const { edge } = request(`edge ${scene}`) as { edge?: boolean };
      return hit === when.startsWith("hit") && (edge === true || !when.endsWith("edge"));
    },
    change(index, members) {
      const typed = (slide: Slide, at: number) => (at === index ? { ...slide, ...members } : slide);
      own.change({ ...own.lesson(), scenes: scenes().map(typed) });
    },
    move(index, by) {
      const first = Math.min(index, index + by);
      const swapped = scenes()
        .slice(first, first + 2)
        .reverse();
      splice(first, 2, swapped, `[data-does=${by < 0 ? "raise" : "lower"}]`, index + by);
    },
    remove(index) {
      const removed = scenes().slice(index, index + 1);
      if (!splice(index, 1, [], "[data-does=remove]")) return;
      const run = () => splice(index, 0, removed, "textarea");
      offer({ words: t("Bring back the removed scene"), lessonId: own.id(), run });
    },
    replace(index) {
      const [old, fresh] = [scenes()[index], onStage()];
      if (!old || !splice(index, 1, [{ ...old, ...fresh }], "[data-does=replace]")) return;
      const run = () => {
        const at = [index, ...scenes().keys()].find((one) => scenes()[one]?.scene === fresh.scene);
        const now = scenes()[at ?? -1];
        const back = { ...(now ?? old), scene: old.scene, view: old.view, solved: old.solved };
        return splice(at ?? index, now ? 1 : 0, [back], "textarea");
      };
      offer({ words: t("Bring back the replaced scene"), lessonId: own.id(), run });
    },
  };

  function showButtons(): void {
    const ids = [...new Set([...lessonIds(), own.id()])];
    const choices = ids.map((name) => ({
      name,
      title: ownLesson(name)?.title || t("No name yet"),
    }));
    const blank = scenes().length === 0 && own.lesson().title === "";
    const open = router.activity()?.name === "lesson" && latestLesson().ownId !== own.id();
    menu.show({ choices, chosen: own.id() }, 0);
    setHidden(menu.node, ids.length < 2);
    setHidden(byId("own-new"), blank);
    setHidden(byId("own-delete"), blank);
    setHidden(byId("own-copy"), !open);
    setHidden(byId("own-undo"), !latestTakeBack());
    setText(byId("own-undo"), latestTakeBack()?.words ?? "");
    for (const id of ["own-start", "own-share", "own-save"])
      setAttribute(byId(id), "aria-disabled", scenes().length === 0);
  }

  function show(): void {
    if (title.value !== own.lesson().title) title.value = own.lesson().title;
    byId("own-scenes").replaceChildren(
      ...scenes().map((slide, index) => slideItem(slide, index, scenes().length, actions)),
    );
    showButtons();
  }

  const append = (slides: Slide[]) => splice(scenes().length, 0, slides, "textarea");
  title.oninput = () => own.change({ ...own.lesson(), title: title.value }) && showButtons();
  byId("own-add").onclick = () =>
    append([{ ...onStage(), title: "", predict: "", try: "", point: "" }]);
  byId("own-copy").onclick = () => {
    const { lesson } = latestLesson();
    const { topics, tasks, make } = lesson;
    if (
      own.change({
        topics,
        tasks,
        make,
        ...own.lesson(),
        title: own.lesson().title || lesson.title,
      })
    )
      append(lesson.scenes);
  };
  byId("own-undo").onclick = () => {
    const takeBack = latestTakeBack();
    if (takeBack?.run()) takeBacks.splice(takeBacks.indexOf(takeBack), 1);
    showButtons();
  };
  byId("own-new").onclick = () => {
    own.choose();
    title.focus();
  };
  byId("own-delete").onclick = () => {
    const deleted = own.lesson();
    if (!own.remove()) return;
    own.choose(editedLessonId());
    const run = () => {
      own.choose(shelve(deleted));
      title.focus();
      return true;
    };
    offer({ words: t("Bring back the deleted lesson"), run });
    byId("own-undo").focus();
  };
  byId("own-start").onclick = () => play(0);
  byId("own-share").onclick = () => {
    try {
      const texts = scenes().map(({ scene }) => scene);
      if (texts.length > 0) openShare(lessonAddress(own.lesson()), "lesson", texts);
    } catch (error) {
      say(
        sentences(withCause(t("This lesson cannot be a link."), error), t("Share it as a file.")),
      );
    }
  };
  byId("own-save").onclick = async () => {
    const lesson = own.lesson();
    if (lesson.scenes.length === 0) return;
    const text = lesson.scenes.map(({ scene }) => scene).join();
    const pictures = await album.picturesOf(text);
    if (pictureIds(text).length > pictures.length)
      say(t("Some pictures are not on this computer, so the file has only their masks."));
    saveJson("lesson", writeDocument("lesson", { ...lesson, pictures }, 2));
  };

  return () => {
    say("");
    own.choose(editedLessonId());
  };
}
