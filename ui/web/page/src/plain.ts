// Plain mode: the program's lines in a log that a screen reader follows, and a field for the replies.
import { element, make, part, setMode } from "./dom";
import type { Link } from "./messages";
import { send } from "./program";

const form = element("line", HTMLFormElement);
const input = element("line-text", HTMLInputElement);
const [log, links] = [part("log"), part("links")];

export function openPlain(): void {
  setMode("plain");
  log.replaceChildren();
  links.replaceChildren();
  form.hidden = true;
  form.onsubmit = (event) => {
    event.preventDefault();
    log.append(make("b", `${input.value}\n`));
    send({ kind: "line", text: input.value });
    input.value = "";
  };
}

export function print(text: string): void {
  log.append(text);
}

export function listenForLine(): void {
  form.hidden = false;
  input.focus();
  form.scrollIntoView({ block: "nearest" });
}

export function offerLinks(offered: Link[]): void {
  const hadFocus = !form.hidden;
  form.hidden = true;
  const made = offered.map(({ title, fragment }) => Object.assign(make("a", title), { href: `#${fragment}` }));
  links.replaceChildren(...made);
  if (hadFocus || log.textContent === "") {
    made[0]?.focus();
  }
}
