/** The version and the notices, which web/scripts/notices.ts reads at build time. */
import { byId, make, setText } from "../base/dom";

export interface Notice {
  title: string;
  text: string;
}

declare const BUILT_VERSION: string;
declare const BUILT_NOTICES: Notice[];

export function about(): undefined {
  setText(byId("version"), BUILT_VERSION);
  byId("notices").append(
    ...BUILT_NOTICES.map(({ title, text }) =>
      make("details", {}, make("summary", {}, title), make("pre", {}, text)),
    ),
  );
}
