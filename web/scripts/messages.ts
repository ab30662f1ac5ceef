/** usage: messages OUT.pot. Writes the template of every message, for translators. */
import { writeFileSync } from "node:fs";
import { allMessages } from "./extract";
import { template } from "./po";

const [out = ""] = process.argv.slice(2);
const messages = allMessages();
writeFileSync(out, template(messages));
console.log(`built ${out}: ${messages.size} messages`);
