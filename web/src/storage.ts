/** What outlasts a reload. In a sandboxed frame, or when storage is full, it lasts until then. */

const PREFIX = "collision-playground 1 ";

export interface Store {
  get(key: string): string | undefined;
  /** False if the browser did not keep it. */
  set(key: string, value: string): boolean;
  forget(key: string): void;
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
  };
}

/** For as long as this tab is open. */
export const inTab = storeIn(() => sessionStorage);
export const inBrowser = storeIn(() => localStorage);

/** Undefined if there is none, or if something else has written over it. */
export function storedJson(store: Store, key: string): unknown {
  try {
    return JSON.parse(store.get(key) ?? "");
  } catch {
    return undefined;
  }
}
