/** What MDN's compatibility data says about the oldest browsers that the page is for. */
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");

export const OLDEST = require("../../web/browsers.json");
const BROWSERS = { ...OLDEST, chrome_android: OLDEST.chrome, safari_ios: OLDEST.safari };

/** A feature is named by its path in the data, as in "css.selectors.has". */
export const entry = (feature) =>
  feature
    .split(".")
    .reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

function reached(version, oldest) {
  if (!/\d/.test(version)) return false;
  return version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/** The browsers that lack a feature. `prefixed` says that its -webkit- form is given as well. */
export function lacking(feature, prefixed = false) {
  const { support } = entry(feature).__compat;
  const serves = (way, oldest) =>
    reached(way.version_added, oldest) &&
    !reached(way.version_removed, oldest) &&
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || (prefixed && way.prefix === "-webkit-"));
  return Object.entries(BROWSERS)
    .filter(([name, oldest]) => ![support[name]].flat().some((way) => serves(way, oldest)))
    .map(([name, oldest]) => `${name} ${oldest}`);
}
