/** The version and the notices, which web/scripts/notices.ts reads at build time. */

import { byId, make, setText } from "../base/dom";
import { t } from "../base/messages";

export interface Notice {
  name: string;
  licence: string;
  text: string;
}

declare const BUILT_VERSION: string;
declare const BUILT_NOTICES: Notice[];

export function about(): undefined {
  setText(byId("version"), BUILT_VERSION);
  byId("notices").append(
    ...BUILT_NOTICES.map(({ name, licence, text }) =>
      make(
        "details",
        {},
        make("summary", {}, t("{name} ({licence} licence)", { name, licence })),
        make("pre", { "data-translate": "no" }, text),
      ),
    ),
  );
}
