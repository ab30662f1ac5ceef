/** A sign that the page is at work, before it opens a scene whose masks take seconds to unpack. */
import { byId, setHidden } from "../base/dom";

const SLOW_PIXELS = 4_000_000;

function isSlow(sceneText: string): boolean {
  const sizes = [...sceneText.matchAll(/(?:~|%7E)(\d+)\.(\d+)\./gi)];
  return sizes.reduce((sum, [, w, h]) => sum + Number(w) * Number(h), 0) > SLOW_PIXELS;
}

/**
 * Does the work of opening this text, at once unless it is slow. The browser moves the sign's bar by
 * itself, while the work holds up all script.
 */
export async function withSignFor(text: string, work: () => void): Promise<void> {
  if (isSlow(text)) {
    setHidden(byId("busy"), false);
    await new Promise((painted) => window.setTimeout(painted, 100));
  }
  try {
    work();
  } finally {
    setHidden(byId("busy"), true);
  }
}
