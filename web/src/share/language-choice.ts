/** The switch of language. The page is built in one language, so it starts again in another. */
import { byId, make, setHidden } from "../base/dom";
import { LANGUAGE, LANGUAGES, languageInLink } from "../base/language";
import { changeSetting } from "../base/settings";
import { withKey } from "./links";

function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function languageChoice(): undefined {
  const menu = byId<HTMLSelectElement>("language");
  menu.append(
    ...LANGUAGES.map((name) =>
      make("option", { value: name, lang: name, "data-translate": "no" }, ownName(name)),
    ),
  );
  menu.value = LANGUAGE;
  setHidden(byId("translated"), LANGUAGE === "en");
  menu.onchange = () => {
    changeSetting("language", menu.value);
    const [page, address = ""] = location.href.split("#");
    const others = address.replace(/([?&])lang=[\w-]+&?/, "$1").replace(/[?&]$/, "");
    location.replace(`${page}#${withKey(others || "rect", `lang=${menu.value}`)}`);
  };
  window.addEventListener("hashchange", (event) => {
    if ((languageInLink() ?? LANGUAGE) === LANGUAGE) return;
    event.stopImmediatePropagation(); // or the address would be written again, in the old language
    location.reload();
  });
}
