/** The one hand-in: all of the seated student's lessons, homework, tasks and broken tests. */
import { copy } from "../base/carry";
import { openDialog } from "../base/dialogs";
import { byId, setHidden, setText } from "../base/dom";
import { sentences, t } from "../base/messages";
import type { Page } from "../bridge/page";
import { lessonWork, workedLessons } from "../kept/lesson-work";
import { handInName, keepHandInName, ticks } from "../kept/progress";
import { knownLessons } from "../lessons/known";
import { HOMEWORK_LENGTH, homeworkFor, marksFor, QUIZ_LENGTH } from "./lesson-words";
import { ask, unlessDeclined } from "./requests";
import { type Handed, shortHash, writeHanded } from "./work-code";

function gathered(page: Page): Handed {
  const [written, broken] = [ticks("written"), ticks("broken")];
  const onlyTried = (kind: string, done: string[]) =>
    ticks("tried").flatMap((one) => {
      const [of, name = ""] = one.split(":");
      return of === kind && !done.includes(name) ? [shortHash(name)] : [];
    });
  return {
    tasksSolved: written.map(shortHash),
    tasksTried: onlyTried("write", written),
    testsBroken: broken.map(shortHash),
    testsTried: onlyTried("break", broken),
    lessons: workedLessons().map((id) => {
      const { scenes, stopped, quiz } = lessonWork(id);
      return { id, scenes, stopped, quiz: marksFor(page, quiz, QUIZ_LENGTH)?.marks ?? [] };
    }),
  };
}

/** A lesson's homework is an assignment, and so has a code of its own. */
function homeworkCodes(page: Page, name: string): string[] {
  const set = knownLessons().filter(({ lesson }) => lesson.topics);
  const assignments = new Set(set.map(({ lesson }) => homeworkFor(page, lesson).assignment));
  return [...assignments].flatMap((one) => marksFor(page, one, HOMEWORK_LENGTH, name)?.code ?? []);
}

export function handIn(page: Page): undefined {
  const [name, field] = [
    byId<HTMLInputElement>("worker-name"),
    byId<HTMLTextAreaElement>("work-code"),
  ];

  function show(): void {
    const [handed, signed] = [gathered(page), name.value.trim()];
    const homework = homeworkCodes(page, signed);
    const tell = (words: string) => setText(byId("work-words"), words);
    tell(
      sentences(
        t("Lessons: {count}.", { count: handed.lessons.length }),
        t("Homework: {count}.", { count: homework.length }),
        t("Functions written: {count}.", { count: handed.tasksSolved.length }),
        t("Tests broken: {count}.", { count: handed.testsBroken.length }),
      ),
    );
    const codes = unlessDeclined(
      () => writeHanded(handed).map((digits) => ask(page, "work", digits.join(), signed).code),
      tell,
    );
    field.value = [...(codes ?? []), ...homework].join(".\n");
    setHidden(byId("work-row"), !codes || !signed);
  }

  name.oninput = () => {
    keepHandInName(name.value);
    show();
  };
  name.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    byId("copy-work").focus();
  };
  field.onfocus = () => field.select();
  byId("copy-work").onclick = () => {
    show();
    copy(byId("copy-work"), field.value, field);
  };
  byId("hand-in-dialog").onclose = page.refresh;
  for (const opener of document.querySelectorAll<HTMLElement>("[data-hands-in]")) {
    opener.onclick = () => {
      name.value = handInName();
      show();
      openDialog("hand-in-dialog");
      (name.value.trim() ? byId("copy-work") : name).focus();
    };
  }
}
