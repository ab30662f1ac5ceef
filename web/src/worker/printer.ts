/** Sends on what is printed as it comes, so that it is seen even if the code never ends. */
import type { Printed } from "./protocol";

const MOST_LINES = 40;
const LONGEST_LINE = 200;

export interface Printer {
  write(text: string): void;
  /** Ends the line, and counts from nothing for another call. */
  begin(call: number): void;
  /** For code that is not the one being checked. */
  muted<T>(action: () => T): T;
}

export function printer(send: (printed: Printed) => void): Printer {
  let [call, lines, open, mute, cut] = [-1, 0, "", false, false];

  function endLine(): void {
    if (!cut && lines <= MOST_LINES) send({ call, line: lines++ < MOST_LINES ? open : null });
    [open, cut] = ["", false];
  }

  return {
    write(text) {
      if (mute || lines > MOST_LINES) return;
      for (const [index, piece] of text.split("\n").entries()) {
        if (index > 0) endLine();
        if (!cut) open += piece;
        if (open.length <= LONGEST_LINE) continue;
        open = `${open.slice(0, LONGEST_LINE)}…`;
        endLine();
        cut = true;
      }
    },
    begin(next) {
      if (open || cut) endLine();
      [call, lines] = [next, 0];
    },
    muted(action) {
      const was = mute;
      mute = true;
      try {
        return action();
      } finally {
        mute = was;
      }
    },
  };
}
