/** The language of all the code on the page. This computer remembers it, and a link can set it. */
import { setAttribute } from "../base/dom";
import { t } from "../base/messages";
import { changeSetting, setting } from "../base/settings";
import type { Engine, Send, View } from "../bridge/engine";
import type { Frame } from "../bridge/frame";
import { menuField } from "./fields";

export const LANGUAGE_NAMES = { python: "Python", js: "JavaScript", c: "C" };
const choices = Object.entries(LANGUAGE_NAMES).map(([name, title]) => ({ name, title }));
const known = (name?: string) => choices.find((one) => one.name === name)?.name;

let linked = false;

/** By the reader, or by a link that they followed. */
export const listingWasChosen = () => linked || known(setting("listing")) !== undefined;

/** The page cannot run C, so someone who reads that writes Python. */
export const writtenIn = ({ ui }: Frame) => (ui.listing === "js" ? "js" : "python");

export function listingFromLink(send: Send, name?: string): void {
  if (!name || !known(name)) return;
  linked = true;
  send("listing", name);
}

export function listingChoice({ send }: Engine): View {
  const menus = [...document.querySelectorAll("[data-listing-choice]")].map((place) => {
    const menu = menuField(t("Language of the code"), (name) => {
      changeSetting("listing", name);
      send("listing", name);
    });
    menu.node.setAttribute("data-translate", "no");
    place.append(menu.node);
    return menu;
  });
  send("listing", known(setting("listing")) ?? "python");
  return ({ ui }) => {
    setAttribute(document.documentElement, "data-listing", ui.listing);
    for (const menu of menus) menu.show({ choices, chosen: ui.listing }, 0);
  };
}
