/** What this tab keeps across a reload. In a sandboxed frame, or when full, it keeps nothing. */

const PREFIX = "collision-playground 1 ";

export function store(key: string, value: string): boolean {
  try {
    sessionStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  try {
    sessionStorage.removeItem(PREFIX + key);
  } catch {
    // Then it was never stored.
  }
}

export function stored(key: string): string | undefined {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}
