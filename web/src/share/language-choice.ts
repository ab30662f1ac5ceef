/** The switch of language. The page is built in one language, so it starts again in another. */
import { byId, make, setHidden } from "../base/dom";
import { LANGUAGE, LANGUAGES, languageInLink } from "../base/language";
import { changeSetting } from "../base/settings";
import { withKey } from "./links";

/** Each language's own name for itself. To ask the browser would slow every start. */
declare const BUILT_LANGUAGE_NAMES: Record<string, string>;

function switchTo(language: string): void {
  changeSetting("language", language);
  if (language === LANGUAGE) return;
  const [page, address = ""] = location.href.split("#");
  const others = address.replace(/([?&])lang=[\w-]+&?/, "$1").replace(/[?&]$/, "");
  // To go there would count as entering a link, which asks again who is working.
  history.replaceState(
    history.state,
    "",
    `${page}#${withKey(others || "rect", `lang=${language}`)}`,
  );
  location.reload();
}

export function languageChoice(): undefined {
  // The button of the dialog that holds the switch says so.
  byId("help").prepend(make("span", { "data-translate": "no" }, `${LANGUAGE.toUpperCase()} · `));
  // Buttons, since in a menu every arrow key would start the page again.
  for (const name of LANGUAGES) {
    const attributes = {
      lang: name,
      "aria-pressed": `${name === LANGUAGE}`,
      "data-translate": "no",
    };
    byId("language").appendChild(
      make("button", attributes, BUILT_LANGUAGE_NAMES[name] ?? name),
    ).onclick = () => switchTo(name);
  }
  setHidden(byId("translated"), LANGUAGE === "en");
  window.addEventListener("hashchange", (event) => {
    if ((languageInLink() ?? LANGUAGE) === LANGUAGE) return;
    event.stopImmediatePropagation(); // or the address would be written again, in the old language
    location.reload();
  });
}
