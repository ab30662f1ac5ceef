/** A stored text that is being edited. A tab that has not seen the latest cannot write over it. */
import { inBrowser } from "../base/stores";

/** `unkept`: it lasts only until a reload. `stale`: nothing was written, so read it again. */
export type Written = "kept" | "unkept" | "stale";

export interface Draft {
  read(): string | undefined;
  /** Whether it has been changed since it was last read or written here. */
  stale(): boolean;
  write(text: string | undefined): Written;
}

export function draftAt(key: string): Draft {
  let seen = inBrowser.get(key);
  const stale = () => inBrowser.get(key) !== seen;
  return {
    stale,
    read() {
      seen = inBrowser.get(key);
      return seen;
    },
    write(text) {
      if (stale()) return "stale";
      seen = text;
      if (text === undefined) inBrowser.forget(key);
      return text === undefined || inBrowser.set(key, text) ? "kept" : "unkept";
    },
  };
}

/** Two tabs that each make one at the same moment do not get the same. */
export const freshId = () => `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
