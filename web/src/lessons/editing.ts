/** The lesson that the dialog is editing. Each change is stored at once, and can be taken back. */
import { t } from "../base/messages";
import { withCause } from "../base/refused";
import {
  editedLessonId,
  freshLessonId,
  lessonDraft,
  noteEditedLesson,
  setLessonAside,
} from "../kept/lessons";
import { type Lesson, lessonAddress, lessonFrom, lessonJson, readLesson } from "./format";
import { lessonChanged, onLessonChange } from "./shelf";

export interface Editing {
  id(): string;
  lesson(): Lesson;
  /** With no id, a new lesson, which is stored once something is put into it. */
  choose(id?: string): void;
  /** False if it was not made. With `grows`, it is refused if the lesson could not be shared. */
  change(lesson: Lesson, grows?: boolean): boolean;
  remove(): boolean;
}

/** `redraw` is called when the lesson is another, or when something else has changed it. */
export function editing(say: (words: string) => void, redraw: () => void): Editing {
  let id = editedLessonId();
  let draft = lessonDraft(id);
  let lesson: Lesson = { title: "", scenes: [] };

  function choose(wanted = freshLessonId()): void {
    id = wanted;
    draft = lessonDraft(id);
    lesson = { title: "", scenes: [] };
    const text = draft.read();
    try {
      if (text) lesson = lessonFrom(text);
    } catch (error) {
      setLessonAside(id);
      if (draft.read() !== undefined) {
        id = freshLessonId();
        draft = lessonDraft(id);
      }
      say(withCause(t("The lesson that this browser has kept cannot be opened."), error));
    }
    noteEditedLesson(id);
    redraw();
  }

  function write(text: string | undefined): boolean {
    const written = draft.write(text);
    if (written === "stale") {
      choose(id);
      say(t("This lesson was changed in another tab. Here it is as it stands."));
      return false;
    }
    if (written === "unkept")
      say(t("This browser is not keeping your lesson. Save it as a file before you leave."));
    lessonChanged();
    return true;
  }

  onLessonChange(() => {
    if (draft.stale()) choose(id);
  });

  return {
    choose,
    id: () => id,
    lesson: () => lesson,
    remove: () => write(undefined),
    change(changed, grows = false) {
      try {
        if (grows) lessonAddress(readLesson({ ...changed }));
      } catch (error) {
        say(withCause(t("The lesson cannot take that."), error));
        return false;
      }
      lesson = changed;
      return write(lessonJson(changed));
    },
  };
}
