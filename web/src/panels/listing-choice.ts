/** The language of all the code on the page. This computer remembers it, and a link can set it. */
import { setAttribute } from "../base/dom";
import { t } from "../base/messages";
import { changeSetting, setting } from "../base/settings";
import type { Engine, View } from "../bridge/engine";
import { menuField } from "./fields";

const choices = [
  { name: "c", title: "C" },
  { name: "js", title: "JavaScript" },
  { name: "python", title: "Python" },
];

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
  const remembered = choices.find(({ name }) => name === setting("listing"));
  if (remembered) send("listing", remembered.name);
  return ({ ui }) => {
    setAttribute(document.documentElement, "data-listing", ui.listing);
    for (const menu of menus) menu.show({ choices, chosen: ui.listing }, 0);
  };
}
