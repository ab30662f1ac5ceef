/** Collecting messages, and what the build accepts of a translator. */
import { expect, test } from "@playwright/test";
import { modules } from "../modules.mjs";
import { pseudo, pseudoCatalogue } from "../pseudo.mjs";

const tools = () =>
  modules("scripts/extract", "scripts/po", "scripts/source-files", "src/base/catalogue");

test("messages are collected from each kind of source, and nothing else is", async () => {
  const { messagesIn } = await tools();
  const found = (path, text) => [...messagesIn([{ path, text }]).keys()];
  expect(
    found("a.ts", '// t("No")\nf(t("One\\n{x}", { x: t(`Two`) }), tn("A", "B", c), "No");'),
  ).toEqual(["One\n{x}", "Two", "A\x1fB"]);
  expect(
    found(
      "a.html",
      `<p title="A &amp; B" id="no">One\n  two <b>3</b><kbd>No</kbd></p><input placeholder="Three"><p data-translate="no" title="No">No</p>`,
    ),
  ).toEqual(["A & B", "One two", "Three"]);
  expect(
    found(
      "a.c",
      `#define T(english) english\n/* T("No") */ f('"', "T(", T("One "\n "\\"two\\"\\n"), COUNT("No"), TN("A", "B" "C"));`,
    ),
  ).toEqual(['One "two"\n', "A\x1fBC"]);
  const lesson = { format: "collision-playground-lesson", version: 1, title: "One" };
  expect(
    found("a.json", JSON.stringify({ ...lesson, scenes: [{ scene: "rect", try: "Two" }] })),
  ).toEqual(["One", "Two"]);
  expect(() => found("a.ts", '\nt("A" + b);')).toThrow("a.ts:2");
  expect(() => found("a.c", '\nT("A" TAIL);')).toThrow("a.c:2");
  expect(() => found("a.css", 'p::after { content: "Words"; }')).toThrow("a.css");
});

const SAID = "[a:A] is {w} wide.";
const [ONE, MANY] = ["{count} row of {name}", "{count} rows of {name}"];
const MESSAGES = new Map([
  [SAID, ["a.c:1"]],
  [`${ONE}\x1f${MANY}`, ["a.c:2"]],
]);

test("a plural goes by the catalogue's own rule", async () => {
  const { catalogueOf, catalogueText, formFor, readCatalogue, template } = await tools();
  const text = pseudoCatalogue(template(MESSAGES));
  const catalogue = readCatalogue(catalogueText(catalogueOf({ path: "xx.po", text }, MESSAGES)));
  const forms = [ONE, MANY, `${MANY}³`].map(pseudo);
  const counts = [0, 1, 2, 5, 12, 22, 101, 1001, 1012, 1022, -1];
  const chosen = (from, all) =>
    counts.map((count) => all.indexOf(formFor(from, `${ONE}\x1f${MANY}`, count))).join("");
  expect(chosen(catalogue, forms)).toBe("20122122210");
  expect(chosen(readCatalogue(""), [ONE, MANY])).toBe("10111111110");
});

test("a message that is missing, fuzzy or short of a form stays English, and is listed", async () => {
  const { catalogueOf, formFor, template, untranslated } = await tools();
  const [said, rows] = [`a.c:1: “${SAID}”`, `a.c:2: “${ONE}”`];
  for (const [change, ...gaps] of [
    [() => {}],
    [(all) => delete all[SAID], said],
    [(all) => Object.assign(all[SAID].comments, { flag: "fuzzy" }), said],
    [(all) => Object.assign(all[SAID], { msgstr: [""] }), said],
    [(all) => Object.assign(all[ONE], { msgid_plural: "older" }), rows],
    [(all) => Object.assign(all[ONE], { msgstr: [ONE, MANY] }), rows],
  ]) {
    const text = pseudoCatalogue(template(MESSAGES), change);
    const catalogue = catalogueOf({ path: "xx.po", text }, MESSAGES);
    expect(untranslated(catalogue, MESSAGES)).toEqual(gaps);
    expect(formFor(catalogue, SAID, 1)).toBe(gaps.includes(said) ? SAID : pseudo(SAID));
    expect(formFor(catalogue, `${ONE}\x1f${MANY}`, 2)).toBe(
      gaps.includes(rows) ? MANY : pseudo(MANY),
    );
  }
});

test("every catalogue in web/locales translates every message", async () => {
  const { allMessages, catalogueOf, filesIn, untranslated } = await tools();
  const [messages, files] = [allMessages(), filesIn("web/locales", /\.po$/)];
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) {
    const gaps = untranslated(catalogueOf(file, messages), messages);
    expect.soft(gaps, `what ${file.path} leaves in English`).toEqual([]);
  }
});

test("a catalogue may be named as gettext would", async () => {
  const { languageOf } = await tools();
  const named = (name) => languageOf({ path: `web/locales/${name}.po` });
  expect(["es", "pt_BR", "zh_Hant_TW", "sr@latin", "de_DE.UTF-8"].map(named)).toEqual([
    "es",
    "pt-BR",
    "zh-Hant-TW",
    "sr",
    "de-DE",
  ]);
  expect(() => named("my spanish")).toThrow("my spanish.po");
});

test("the build refuses a catalogue with a wrong place or a wrong mark", async () => {
  const { catalogueOf, template } = await tools();
  const check = (text) => () => catalogueOf({ path: "xx.po", text }, MESSAGES);
  const changed = (change) => check(pseudoCatalogue(template(MESSAGES), change));
  const saying = (id, ...msgstr) => changed((all) => Object.assign(all[id], { msgstr }));
  expect(saying(SAID, "{w}: [a:Á].")).not.toThrow();
  expect(saying(ONE, "una {name}", "{count} {name}", "{name} {count}")).not.toThrow();
  expect(saying(SAID, "[a:A] {w} {h}")).toThrow("has no place {h}");
  expect(saying(SAID, "[a:A]")).toThrow("has lost its place {w}");
  expect(saying(ONE, ONE, MANY, "{count}")).toThrow("has lost its place {name}");
  for (const marks of ["A {w}", "[b:A] {w}", "[a:A {w}"])
    expect(saying(SAID, marks)).toThrow("marks");
  expect(saying(SAID, "[a:A] {w}\x1e")).toThrow("control character");
  const sound = pseudoCatalogue(template(MESSAGES));
  for (const rule of ["nplurals=2", "nplurals=3; plural=process.exit()"])
    expect(check(sound.replace("nplurals=3", rule))).toThrow("Plural-Forms");
});
