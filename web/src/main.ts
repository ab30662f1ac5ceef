/** Starts the engine, joins the page's parts to it, and offers `window.playground`. */

import { wireDialogs } from "./base/dialogs";
import { byId, setHidden } from "./base/dom";
import { CATALOGUE_TEXT, LANGUAGE } from "./base/language";
import { translateMarkup } from "./base/markup";
import { sentences, t, translated } from "./base/messages";
import { startEngine } from "./bridge/engine";
import type { Frame, Refusal } from "./bridge/frame";
import type { Page, PagePart } from "./bridge/page";
import { announcer } from "./classroom/announcer";
import { hiding } from "./classroom/hiding";
import { shortcuts } from "./classroom/keys";
import { present } from "./classroom/present";
import { openAlbum } from "./files/album";
import { files } from "./files/files";
import { levelFiles } from "./files/level-files";
import { ownSprites } from "./files/own-sprites";
import { pasteField } from "./files/paste-field";
import { withSignFor } from "./files/slow-scenes";
import { takeAway } from "./files/take-away";
import { openLessonFile } from "./lessons/lesson-file";
import { lessonMenu } from "./lessons/menu";
import { makeGames, openRecording } from "./make/make";
import { about } from "./panels/about";
import { actions } from "./panels/actions";
import { codeTab } from "./panels/code";
import { editor } from "./panels/editor";
import { header } from "./panels/header";
import { levelEditor } from "./panels/level";
import { listingChoice } from "./panels/listing-choice";
import { menus } from "./panels/menus";
import { modeMenu } from "./panels/mode-menu";
import { options } from "./panels/options";
import { presets } from "./panels/presets";
import { shapeCards } from "./panels/shapes";
import { steps } from "./panels/steps";
import { tabs } from "./panels/tabs";
import { verdict } from "./panels/verdict";
import { handIn } from "./practice/hand-in";
import { practice } from "./practice/practice";
import { followAddress } from "./share/address";
import { languageChoice } from "./share/language-choice";
import { startRouter } from "./share/router";
import { share } from "./share/share";
import { alerts } from "./stage/alerts";
import { invitation } from "./stage/invitation";
import { player } from "./stage/player";
import { stage } from "./stage/stage";
import { steering } from "./stage/steering";
import { taps } from "./stage/taps";
import { lessons } from "./study/study";
import { keptDialog, openWorkFile } from "./work/dialog";

declare global {
  interface Window {
    playground: {
      ready: Promise<void>;
      load(sceneText: string): Frame | Refusal;
      frame(): Frame;
    };
  }
}

const OPENERS = { lesson: openLessonFile, work: openWorkFile, recording: openRecording };

// The stage comes after all that can change its room, and the address after all that it can open.
const PARTS: PagePart[] = [
  ({ router }) => router.follow,
  ({ album }) => album.follow,
  ({ sprites }) => sprites.follow,
  header,
  modeMenu,
  menus,
  present,
  shortcuts,
  about,
  languageChoice,
  lessons,
  lessonMenu,
  practice,
  handIn,
  makeGames,
  share,
  verdict,
  alerts,
  shapeCards,
  actions,
  options,
  levelEditor,
  levelFiles,
  presets,
  hiding,
  tabs,
  listingChoice,
  steps,
  codeTab,
  takeAway,
  editor,
  (page) => files(page, OPENERS),
  (page) => pasteField(page, OPENERS),
  keptDialog,
  steering,
  player,
  taps,
  invitation,
  stage,
  announcer,
  followAddress,
];

let page: Page | undefined;

function started(): Page {
  if (!page) throw new Error("wait for playground.ready first");
  return page;
}

function explainFailure(error: unknown): void {
  const cause =
    typeof WebAssembly === "undefined"
      ? t("This browser has no WebAssembly, or it is switched off.")
      : t("WebAssembly could not start here ({error}).", {
          error: error instanceof Error ? error.message : String(error),
        });
  const failure = byId("failure");
  failure.textContent = sentences(
    t("The playground cannot run."),
    cause,
    t(
      "Try a recent Chrome, Edge, Firefox or Safari, with any lockdown or “safest” mode turned off for this page.",
    ),
  );
  setHidden(failure, false);
  for (const part of document.querySelectorAll<HTMLElement>("main, #actions, nav"))
    setHidden(part, true);
}

async function start(): Promise<void> {
  document.documentElement.lang = LANGUAGE;
  if (CATALOGUE_TEXT) translateMarkup(document.documentElement, translated);
  const parsed = new Promise((done) => document.addEventListener("DOMContentLoaded", done));
  const [engine] = await Promise.all([startEngine(), parsed]);
  if (CATALOGUE_TEXT) engine.send("language", CATALOGUE_TEXT);
  for (const part of document.querySelectorAll<HTMLElement>("main, #actions, nav"))
    setHidden(part, false);
  const fresh = {
    ...engine,
    router: startRouter(engine),
    album: openAlbum(engine),
    sprites: ownSprites(engine),
  };
  wireDialogs();
  await withSignFor(location.hash, () => engine.show(PARTS.flatMap((part) => part(fresh) ?? [])));
  page = fresh;
  await Promise.all([fresh.album.settled(), fresh.sprites.reread()]);
}

const ready = start();
ready.catch(explainFailure);

window.playground = {
  ready,
  frame: () => started().frame(),
  load(sceneText) {
    started().router.go(sceneText);
    const frame = started().frame();
    return frame.ui.problem ?? frame;
  },
};
