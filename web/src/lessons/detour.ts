/** Leaving a lesson for Practice, with a way back that outlasts a reload. */
import { inTab } from "../base/stores";
import type { Router } from "../bridge/page";

export function detour(router: Router, address: string): void {
  inTab.set("way back", router.address());
  router.go(address);
}

export const wayBack = () => inTab.get("way back");
export const forgetWayBack = () => inTab.forget("way back");
