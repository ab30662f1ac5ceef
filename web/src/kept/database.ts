/** What is too large for the stores of text. Without IndexedDB it lasts until a reload. */
import { clear, createStore, del, get, getMany, keys, set } from "idb-keyval";
import { inBrowser } from "../base/stores";

const store = createStore("collision-playground", "kept");
const unkept = new Map<string, unknown>();

/** Some browsers never answer, where others refuse. */
const PATIENCE_MS = 4000;

function attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    window.setTimeout(resolve, PATIENCE_MS);
    Promise.resolve()
      .then(action)
      .then(resolve, () => resolve(undefined));
  });
}

/** IndexedDB tells other tabs nothing, but a change in this store does. */
const tellOtherTabs = () => inBrowser.set("database changed", String(Math.random()));

export const database = {
  get: async (key: string): Promise<unknown> =>
    unkept.get(key) ?? (await attempt(() => get(key, store))),
  /** The values whose keys start with `prefix`. */
  async all(prefix: string): Promise<unknown[]> {
    const wanted = (key: unknown) => String(key).startsWith(prefix);
    const stored = await attempt(async () => {
      const found = (await keys<string>(store)).filter((key) => wanted(key) && !unkept.has(key));
      return getMany(found, store);
    });
    return [...(stored ?? []), ...[...unkept].flatMap(([key, one]) => (wanted(key) ? [one] : []))];
  },
  /** False if the browser did not keep it. */
  async set(key: string, value: unknown): Promise<boolean> {
    unkept.set(key, value);
    const kept = await attempt(() => set(key, value, store).then(() => true));
    if (kept && unkept.get(key) === value) unkept.delete(key);
    tellOtherTabs();
    return kept === true;
  },
  /** Whether all that has been set will outlast a reload. */
  lasts: () => unkept.size === 0,
  async forget(key: string): Promise<void> {
    unkept.delete(key);
    await attempt(() => del(key, store));
    tellOtherTabs();
  },
  async clear(): Promise<void> {
    unkept.clear();
    await attempt(() => clear(store));
  },
};
