/** The frame that the C side sends. A test holds real frames to these types. */

export type Exact = number | string;

export interface Step {
  id: string;
  expr: string;
  stop: number;
  file: string;
  line: number;
  left?: Exact;
  op?: string;
  right?: Exact;
  holds?: boolean;
  name?: string;
  value?: Exact;
}

export interface Fact {
  label: string;
  value: string;
  note?: string;
  tone: "plain" | "hit" | "miss" | "warning";
  current: boolean;
}

export interface ShownFact extends Fact {
  /** What a press on it sets. */
  sets?: { key: string; value: string };
}

export interface Named {
  name: string;
  title: string;
}

export interface Option {
  key: string;
  label: string;
  control: "switch" | "choice" | "number" | "counter" | "scale" | "menu" | "share";
  ofView: boolean;
  /** It sits in the menu under the stage. */
  folded: boolean;
  secondIdea: boolean;
  value: number;
  min: number;
  max: number;
  choices: Named[];
}

/** Its name is what the `sprite` command takes. */
export interface Sprite extends Named {
  /** The id of the opened picture behind it, if that is here. */
  picture?: string;
  /** It is no built-in, and is not blank. */
  own: boolean;
  choices: Named[];
}

export interface Editor {
  key: string;
  title: string;
  /** By the name after `edit.` in a `set` command. */
  values: Record<string, number>;
  cursor: string;
  /** Only for a picture that was opened from a file. */
  rule?: { words: string; colour: string };
}

export interface Shape {
  key: string;
  name: string;
  ink: string;
  kind: string;
  kinds: Named[];
  fields: Record<string, number>;
  sprite?: Sprite;
}

export interface Handle {
  name: string;
  label: string;
  body: boolean;
  away: boolean;
  x: number;
  y: number;
}

export type Side = "centre" | "above" | "below" | "left" | "right" | "aboveRight" | "belowLeft";

export interface Label {
  words: string;
  side: Side;
  ink: string;
  style: "note" | "name" | "ruler" | "caption" | "cells" | "space" | "banner";
  /** In pixels: from one of the `cells` to the next, or the side of a `space`. */
  pitch?: number;
  x: number;
  y: number;
}

export interface Row {
  id: string;
  code?: string;
  /** From 1, for the rows outside loops and the loops themselves. Otherwise 0. */
  number: number;
  /** A loop's row: which of its passes is shown under it, such as "row 3 of 6". */
  pass?: string;
  say: string;
  numbers?: string;
  outcome?: "yes" | "no";
  state: "done" | "current" | "ahead" | "not-run";
  /** How many loops it is in. */
  depth: number;
  stop: number;
}

/** What stands beside a line of the listing on show. */
export interface LineValue extends Pick<Step, "id" | "left" | "op" | "right" | "holds" | "value"> {
  /** Empty for the yes or no of a smaller test. */
  shown: string;
}

export type Listing = "c" | "js" | "python";

export interface Given {
  name: string;
  ink: string;
  numbers: string[];
  rows?: string[];
}

export interface Refusal {
  error: string;
  key: string;
}

export interface Ui {
  kernel: string;
  mode: string;
  modes: (Named & { primary: boolean; group?: string; question?: string })[];
  presets: { name: string; point: string; latest: boolean; chosen: boolean }[];
  about: Record<"idea" | "cost" | "use" | "fails", string>;
  actions: { label: string; possible: boolean }[];
  options: Option[];
  shapes: Shape[];
  given: Given[];
  relation: string;
  /** These three are in the page's language, and the reason has marks of ink. */
  headline: string;
  reason: string;
  facts: ShownFact[];
  answerHidden: boolean;
  pictureHidden: boolean;
  visiting: boolean;
  /** The linked scene that Reset returns to. */
  origin?: string;
  /** A visited scene is no longer as it was given. */
  altered: boolean;
  made: { count: number; key?: string; fresh: boolean };
  missingPictures: string[];
  selected?: string;
  editor?: Editor;
  handles: Handle[];
  labels: Label[];
  scale: number;
  plotBottom: number;
  hasPanel: boolean;
  hasStrip: boolean;
  overHandle: boolean;
  dragging: "" | "handle" | "view" | "brush" | "aim";
  held: string;
  picked: string;
  /** What is in view, as x,y,w,h, once the user has zoomed or panned. */
  view?: string;
  /** A link or a lesson chose the view, and it has not been moved since. */
  viewGiven: boolean;
  rows: Row[];
  listing: Listing;
  /** In the order in which they ran, up to the stop on show. */
  values: LineValue[];
  /** One sentence, to go under the steps and the code. */
  note?: string;
  stop: number;
  stops: number;
  motion: string;
  canMove: boolean;
  /** A game is under way, so its frame is drawn and not evaluated. */
  live: boolean;
  playing: "" | "steps" | "motion" | "steering";
  steers: boolean;
  /** What steers it: l, u, d and r for arrows, j for a jump, and p for the pointer. */
  controls: string;
  game: boolean;
  canGoBack: boolean;
  /** Play has stopped by itself, on a hit or at the game's end. */
  halted: boolean;
  /** The game is won or lost. */
  over: boolean;
  /** A level at rest, as a shared link opens it. */
  fromStart?: string;
  /** Only for a level that may be edited. */
  level?: { editing: boolean; columns: number; rows: number };
  /** Only while a student's function is running the game. */
  match?: {
    serial: number;
    disputes: number;
    /** Those that have no ruling yet, each as a JSON list of arguments. */
    calls: string[];
    dispute?: Record<"call" | "theirs" | "right", string>;
  };
  inGesture: boolean;
  /** After the command of this name: lines that call the code on show, with the scene. */
  example?: string;
  canUndo: boolean;
  canRedo: boolean;
  /** How many steps Redo could take. */
  undone: number;
  problem?: Refusal;
}

/** docs/scenes.md describes the kinds. */
export type Contact =
  | { kind: "rect"; x: number; y: number; w: number; h: number }
  | { kind: "point"; x: Exact; y: Exact; t?: Exact }
  | { kind: "segment"; x1: Exact; y1: Exact; x2: Exact; y2: Exact }
  | { kind: "pixel"; x: number; y: number; count: number };

/** The members that only some modes add. */
interface ModeMembers {
  sprites?: Record<"a" | "b", { w: number; h: number; solid: number }>;
  push?: Record<"depth" | "nx" | "ny" | "x" | "y", number> | null;
  gap?: number | null;
  sampled?: boolean;
  after?: Record<"x" | "y" | "dx" | "dy", number>;
  impact?: { t: number; with: string; nx: number; ny: number } | null;
  bounces?: number;
  blocked?: Record<"left" | "right" | "up" | "down", boolean>;
  grounded?: boolean;
  squeezed?: boolean;
  with?: string | null;
  normal?: { nx: number; ny: number } | null;
  cell?: { column: number; row: number } | null;
  balls?: Record<"x" | "y" | "dx" | "dy", number>[];
  meeting?: { t: number; a: string; b: string; speeds: number[] } | null;
  near?: string[];
  struck?: string[];
  moved?: { dx: number; dy: number };
  funnel?: Record<"possible" | "boxes" | "exact" | "hits", number> & { calculated: boolean };
}

export interface Frame extends ModeMembers {
  scene: string;
  hit: boolean;
  contact: Contact | null;
  headline: string;
  reason: string;
  facts: (Fact & { command?: string })[];
  steps: Step[];
  /** How many steps were taken but are not listed. */
  omitted: number;
  notices: string[];
  ui: Ui;
}
