/**
 * Does what a caption asks, and checks what it promises. A script is steps with "; " between them,
 * each a verb of VERBS and its words. The page's clock stands still, except in `wait` and `hold`.
 */
import { expect } from "./playground.mjs";

const FRAME_MS = 1000 / 60;

const matching = (words) =>
  /^\/.*\/$/.test(words)
    ? expect.stringMatching(RegExp(words.slice(1, -1)))
    : expect.stringContaining(words);
const frames = (page, count) => page.clock.runFor(Math.round(count * FRAME_MS));

async function reach(app, control) {
  await app.uncover(control);
  return control.filter({ visible: true }).first();
}

const ACTIONS = {
  /** By its name, or else by part of it. */
  async click(app, name) {
    const named = (exact) => app.page.getByRole("button", { name, exact });
    await ((await named(true).count()) ? named(true) : named(false)).first().click();
  },
  async switch(app, label) {
    await (await reach(app, app.page.getByLabel(label))).click();
    if (await app.page.locator("#view-menu").isVisible()) await app.page.locator("#view").click();
  },
  choose: ({ page }, label) => page.getByLabel("Method").selectOption({ label }),
  /** SHAPE NAME */
  sprite: ({ page }, words) => page.getByLabel(`${words[0]}: sprite`).selectOption(words.slice(2)),
  /** FIELD VALUE */
  async type({ page }, words) {
    const [name, value] = words.split(" ");
    await page.locator(`input[name="${name}"]`).fill(value);
    await page.keyboard.press("Enter");
  },
  /** HANDLE DX DY */
  drag: (app, words) => app.drag(...words.split(" ").map((word, i) => (i ? Number(word) : word))),
  /** HANDLE KEY */
  key: (app, words) => app.handle(words.split(" ")[0]).press(words.split(" ")[1]),
  /** KEY+KEY FRAMES */
  async hold({ page }, words) {
    const [keys, count] = words.split(" ");
    for (const key of keys.split("+")) await page.keyboard.down(key);
    await frames(page, count);
    for (const key of keys.split("+")) await page.keyboard.up(key);
  },
  /** X Y, as shares of the stage */
  async tap({ page }, words) {
    const [x, y] = words.split(" ");
    const { width, height } = await page.locator("#stage").boundingBox();
    await page.locator("#stage").click({ position: { x: x * width, y: y * height } });
  },
  wait: ({ page }, count) => frames(page, count),
};

/** Runs in the page. The lesson's own words are left out, since they are what is being tested. */
function shown() {
  const parts = document.querySelectorAll(
    "#labels, #verdict, #facts, #working, #shapes, #lesson-point strong, dialog[open]",
  );
  // biome-ignore lint/performance/useDomNodeTextContent: what is hidden must not count
  const text = [...parts].map(({ innerText }) => innerText).join(" ");
  const { hit } = document.querySelector("#verdict").dataset;
  return { text: text.replace(/\s+/g, " "), hit, scene: playground.frame().scene };
}

/** Words between slashes are a regular expression. */
const CHECKS = {
  see: ({ text }, words) => [text, matching(words)],
  has: ({ scene }, words) => [scene, matching(words)],
  hit: ({ hit }) => [hit, "true"],
  miss: ({ hit }) => [hit, "false"],
};

/** Call this before the page is opened. */
export async function stopClock(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install({ time: 0 });
  page.setDefaultTimeout(20_000);
  return () => page.clock.pauseAt(3_600_000);
}

/** Commits an answer to the question of a lesson's scene. */
export async function predictAs({ page }, answer) {
  const answers = page.locator("#study-answers");
  if (typeof answer === "string") return answers.getByText(answer, { exact: true }).click();
  await answers.locator("input").fill(String(answer));
  await page.keyboard.press("Enter");
}

const stepsOf = (script) => script.split("; ").map((step) => /^(\w+) ?(.*)/.exec(step));

export function perform(app, script, about) {
  expect(Object.keys(CHECKS), `${about} must end with a check`).toContain(
    stepsOf(script).at(-1)[1],
  );
  return act(app, script, about);
}

/** For a script whose result the caller checks. */
export async function act(app, script, about = "") {
  for (const [step, verb, words] of stepsOf(script)) {
    if (verb in CHECKS) {
      const seen = await app.page.evaluate(shown);
      const [found, wanted] = CHECKS[verb](seen, words);
      expect.soft(found, `${about}: ${step} in ${seen.scene}`).toEqual(wanted);
    } else {
      await ACTIONS[verb](app, words);
    }
  }
}
