/** Which parts of the page's HTML are messages. The build and the page both go by this. */

export const SAID_ATTRIBUTES = ["title", "aria-label", "placeholder", "alt"];

/** `translate` is its data-translate attribute. The answer holds for all that is inside it, too. */
export const staysAsItIs = (tag: string, translate?: string | null) =>
  translate === "no" || ["script", "style", "noscript", "kbd"].includes(tag);

/** Empty if the text has no words. */
export const messageIn = (text: string) =>
  /\p{L}/u.test(text) ? text.trim().replace(/\s+/g, " ") : "";

/** The spaces around a text stay. */
export function translateMarkup(element: Element, translated: (english: string) => string): void {
  if (staysAsItIs(element.localName, element.getAttribute("data-translate"))) return;
  const said = (text: string) =>
    messageIn(text) ? text.replace(text.trim(), () => translated(messageIn(text))) : text;
  for (const attribute of element.attributes) {
    if (SAID_ATTRIBUTES.includes(attribute.name)) attribute.value = said(attribute.value);
  }
  for (const child of element.childNodes) {
    if (child instanceof Text) child.data = said(child.data);
    if (child instanceof Element) translateMarkup(child, translated);
  }
}
