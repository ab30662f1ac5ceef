/** What the text after a link's # leads to: a scene, or an activity such as a lesson. */

import { setAttribute } from "../base/dom";
import { t } from "../base/messages";
import { withCause } from "../base/refused";
import { areaOf } from "../bridge/commands";
import type { Engine } from "../bridge/engine";
import type { Frame } from "../bridge/frame";
import type { Activity, Opener, Router } from "../bridge/page";
import { listingFromLink } from "../panels/listing-choice";
import { chooseTab, chosenTab } from "../panels/tabs";

/** Takes out the keys that are the page's own, and that C would not know. */
function withoutPageKeys(text: string): [rest: string, keys: Map<string, string>] {
  const keys = new Map<string, string>();
  const rest = text.replace(
    /([?&])(view|tab|embed|lang|listing)=([\w,-]*)/g,
    (_, before, key, value) => {
      keys.set(key, value);
      return before;
    },
  );
  return [rest, keys];
}

/** `scene` comes last, and holds all the rest. A long link may have been broken across lines. */
function keysOf(query: string): URLSearchParams {
  const [own = "", ...scene] = query.split("&scene=");
  const keys = new URLSearchParams(own.replace(/\s/g, ""));
  if (scene.length > 0) keys.set("scene", scene.join("&scene="));
  return keys;
}

/** Speeds, masses and their like may keep their decimals. */
const inWholePixels = (scene: string) =>
  scene.replace(
    /([?&](?:[a-z]|lift|goal|start|tile)=)([^&]*)/gi,
    (_, key, values: string) =>
      key +
      values.replace(/(^|,)\s*(-?\d*\.\d+(?:e-?\d+)?)\s*(?=,|$)/g, (all, before, number, at) =>
        /^pixel/i.test(scene) && values.slice(0, at).includes(",")
          ? all
          : before + (Math.round(number) + 0),
      ),
  );

export function startRouter({ send, frame, refresh, unwrap, request }: Engine): Router {
  let offer: { scene: string; refusal: string } | undefined;

  function offerRounded(text: string): void {
    const [scene, refusal] = [inWholePixels(text), frame().ui.problem?.error];
    const helps = refusal && scene !== text && !("error" in (request(`frame ${scene}`) as object));
    offer = helps ? { scene, refusal } : undefined;
    if (offer) refresh();
  }

  const openers = new Map<string, Opener>();
  let current: Activity | undefined;
  let wasVisiting = false;
  /** A level that has been won would open with nothing left to do. */
  const sceneToKeep = ({ scene, ui }: Frame) => (ui.over && ui.fromStart) || scene;
  const address = () => current?.address() ?? sceneToKeep(frame());

  function open(link: string, sceneText: string, how: "load" | "open"): void {
    const [, name = "", query = ""] = /^(\w+)\??(.*)$/s.exec(link) ?? [];
    const opener = openers.get(name.toLowerCase());
    try {
      if (opener) opener(keysOf(query));
      else send(how, sceneText);
      offerRounded(link);
    } catch (error) {
      send("complain", withCause(t("This link cannot be opened."), error));
    }
  }

  return {
    address,
    activity: () => current,
    rounded: () => (offer?.refusal === frame().ui.problem?.error ? offer?.scene : undefined),
    add: (name, opener) => openers.set(name, opener),
    begin(activity) {
      current = activity;
    },
    go(text, how = "load") {
      const [rest, keys] = withoutPageKeys(unwrap(text));
      const embedded = keys.get("embed") === "1";
      if (embedded || how === "open")
        document.documentElement.classList.toggle("embedded", embedded);
      // An activity may go by the listing. One that is unknown is reported below.
      listingFromLink(send, keys.get("listing"));
      // C unwraps a scene for itself, and measures it as it was given.
      open(rest, keys.size > 0 ? rest : text, how);
      if (!frame().ui.problem) {
        if (keys.has("view")) send("look", ...areaOf(keys.get("view") ?? ""));
        if (keys.has("listing")) send("listing", keys.get("listing") ?? "");
        if (keys.has("tab")) chooseTab(keys.get("tab") ?? "");
      }
      if (embedded) refresh();
    },
    exactAddress() {
      if (current?.name === "practice") return address();
      const { view, fromStart } = frame().ui;
      const tab = chosenTab();
      return `${(!current && fromStart) || address()}${view ? `&view=${view}` : ""}${tab === "steps" ? "" : `&tab=${tab}`}`;
    },
    follow({ ui }) {
      if (wasVisiting && !ui.visiting) current = undefined;
      wasVisiting = ui.visiting;
      setAttribute(document.documentElement, "data-activity", current?.name ?? "");
    },
  };
}
