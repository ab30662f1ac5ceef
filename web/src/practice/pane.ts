/** One of Practice's tabs, or its desk. */
import { t } from "../base/messages";
import type { View } from "../bridge/engine";

export interface Pane {
  /** It calls `begin` once it has accepted the keys, and then visits a scene. */
  open(keys: URLSearchParams, begin: () => void): void;
  /** The keys that lead back to it. */
  query(): string;
  /** What the style sheet needs to know, to hide what does not belong. */
  state(): string;
  show?: View;
  turn?(by: number): void;
  /** Catches up with what another tab has stored. */
  follow?(): void;
  close?(): void;
}

export const UNSAVED = t("This browser is not saving your work, so a reload would lose it.");
