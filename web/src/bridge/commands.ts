/** The commands of src/session/, with their arguments. A test holds these names to C's tables. */

type Point = [x: number, y: number];
type Area = [x: number, y: number, w: number, h: number];
type Value = string | number | boolean;

export interface Commands {
  open: [sceneText: string];
  load: [sceneText: string];
  recall: [sceneText: string];
  began: [sceneText: string];
  redraw: [];
  mode: [name: string];
  preset: [index: number];
  act: [index: number];
  reset: [];
  set: [key: string, value: Value];
  try: [key: string, value: Value];
  undo: [];
  redo: [];
  gesture: [phase: "begin" | "pause" | "resume" | "end"];
  dismiss: [];
  language: [catalogue: string];
  complain: [sentences: string];
  remark: [sentences: string];

  hover: [...at: Point, reach: number];
  press: [...at: Point, reach: number];
  drag: Point;
  release: [how?: "cancelled"];
  nudge: [handle: string, ...by: Point];
  select: [handle: string];
  pick: [handle?: string];

  size: [width: number, height: number, ratio: number];
  palette: [ink: string, hex: string][];
  zoom: [factor: number] | [factor: number, ...about: Point];
  pan: Point;
  fit: [];
  look: Area;
  listing: [name: string];
  example: [];

  step: [stop: number];
  light: [stop: number];
  play: [what?: "steps" | "motion"];
  hold: [];
  contrast: [] | [decision: string, ...rulingsThenGivens: number[]];
  referee: [decision: string];
  rule: [serial: number, ...rulings: number[]];
  tick: [];
  rewind: [];
  steer: Point;
  elapse: [milliseconds: number];
  calm: [on: boolean];

  paint: [];
  resize: [columns: number, rows: number];
  clear: [];

  adopt: [key: string, pictureId: string];
  sprite: [key: string, name: string];
  edit: [key?: string];
  brush: [...by: Point, down: boolean];

  visit: [mayMove: "anything" | "across" | "nothing", sceneText: string];
  alter: [sceneText: string];
  leave: [];
}

export type Command = { [Name in keyof Commands]: [Name, ...Commands[Name]] }[keyof Commands];

export function commandText(command: Command): string {
  return command
    .flat()
    .filter((word) => word !== undefined)
    .map((word) => (typeof word === "boolean" ? Number(word) : word))
    .join(" ");
}

/** From the x,y,w,h of a link or a lesson. What is not a number counts as 0. */
export function areaOf(view: string): Area {
  const [x = 0, y = 0, w = 0, h = 0] = view.split(",").map((one) => Number.parseFloat(one) || 0);
  return [x, y, w, h];
}
