/** Its message finishes a sentence that starts with the name of a file or a link. */
export class Refused extends Error {}

export function refusalWords(subject: string, error: unknown): string {
  return `${subject} ${error instanceof Refused ? error.message : `could not be opened (${error}).`}`;
}
