/** A lesson on a student's own device: predict, do it, and more for the quick. */
import { byId, setAttribute, setHidden, setText, takeDoubleClicksAsOne } from "../base/dom";
import { t } from "../base/messages";
import { inBrowser, onOutsideChange } from "../base/stores";
import type { View } from "../bridge/engine";
import type { Page } from "../bridge/page";
import { keepSceneWork, SAID, type SceneWork } from "../kept/lesson-work";
import { lessonCard } from "../lessons/card";
import { type Course, startCourse } from "../lessons/course";
import { questionOf } from "../lessons/parts";
import { goalMet } from "../lessons/standing";
import { UNSAVED } from "../practice/pane";
import { doing } from "./doing";
import { quizDone, showEnding } from "./ending";
import { showPrediction } from "./predicting";
import { strip } from "./strip";

function studentCards(page: Page, course: Course): View {
  const root = document.documentElement;
  const showStrip = strip(course);
  const cards = doing(page, course, keep);
  /** The showing of the scene that the cards were made for. */
  let shown = -1;
  let work = course.work();
  let ended = false;

  function store(done: Partial<SceneWork>): void {
    if (course.seated()) keepSceneWork(course.id(), work.scenes.length, course.at(), done);
    work = course.work();
  }

  function keep(done: Partial<SceneWork>): void {
    store(done);
    page.refresh();
  }

  function commit(said: number): void {
    store({ said });
    course.show(course.at());
    byId("study-reply").focus({ preventScroll: true });
    if (!root.classList.contains("columns") && window === window.top)
      byId("study").scrollIntoView();
  }

  /** The card that there is something to do in, so that keys need not go through the whole stage. */
  function focusCard(): void {
    const card = '#study [data-state="current"] p[tabindex]';
    const words = course.slide() ? document.querySelector<HTMLElement>(card) : byId("lesson-title");
    (words ?? byId("study-next")).focus({ preventScroll: true });
    byId("lesson").scrollIntoView({ block: "nearest" });
  }

  /** A scene's own close view gives way when the student takes A out of it. */
  function keepInView(): void {
    const { handles, viewGiven, view, dragging } = page.frame().ui;
    const lost = handles.some(({ name, away }) => name === "a" && away);
    if (lost && view && viewGiven && !dragging && course.staged()) page.send("fit");
  }

  function showSteps(open: boolean): void {
    setAttribute(byId("study-steps"), "aria-expanded", open);
    setText(byId("study-steps"), open ? t("▾ Hide the steps") : t("▸ See the steps and the code"));
    root.classList.toggle("steps-open", open);
  }

  function showAfresh(): void {
    [shown, work] = [course.showings(), course.work()];
    ended = quizDone(page, work);
    showSteps(false);
    const slide = course.slide();
    if (!slide) {
      showEnding(page, course, work);
      return;
    }
    const question = questionOf(slide, course.start().hit);
    showPrediction(slide, question, work.scenes[course.at()]?.said ?? 0, commit);
    byId("study").parentElement?.scrollTo(0, 0);
  }

  byId("study-steps").onclick = () => {
    showSteps(!root.classList.contains("steps-open"));
    page.refresh();
  };
  byId("study-next").onclick = () => {
    const slide = course.slide();
    if (slide && !slide.predict && !slide.ask && !slide.goal) store({ said: SAID.SEEN });
    course.show(course.at() + 1);
    focusCard();
  };
  for (const skip of document.querySelectorAll<HTMLElement>("[data-to-cards]"))
    skip.onclick = focusCard;
  for (const skip of document.querySelectorAll<HTMLElement>("[data-to-stage]"))
    skip.onclick = () =>
      (document.querySelector<HTMLElement>("[data-handle]") ?? byId("motion")).focus();
  // A student who has done nothing yet still hands in the lesson, and so does not look absent.
  for (const opener of document.querySelectorAll("[data-hands-in]"))
    opener.addEventListener("click", () => course.studying() && store({}), { capture: true });
  for (const id of ["study", "study-foot", "ending"]) takeDoubleClicksAsOne(byId(id));
  onOutsideChange(() => {
    if (!course.studying() || JSON.stringify(work.scenes) === JSON.stringify(course.work().scenes))
      return;
    const said = work.scenes[course.at()]?.said;
    work = course.work();
    if (work.scenes[course.at()]?.said === said) page.refresh();
    else course.show(course.at());
  });

  return () => {
    const slide = course.slide();
    const fresh = course.studying() && shown !== course.showings();
    if (fresh) showAfresh();
    const mine = () => work.scenes[course.at()] as SceneWork;
    const open = Boolean(slide && (mine()?.said || !(slide.predict || slide.ask)));
    const state = slide ? (open ? "doing" : "asking") : "ending";
    setAttribute(root, "data-study", course.studying() ? state : "");
    if (!course.studying()) return;
    if (slide) {
      const done = open && course.staged() && cards.advance(slide, mine());
      if (done) store(done);
      keepInView();
      cards.show(slide, mine(), open);
      const last = course.at() === work.scenes.length - 1;
      setText(byId("study-next"), last ? t("To the last questions") : t("Next scene"));
      byId("study-next").classList.toggle("strong", open && (!slide.goal || goalMet(mine())));
    }
    setText(byId("study-warning"), UNSAVED);
    setHidden(byId("study-warning"), inBrowser.lasts());
    showStrip(work, ended);
    if (
      fresh &&
      slide &&
      course.seated() &&
      window === window.top &&
      document.activeElement === document.body
    )
      focusCard();
  };
}

/** Both ways of going through a lesson. */
export function lessons(page: Page): View {
  const course = startCourse(page);
  const views = [course.follow, lessonCard(page, course), studentCards(page, course)];
  return (frame) => {
    for (const view of views) view(frame);
  };
}
