/** Returns an element of index.html, which must be of that type. */
export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

export function part(id: string): HTMLElement {
  return element(id, HTMLElement);
}

/** Makes an element. Its text is never read as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = ""): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

export function setMode(mode: "notice" | "screen" | "plain"): void {
  document.body.dataset.mode = mode;
}

export function isOnScreen(): boolean {
  return document.body.dataset.mode === "screen";
}
