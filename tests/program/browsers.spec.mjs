/** Holds the page to the oldest browsers of web/browsers.json, by MDN's compatibility data. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { entry, lacking, OLDEST } from "../compat/data.mjs";
import { scriptFeatures } from "../compat/script.mjs";
import { styleFeatures } from "../compat/style.mjs";
import { path } from "../support.mjs";

/** What the page does without, and how. A script's feature is excused in one file only. */
const OPTIONAL = {
  "api.DecompressionStream in stowed.ts": "fflate inflates the engine, more slowly.",
  "api.Document.exitFullscreen in present.ts": "The prefixed form is used.",
  "api.Document.fullscreenElement in present.ts": "The prefixed form is used.",
  "api.Element.contextmenu_event in controls.ts": "There is no such menu to hold back.",
  "api.Element.contextmenu_event in steering.ts": "There is no such menu to hold back.",
  "api.Element.requestFullscreen in present.ts": "The prefixed form is used.",
  "api.Element.touchstart_event in pointer.ts": "A Mac has no touch screen.",
  "api.Element.wheel_event in pointer.ts": "The buttons zoom.",
  "api.Location.ancestorOrigins in fleeting.ts": "It is read only in Safari.",
  "api.ReadableStream.pipeThrough in stowed.ts": "It is called only with a DecompressionStream.",
  "api.Touch.clientX in pinch.ts": "A Mac has no touch screen.",
  "api.Touch.clientY in pinch.ts": "A Mac has no touch screen.",
  "api.TouchEvent.touches in pinch.ts": "A Mac has no touch screen.",
  "css.at-rules.media.forced-colors": "The browser does not force colours.",
  "css.at-rules.page": "A sheet prints with the usual margins.",
  "css.properties.break-after.avoid": "A heading may end a printed page.",
  "css.properties.cursor": "A touch screen has no cursor.",
  "css.properties.field-sizing": "A field keeps its rows, and scrolls.",
  "css.properties.forced-color-adjust": "The system's colours are used, where it forces any.",
  "css.properties.resize": "A field keeps its size, and scrolls.",
  "css.properties.text-size-adjust": "Only phones inflate text, and they have this.",
  "css.selectors.-webkit-inner-spin-button": "Firefox obeys `appearance` instead.",
  "html.global_attributes.autocapitalize": "It is for on-screen keyboards.",
  "html.global_attributes.autocorrect": "The browser does not correct typing.",
  "html.global_attributes.autofocus": "A tap gives the focus.",
};
const excuseFor = (name) =>
  Object.keys(OPTIONAL).find((key) => name === key || name.startsWith(`${key}.`));

const read = (file) => readFileSync(path(file), "utf8");
const nameOf = ({ feature, file }) => (file ? `${feature} in ${file}` : feature);
const tooNew = (used) =>
  Object.fromEntries(
    used
      .map((use) => [nameOf(use), lacking(use.feature, use.prefixed)])
      .filter(([, browsers]) => browsers.length > 0),
  );

function markupFeatures(page) {
  const markup = page.replace(/<(script|style)>.*?<\/\1>/gs, "");
  const [, policy] = /Content-Security-Policy"\s+content="([^"]+)/.exec(markup);
  const tags = [...markup.matchAll(/<(\w+)((?:"[^"]*"|[^">])*)>/g)].flatMap(([, tag, rest]) => [
    `html.elements.${tag}`,
    ...(rest.replace(/"[^"]*"/g, "").match(/[\w-]+/g) ?? []).flatMap((attribute) => [
      `html.elements.${tag}.${attribute}`,
      `html.global_attributes.${attribute}`,
    ]),
  ]);
  const directives = policy
    .split(";")
    .map((one) => `http.headers.Content-Security-Policy.${one.trim().split(" ")[0]}`);
  return [...tags, ...directives].filter(entry).map((feature) => ({ feature }));
}

test("the page needs nothing that its oldest browsers lack", () => {
  const page = read("dist/index.html");
  const sources = readdirSync(path("web/src"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => [path(`web/src/${file}`), read(`web/src/${file}`)]);
  const found = tooNew([
    ...styleFeatures(/<style>(.*?)<\/style>/s.exec(page)[1]),
    ...scriptFeatures(Object.fromEntries(sources)),
    ...markupFeatures(page),
  ]);
  const unexcused = Object.entries(found).filter(([name]) => !excuseFor(name));
  expect(unexcused.map(([name, browsers]) => `${name}: ${browsers.join(", ")}`)).toEqual([]);
  expect(found["css.properties.text-size-adjust"].join(), "on phones").not.toMatch(/ios|android/);
});

test("the check finds what is too new, in a style, a script and a policy", () => {
  const css = `a:has(b) { zoom: 2; height: 1dvh; color: color-mix(in srgb, red, blue) }
    b { user-select: none } i { -webkit-hyphens: none; hyphens: none } @container (width: 1px) {}
    @supports (height: 1svh) { a { height: 1svh } }`;
  const script = `[1].toSorted(); [1].at(0); /(?<=a)b/; new CompressionStream("gzip");
    document.querySelector("p")?.showPopover(); URL.canParse(""); Promise.withResolvers();
    document.body.addEventListener("scrollend", () => {}); const { userActivation } = navigator;`;
  const html = `<meta http-equiv="Content-Security-Policy" content="worker-src blob:"><p popover>`;
  const used = [
    ...styleFeatures(css),
    ...scriptFeatures({ "new.ts": script }).map(({ feature }) => ({ feature })),
    ...markupFeatures(html),
  ];
  expect(Object.keys(tooNew(used))).toEqual([
    "css.selectors.has",
    "css.properties.zoom",
    "css.types.length.viewport_percentage_units_dynamic",
    "css.types.color.color-mix",
    "css.properties.user-select",
    "css.at-rules.container",
    "javascript.builtins.Array.toSorted",
    "javascript.regular_expressions.lookbehind_assertion",
    "api.CompressionStream",
    "api.HTMLElement.showPopover",
    "api.URL.canParse_static",
    "javascript.builtins.Promise.withResolvers",
    "api.Element.scrollend_event",
    "api.Navigator.userActivation",
    "html.global_attributes.popover",
    "http.headers.Content-Security-Policy.worker-src",
  ]);
});

test("the README names the same browsers", () => {
  const { chrome, firefox, safari } = OLDEST;
  expect(read("README.md")).toContain(`Chrome ${chrome}, Firefox ${firefox} or Safari ${safari}`);
});
