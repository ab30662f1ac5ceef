/** The lesson that the dialog is editing. Each change is stored at once, and can be taken back. */
import { refusalWords } from "../base/refused";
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
      say(refusalWords("The lesson that this browser has kept", error));
    }
    noteEditedLesson(id);
    redraw();
  }

  function write(text: string | undefined): boolean {
    const written = draft.write(text);
    if (written === "stale") {
      choose(id);
      say("This lesson was changed in another tab. Here it is as it stands.");
      return false;
    }
    if (written === "unkept")
      say("This browser is not keeping your lesson. Save it as a file before you leave.");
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
        say(refusalWords("With that, the lesson", error));
        return false;
      }
      lesson = changed;
      return write(lessonJson(changed));
    },
  };
}
