/** What has been made in a lesson's scenes, such as a level. Each tab keeps its own, by place. */
import { inTab } from "../base/stores";

const PREFIX = "made in lesson ";

export const madeAt = (place: string) => inTab.get(PREFIX + place);

export function keepMade(place: string, scene: string | undefined): void {
  if (scene === undefined) inTab.forget(PREFIX + place);
  else if (scene !== madeAt(place)) inTab.set(PREFIX + place, scene);
}

export function allMade(): { place: string; scene: string }[] {
  return inTab
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({ place: key.slice(PREFIX.length), scene: inTab.get(key) ?? "" }));
}
