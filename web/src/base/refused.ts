/** Why a file or a link cannot be taken. */
import { sentences, t } from "./messages";

/** Its message is whole sentences about “it”, which follow one that says what was refused. */
export class Refused extends Error {}

export function withCause(refusal: string, error: unknown): string {
  const unforeseen = t("The browser gave this error: {error}.", { error: String(error) });
  return sentences(refusal, error instanceof Refused ? error.message : unforeseen);
}

export const fileRefusal = (name: string, error: unknown) =>
  withCause(t("“{name}” cannot be opened.", { name }), error);
