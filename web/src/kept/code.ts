/**
 * The seated student's code for one task. Code from a link or a file is a guest: it lies over their
 * own, which stays as it was. A guest that has been edited stays too, under any later one.
 */

import { inBrowser, inTab, parsed } from "../base/stores";
import { draftAt, type Written } from "./draft";
import { noteWork, studentKey } from "./students";

export interface Guest {
  code: string;
  changed: boolean;
}

export interface KeptCode {
  /** Reads it afresh. The last guest is the one on top. */
  read(): { own?: string; guests: Guest[] };
  stale(): boolean;
  /** Whichever is on top. */
  edit(code: string): Written;
  addGuest(code: string, changed?: boolean): void;
  /** With `adopted`, its code takes the place of the student's own. */
  dropGuest(adopted: boolean): void;
}

export const codeKey = (task: string, language: string) =>
  language === "js" ? task : `${task}.py`;

export const ownCodeAt = (key: string) => inBrowser.get(studentKey(`code ${key}`));

/** Their own, or a guest's. */
export const hasCode = (key: string) =>
  [ownCodeAt(key), inBrowser.get(studentKey(`guests ${key}`)), inTab.get(`guest code ${key}`)].some(
    (kept) => kept !== undefined,
  );

/** The code as it was when it passed, which later tasks may call. Version 1.1 kept no such copy. */
export const passedCode = (key: string) =>
  inBrowser.get(studentKey(`passed ${key}`)) ?? ownCodeAt(key);
export const keepPassedCode = (key: string, code: string) =>
  inBrowser.set(studentKey(`passed ${key}`), code);

export function guestsIn(text: string | undefined): Guest[] {
  const found = parsed(text);
  return Array.isArray(found) ? found.filter((one) => typeof one?.code === "string") : [];
}

export function keptCode(task: string): KeptCode {
  const own = draftAt(studentKey(`code ${task}`));
  const pile = draftAt(studentKey(`guests ${task}`));
  let guests = guestsIn(pile.read());
  const stale = () => own.stale() || pile.stale();
  const writePile = () => pile.write(guests.length > 0 ? JSON.stringify(guests) : undefined);

  function addGuest(code: string, changed = false): void {
    const edited = guestsIn(pile.read()).filter((one) => one.changed);
    const again = edited.find((one) => one.code === code);
    guests = [...edited.filter((one) => one !== again), again ?? { code, changed }];
    writePile();
  }

  // Version 1.0 kept a guest in the tab.
  const inThisTab = inTab.get(`guest code ${task}`);
  if (inThisTab !== undefined) addGuest(inThisTab, Boolean(inTab.get(`guest changed ${task}`)));
  inTab.forget(`guest code ${task}`);

  return {
    stale,
    addGuest,
    read() {
      guests = guestsIn(pile.read());
      return { own: own.read(), guests };
    },
    edit(code) {
      if (stale()) return "stale";
      noteWork();
      if (guests.length === 0) return own.write(code);
      guests = [...guests.slice(0, -1), { code, changed: true }];
      return writePile();
    },
    dropGuest(adopted) {
      if (stale()) return;
      const top = guests.pop();
      if (top && adopted) own.write(top.code);
      writePile();
    },
  };
}
