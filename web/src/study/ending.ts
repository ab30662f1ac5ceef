/** A lesson's ending: three marked questions, and then its homework. */
import { button, byId, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Page } from "../bridge/page";
import { keepQuiz, type LessonWork } from "../kept/lesson-work";
import { ticks } from "../kept/progress";
import type { Course } from "../lessons/course";
import { detour } from "../lessons/detour";
import { isDone } from "../lessons/standing";
import { addressOfGame } from "../make/chooser";
import { STARTERS } from "../make/parts";
import {
  HOMEWORK_LENGTH,
  homeworkFor,
  marksFor,
  QUIZ_LENGTH,
  quizFor,
} from "../practice/lesson-words";
import { scoreWords } from "../practice/predict";
import { TASKS } from "../practice/starters";

const LARGEST_SEED = 999_999;

export const quizDone = (page: Page, { quiz }: LessonWork) =>
  marksFor(page, quiz, QUIZ_LENGTH)?.marks.includes("blank") === false;

export function showEnding(page: Page, course: Course, work: LessonWork): void {
  const { router } = page;
  const lesson = course.lesson();
  function practise(keys: string, focus = "question-title"): void {
    detour(router, `practice?${keys}`);
    byId(byId(focus).offsetParent ? focus : "tab-predict").focus();
  }

  const number = work.scenes.filter((one, at) => isDone(one, lesson.scenes[at])).length;
  const counted = t("Scenes done: {number} of {total}.", { number, total: work.scenes.length });
  setText(byId("ending-scenes"), counted);

  const [marked, done] = [marksFor(page, work.quiz, QUIZ_LENGTH), quizDone(page, work)];
  setAttribute(
    byId("ending-quiz"),
    "data-state",
    done ? (marked?.marks.includes("wrong") ? "past" : "done") : "current",
  );
  setText(
    byId("quiz-words"),
    marked ? scoreWords(marked) : t("They are marked, and your numbers are not your neighbour’s."),
  );
  setText(byId("quiz-start"), done ? t("See them again") : t("Answer them"));
  byId("quiz-start").classList.toggle("strong", !done);
  byId("ending-hand-in").classList.toggle("strong", done);
  byId("quiz-start").onclick = () => {
    const seed = Math.ceil(Math.random() * LARGEST_SEED);
    const quiz = course.work().quiz ?? quizFor(page, lesson, seed).assignment;
    keepQuiz(course.id(), quiz);
    practise(quiz);
  };

  const { assignment } = homeworkFor(page, lesson);
  const answered = marksFor(page, assignment, HOMEWORK_LENGTH)?.marks.includes("blank") === false;
  const ticked = (words: string, on: boolean) => (on ? `${words} ✓` : words);
  const tasks = [...TASKS].filter(([name]) => lesson.tasks?.includes(name));
  const starter = STARTERS.get(lesson.make ?? "")?.[0];
  setHidden(byId("ending-homework"), !lesson.topics);
  byId("homework").replaceChildren(
    button(ticked(t("Ten questions"), answered), () => practise(assignment)),
    ...tasks.map(([name, { title }]) =>
      button(ticked(t("Write: {task}", { task: title }), ticks("written").includes(name)), () =>
        practise(`write=${name}`, "tab-write"),
      ),
    ),
    starter
      ? button(t("Make: {game}", { game: starter }), () => {
          detour(router, addressOfGame(lesson.make ?? ""));
          byId("game-play").focus();
        })
      : "",
  );
}
