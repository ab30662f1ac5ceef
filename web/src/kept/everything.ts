import { inBrowser, inTab } from "../base/stores";
import { database } from "./database";

export const everythingLasts = () => inBrowser.lasts() && database.lasts();

/** Every student's work, the lessons, the pictures and the settings. Other pages' keys stay. */
export async function forgetEverything(): Promise<void> {
  await database.clear();
  for (const store of [inBrowser, inTab]) for (const key of store.keys()) store.forget(key);
}
