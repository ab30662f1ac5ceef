/** A student's bar: a tick for each scene, and whose work it is. */
import { button, byId, list, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { LessonWork } from "../kept/lesson-work";
import { handInName, keepHandInName } from "../kept/progress";
import type { Course } from "../lessons/course";
import { STANDINGS, standingOf } from "../lessons/standing";

interface Tick {
  sign: string;
  words: string;
  standing: string;
}

export function strip(course: Course): (work: LessonWork, endingDone: boolean) => void {
  const name = byId<HTMLInputElement>("lesson-name");
  const showTicks = list<Tick>(byId("ticks"), (_, index) => {
    const node = button("", () => course.show(index));
    return {
      node,
      show({ sign, words, standing }) {
        setText(node, sign);
        setAttribute(node, "aria-label", words);
        setAttribute(node, "title", words);
        setAttribute(node, "data-standing", standing);
        setAttribute(node, "aria-current", index === course.at());
      },
    };
  });

  /** The field stays until the next scene, so that a slip can be mended and nothing moves under a press. */
  let typedAt = -1;
  function showName(): void {
    const kept = course.seated() ? handInName() : "";
    const asks = !kept.trim() || typedAt === course.showings();
    if (document.activeElement !== name && name.value !== kept) name.value = kept;
    setHidden(name, !asks);
    setHidden(byId("lesson-student"), asks);
    setText(byId("lesson-student"), t("Not {name}?", { name: kept.trim() }));
  }
  name.oninput = () => {
    typedAt = course.showings();
    keepHandInName(name.value);
  };
  name.onkeydown = ({ key }) => {
    if (key === "Enter") byId("lesson-title").focus();
  };
  byId("lesson-student").onclick = course.changeStudent;

  return ({ scenes }, endingDone) => {
    const ticks = scenes.map((work, index): Tick => {
      const [standing, number] = [standingOf(work, course.lesson().scenes[index]), index + 1];
      const { sign, words } = STANDINGS[standing];
      return {
        standing,
        sign: standing === "blank" ? `${number}` : sign,
        words: t("Scene {number}: {standing}", { number, standing: words }),
      };
    });
    const standing = endingDone ? "done" : "blank";
    showTicks([...ticks, { standing, sign: "⚑", words: t("The last three questions") }]);
    showName();
  };
}
