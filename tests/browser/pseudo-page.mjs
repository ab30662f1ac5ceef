/** The page built with the made-up language, and the search for text that is not in it or is cut. */
import { pathToFileURL } from "node:url";
import { pseudo } from "../pseudo.mjs";
import { path } from "../support.mjs";
import { test as base, expect } from "./playground.mjs";

export const PSEUDO_PAGE = pathToFileURL(path("build/pseudo/index.html")).href;

/** Names in code and in scene text, which sentences and fields quote. */
const NAMES = ["dx", "dy", "squared"];

/** Runs in the page. */
function wordFaults(names) {
  const faults = new Set();
  const balanced = (text) => text.split("‹").length === text.split("›").length;
  function judge(text, where, whole = text) {
    const words = text.match(/(?<![\p{L}_])[\w.]*[a-z]{2}[\w.]*(?![\p{L}])/giu) ?? [];
    const english = words.filter(
      (word) => !/_|\w\.\w/.test(word) && !names.includes(word.replace(/\.+$/, "")),
    );
    if (english.length > 0) faults.add(`English (${english}) in ${where}: ${whole}`);
    if (/\{[\w?.()]+\}|\[\w+:/.test(text)) faults.add(`a bare place or mark in ${where}: ${text}`);
    if (!balanced(text) && !balanced(whole)) faults.add(`cut short in ${where}: ${whole}`);
  }
  function hiddenPart(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    if (text.width === 0 || getComputedStyle(node.parentElement).visibility === "hidden")
      return false;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      // It is only for screen readers, or it can be scrolled to.
      if (width <= 3 || /auto|scroll/.test(overflowX + overflowY)) return false;
      const across = text.left < left - 1.5 || text.right > right + 1.5;
      const down = text.top < top - 3 || text.bottom > bottom + 3;
      if (overflowX !== "visible" && (across || down)) return true;
      if (box.matches("button") && across) return true;
    }
    return false;
  }
  const exempt =
    "script, style, noscript, kbd, code:not(.fold), [data-translate=no], #own-code, [data-style=cells]";
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest(exempt) || element.closest("[hidden], dialog:not([open])")) continue;
    const where = `#${element.closest("[id]")?.id}`;
    for (const name of ["title", "aria-label", "placeholder", "alt", "aria-valuetext"])
      judge(element.getAttribute(name) ?? "", `${name} of ${where}`);
    for (const pseudo of ["::before", "::after"])
      judge(/"(.*)"/.exec(getComputedStyle(element, pseudo).content)?.[1] ?? "", where);
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      judge(
        node.data,
        where,
        (element.matches("span") && !balanced(node.data) ? element.parentElement : element)
          .textContent,
      );
      if (hiddenPart(node)) faults.add(`out of sight in ${where}: ${node.data}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}

export const test = base.extend({
  /** Gathers faults as a test goes on, and fails it with all of them at its end. */
  foreign: async ({ app, page }, use) => {
    const faults = new Map();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(`window.wordFaults = ${wordFaults}`);
    await use({
      open: (address) =>
        app.open(`${address}${address.includes("?") ? "&" : "?"}lang=xx`, PSEUDO_PAGE),
      click: (english) => app.click(pseudo(english)),
      /** `quoted` are words of code, keys or the user's own, which may stand as they are. */
      async look(about, quoted = "") {
        const names = [...NAMES, ...quoted.split(" ")];
        for (const fault of await page.evaluate((all) => window.wordFaults(all), names)) {
          const kind = fault.replace(/\d+/g, "0");
          if (!faults.has(kind)) faults.set(kind, `${about}: ${fault}`);
        }
      },
    });
    expect([...faults.values()]).toEqual([]);
  },
});
