/** Starts the engine, joins the page's parts to it, and offers `window.playground`. */
import { followAddress } from "./address";
import { codeTab } from "./code";
import { byId } from "./dom";
import { editor } from "./editor";
import { type Engine, startEngine } from "./engine";
import { files } from "./files/files";
import type { Frame, Refusal } from "./frame";
import { header } from "./header";
import { messages } from "./messages";
import { options } from "./options";
import { player } from "./player";
import { presets } from "./presets";
import { shapeCards } from "./shapes";
import { stage } from "./stage";
import { steering } from "./steering";
import { steps } from "./steps";
import { tabs } from "./tabs";
import { verdict } from "./verdict";

declare global {
  interface Window {
    playground: {
      ready: Promise<void>;
      load(sceneText: string): Frame | Refusal;
      frame(): Frame;
    };
  }
}

let engine: Engine | undefined;

function started(): Engine {
  if (!engine) throw new Error("wait for playground.ready first");
  return engine;
}

function explainFailure(error: unknown): void {
  const cause =
    typeof WebAssembly === "undefined"
      ? "This browser has no WebAssembly, or it is switched off."
      : `WebAssembly could not start here (${error instanceof Error ? error.message : error}).`;
  const failure = byId("failure");
  failure.textContent = `The playground cannot run. ${cause} Try a recent Chrome, Edge, Firefox or Safari, with any lockdown or “safest” mode turned off for this page.`;
  failure.hidden = false;
  for (const part of document.querySelectorAll<HTMLElement>("main, #actions")) part.hidden = true;
}

async function start(): Promise<void> {
  const fresh = await startEngine();
  for (const part of document.querySelectorAll<HTMLElement>("main, #actions")) part.hidden = false;
  const parts = [header, verdict, messages, shapeCards, options, presets, tabs, steps, codeTab];
  const views = [...parts, editor, files, steering, player, stage, followAddress].map((part) =>
    part(fresh),
  );
  fresh.show(views);
  engine = fresh;
}

const ready = start();
ready.catch(explainFailure);

window.playground = {
  ready,
  frame: () => started().frame(),
  load(sceneText) {
    const frame = started().send(`load ${sceneText}`);
    return frame.ui.problem ?? frame;
  },
};
