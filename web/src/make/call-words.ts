/** A recorded call's answer, in a sentence with the names that the code gave its things. */
import { t } from "../base/messages";
import type { Call } from "./recording";

/** The text of each argument, and before them that of whatever it is a method of. */
function argumentsOf({ line, called, file }: Call, code: string): string[] {
  const text = file
    ? ""
    : code
        .split("\n")
        .slice(Math.max(0, line - 1), line + 3)
        .join(" ");
  const start = new RegExp(`([\\w.]*?)\\.?\\b${called}(?:all)?\\(`).exec(text);
  if (!start) return [];
  const found = [start[1] ?? "", ""];
  let depth = 0;
  for (const sign of text.slice(start.index + start[0].length)) {
    depth += Number("([{".includes(sign)) - Number(")]}".includes(sign));
    if (depth < 0) break;
    if (sign === "," && depth === 0) found.push("");
    else found[found.length - 1] += sign;
  }
  return found.map((one) => one.trim());
}

/** Of its first shape, and of what that is tested against. */
export function namesIn(call: Call, code: string): { a: string; b: string } {
  const given = argumentsOf(call, code).slice(call.name.startsWith("collide") ? 0 : 1);
  const name = (text = "", otherwise: string) =>
    /^[a-z_][\w.]{0,23}$/i.test(text) ? text : otherwise;
  const second = /^(sweep|move_and_slide)$/.test(call.name) ? given[3] : given[1];
  return { a: name(given[0], "A"), b: name(second, "B") };
}

const short = (value = 0) => String(Number(value.toFixed(2)));
const pair = ([x, y]: number[]) => `(${short(x)}, ${short(y)})`;

function onTiles(a: string, [left, right, up, down, grounded]: number[]): string {
  if (left || right) return t("[a:{a}] is stopped by a wall.", { a });
  if (up) return t("[a:{a}] hits the ceiling.", { a });
  return down || grounded
    ? t("[a:{a}] is on the ground.", { a })
    : t("[a:{a}] is in the air.", { a });
}

function overlap({ hit, count, found }: Call, a: string, b: string): string {
  if (count <= 1)
    return hit ? t("[a:{a}] hits [b:{b}].", { a, b }) : t("[a:{a}] misses [b:{b}].", { a, b });
  if (!hit) return t("[a:{a}] hits none of the {count} in [b:{b}].", { a, b, count });
  return found > 0
    ? t("[a:{a}] hits {found} of the {count} in [b:{b}].", { a, b, count, found })
    : t("[a:{a}] hits something in [b:{b}].", { a, b });
}

export function callWords(call: Call, code: string): string {
  const [{ name, hit, found, move, answer }, { a, b }] = [call, namesIn(call, code)];
  if (name === "can_see")
    return hit
      ? t("No: something is between [a:{a}] and [b:{b}].", { a, b })
      : t("Yes: nothing is between [a:{a}] and [b:{b}].", { a, b });
  if (name === "raycast")
    return hit
      ? t("The ray from [a:{a}] is stopped {share} of the way along.", {
          a,
          share: short(answer[0]),
        })
      : t("Nothing stops the ray from [a:{a}].", { a });
  if (name === "pairs" || name === "bounce_balls") return t("Pairs that hit: {found}.", { found });
  if (name === "move_on_tiles") return onTiles(a, answer);
  if (name === "move_lift")
    return hit
      ? t("[a:{a}] squeezes a body, and stops.", { a })
      : t("[a:{a}] moves {move}.", { a, move: pair(move) });
  if (name === "drop_through")
    return hit
      ? t("[a:{a}] drops through.", { a })
      : t("[a:{a}] has nothing to drop through.", { a });
  if (move.length > 0 && !hit)
    return t("[a:{a}] moves {move}. Nothing is in the way.", { a, move: pair(move) });
  if (name === "bounce")
    return t("[a:{a}] bounces, and leaves at {speed}.", { a, speed: pair(answer) });
  if (name === "sweep")
    return t("[a:{a}] meets [b:{b}] {share} of the way along.", { a, b, share: short(answer[0]) });
  if (name === "move_and_slide")
    return t("[a:{a}] touches [b:{b}], and slides along it.", { a, b });
  if (name === "push" && hit)
    return t("[a:{a}] gets out of [b:{b}] by {move}.", { a, b, move: pair(answer) });
  if (name === "side_hit" && hit)
    return t("[a:{a}] hits [b:{b}], and the side is “{side}”.", {
      a,
      b,
      side: ["top", "left", "right", "bottom"][answer[0] ?? 0] ?? "",
    });
  return overlap(call, a, b);
}
