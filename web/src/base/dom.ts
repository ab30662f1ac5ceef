/** Making nodes, and updating them in place so that focus survives. */

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const node = document.getElementById(id);
  if (!node) throw new Error(`the page has no #${id}`);
  return node as T;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (tag === "button") node.setAttribute("type", "button");
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function setText(node: Node, text: string): void {
  if (node.textContent === text) return;
  // Changing a text node costs less layout than replacing it.
  const only = node.childNodes.length === 1 ? node.firstChild : null;
  if (only instanceof Text && text !== "") only.data = text;
  else node.textContent = text;
}

export function setAttribute(node: Element, name: string, value: string | boolean): void {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** Assigning to `hidden` would count as a change to the page, even if it were none. */
export function setHidden(node: Element, hidden: boolean): void {
  node.toggleAttribute("hidden", hidden);
}

export function button(words: string, click: () => void, attributes = {}): HTMLButtonElement {
  const node = make("button", attributes, words);
  node.onclick = () => node.getAttribute("aria-disabled") === "true" || click();
  return node;
}

/**
 * For what cannot be undone: the first press asks, and the second does it. A double click is one.
 * Returns a way to withdraw the question.
 */
export function onSecondPress(
  node: HTMLElement,
  question: string,
  action: () => void,
  risky = () => true,
): () => void {
  /** Its own words, for as long as it is asking. */
  let words: string | undefined;
  function rest(): void {
    if (words !== undefined) setText(node, words);
    words = undefined;
  }
  node.setAttribute("aria-live", "polite");
  node.onblur = rest;
  node.onclick = ({ detail }) => {
    if (detail > 1) return;
    if (words === undefined && risky()) {
      words = node.textContent ?? "";
      setText(node, question);
      return;
    }
    rest();
    action();
  };
  return rest;
}

/** For where a press puts another button under the pointer, which a double click would then press. */
export function takeDoubleClicksAsOne(parent: HTMLElement): void {
  const check = (event: MouseEvent) => {
    if (event.detail > 1 && (event.target as Element).closest("button")) event.stopPropagation();
  };
  parent.addEventListener("click", check, { capture: true });
}

/** A paragraph that starts in bold. */
export const point = (lead: string, words = "") =>
  make("p", {}, make("strong", {}, lead), ` ${words}`);

/** Whether keys pressed here are for typing or choosing, and so are not shortcuts. */
export function takesKeys(target: EventTarget | null): boolean {
  const typed =
    "textarea, [contenteditable], select, input[type=text], dialog, dialog *, #game-screen";
  return target instanceof Element && target.matches(typed);
}

/** A node, and how to make it show an item. */
export interface Part<Item> {
  node: HTMLElement;
  show(item: Item, index: number): void;
}

/** Keeps one child of `parent` for each item. A child lives as long as its key does. */
export function list<Item>(
  parent: HTMLElement,
  create: (item: Item, index: number) => Part<Item>,
  keyOf: (item: Item, index: number) => string | number = (_, index) => index,
): (items: readonly Item[]) => void {
  const parts = new Map<string | number, Part<Item>>();
  return (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, part] of [...parts]) {
      if (keys.has(key)) continue;
      parts.delete(key);
      part.node.remove();
    }
    items.forEach((item, index) => {
      const part = parts.get(keyOf(item, index)) ?? create(item, index);
      parts.set(keyOf(item, index), part);
      const there = parent.children[index] ?? null;
      if (there !== part.node) parent.insertBefore(part.node, there);
      part.show(item, index);
    });
  };
}

/** Scrolls `pane` alone, never the page, until `node` is in view. */
export function reveal(pane: HTMLElement, node: HTMLElement, margin = 0): void {
  const top = node.offsetTop - margin;
  const bottom = node.offsetTop + node.offsetHeight + margin;
  pane.scrollTop = Math.min(top, Math.max(pane.scrollTop, bottom - pane.clientHeight));
}

export function makeSvg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}
