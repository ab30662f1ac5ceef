/** usage: write-pseudo TEMPLATE.pot OUT.po. Writes the made-up language's catalogue. */
import { readFileSync, writeFileSync } from "node:fs";
import { pseudoCatalogue } from "./pseudo.mjs";

const [template, out] = process.argv.slice(2);
writeFileSync(out, pseudoCatalogue(readFileSync(template)));
