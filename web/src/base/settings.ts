/** Choices that belong to this computer, and not to one student. The latest one counts. */
import { inBrowser } from "./stores";

type Setting = "language" | "letter keys" | "listing" | "practice assigned";

export const setting = (name: Setting) => inBrowser.get(name);
export const changeSetting = (name: Setting, value: string) => void inBrowser.set(name, value);
