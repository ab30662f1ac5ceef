/** The sprites that one shape has had, so that Undo and Redo can reach their kept copies. */
import type { KeptSprite } from "../kept/sprites";

/** To a kept copy. With no `before` it is made, and with no `after` it is removed. */
export interface Change {
  before?: KeptSprite;
  after?: KeptSprite;
}

interface Step {
  from: string;
  to: string;
  change?: Change;
}

export class SpriteTrail {
  private done: Step[] = [];
  /** The next to be redone is first. */
  private ahead: Step[] = [];

  /** `name` is the shape's sprite, and `undone` is the frame's count of undone steps. */
  constructor(
    public name: string,
    private undone: number,
  ) {}

  add(name: string, undone: number, change?: Change): void {
    this.done.push({ from: this.name, to: name, change });
    this.ahead = [];
    [this.name, this.undone] = [name, undone];
  }

  /** For a frame in which nothing was made. Returns what Undo or Redo asks of the kept copies. */
  follow(name: string, undone: number): Change[] {
    const forward = this.undone - undone;
    this.undone = undone;
    if (name === this.name) return [];
    // What was typed or dragged may be several of these steps, and only one for Undo.
    const back = this.done.map(({ from }) => from).lastIndexOf(name);
    const on = this.ahead.findIndex(({ to }) => to === name);
    if (forward < 0 && back >= 0) {
      const steps = this.done.splice(back);
      this.ahead.unshift(...steps);
      this.name = name;
      return steps
        .reverse()
        .flatMap(({ change }) => (change ? { before: change.after, after: change.before } : []));
    }
    if (forward > 0 && on >= 0) {
      const steps = this.ahead.splice(0, on + 1);
      this.done.push(...steps);
      this.name = name;
      return steps.flatMap(({ change }) => change ?? []);
    }
    this.add(name, undone);
    return [];
  }
}
