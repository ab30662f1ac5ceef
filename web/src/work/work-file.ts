/** All of someone's work as one file, which opens again without replacing anything. */
import { sentences, t } from "../base/messages";
import { Refused } from "../base/refused";
import { type Members, writeDocument } from "../files/document";
import { LARGEST_DOCUMENT } from "../files/reading";
import { type Bring, type Bringer, KINDS } from "./kinds";

/** How many there are of each kind, as sentences. It is empty if there is nothing. */
function contentsOf(members: Members): string {
  return sentences(
    ...Object.entries(KINDS).flatMap(([member, kind]) => {
      const list = members[member];
      return Array.isArray(list) && list.length > 0 ? kind.counted(list.length) : [];
    }),
  );
}

export async function writeWork(studentIds: string[]): Promise<{ json: string; contents: string }> {
  const members: Members = {};
  for (const [member, kind] of Object.entries(KINDS))
    members[member] = await kind.gather(studentIds);
  const json = writeDocument("work", members, 1);
  if (json.length > LARGEST_DOCUMENT)
    throw new Refused(t("It would be too large to open again. Remove some pictures first."));
  return { json, contents: contentsOf(members) };
}

function readKind(member: string, list: unknown = []): Bring[] {
  if (!Array.isArray(list))
    throw new Refused(t("It is damaged: its “{member}” are not a list.", { member }));
  return list.map((saved, index) => {
    const sound = saved instanceof Object && !Array.isArray(saved);
    const bring = sound && KINDS[member]?.read(saved, list.length);
    if (bring) return bring;
    throw new Refused(
      t("It is damaged: number {number} of its “{member}” cannot be read.", {
        member,
        number: index + 1,
      }),
    );
  });
}

/**
 * Checks all of it, and throws Refused before anything is stored. Returns the way to bring it in,
 * which gives what to tell the user.
 */
export function readWork({
  format,
  version,
  ...members
}: Members): (keep: Bringer["keep"]) => Promise<string[]> {
  const known = Object.keys(KINDS);
  const brings = known.flatMap((member) => readKind(member, members[member]));
  return async (keep) => {
    const notes = new Set<string>();
    for (const bring of brings) await bring({ keep, note: (words) => notes.add(words) });
    if (Object.keys(members).some((member) => !known.includes(member)))
      notes.add(t("Some of it needs a newer playground, so keep the file."));
    return [sentences(t("The file is open."), contentsOf(members)), ...notes];
  };
}
