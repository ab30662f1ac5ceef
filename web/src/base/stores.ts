/**
 * The browser's two stores of text. Where one is blocked or full, what is set lasts until a reload.
 * Only the settings and kept/ use `inBrowser`, which tabs share. docs/formats.md lists the keys.
 */

const PREFIX = "collision-playground 1 ";

export interface Store {
  get(key: string): string | undefined;
  /** False if the browser did not keep it. */
  set(key: string, value: string): boolean;
  forget(key: string): void;
  keys(): string[];
  /** Whether all that has been set will outlast a reload. */
  lasts(): boolean;
}

function storeIn(area: () => Storage): Store {
  const unkept = new Map<string, string>();
  function attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(area());
    } catch {
      return undefined;
    }
  }
  return {
    get: (key) =>
      unkept.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined,
    set(key, value) {
      unkept.set(key, value);
      attempt((storage) => {
        storage.setItem(PREFIX + key, value);
        unkept.delete(key);
      });
      return !unkept.has(key);
    },
    forget(key) {
      unkept.delete(key);
      attempt((storage) => storage.removeItem(PREFIX + key));
    },
    lasts: () => unkept.size === 0,
    keys() {
      const ours = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
      return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unkept.keys()])];
    },
  };
}

/** For as long as this tab is open. */
export const inTab = storeIn(() => sessionStorage);
export const inBrowser = storeIn(() => localStorage);

/** Undefined if there is none, or if something else has written over it. */
export function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** Whenever another tab may have changed something. A tab that was asleep gets no storage events. */
export function onOutsideChange(follow: () => void): void {
  for (const type of ["storage", "focus", "pageshow"]) window.addEventListener(type, follow);
  document.addEventListener("visibilitychange", follow);
}
