// The program's line of keys as buttons, and its text field as a real one, with the browser's own editing.
import { element, make, part } from "./dom";
import type { Button, Frame, Group } from "./messages";
import { isIdle, send } from "./program";

const form = element("field", HTMLFormElement);
const input = element("field-text", HTMLInputElement);

let shownGroups = "";
let isCurrent = false;

/** Presses a key. Until the program has answered, the field may be one that it has closed. */
export function press(key: string): void {
  isCurrent = false;
  send({ kind: "key", text: key });
}

/** Reports whether typing goes into the field, and not to the program key by key. */
export function isEditing(event: Event): boolean {
  return event.target === input && isCurrent;
}

export function openBar(): void {
  input.addEventListener("input", () => send({ kind: "field", text: input.value }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    press("enter");
  });
  // A click on a button leaves the focus where it is, so that the keys go on working.
  part("buttons").addEventListener("mousedown", (event) => event.preventDefault());
}

function use(button: Button): void {
  if (button.opensField) {
    form.hidden = false;
    input.value = "";
    input.focus();
  }
  if (button.key === undefined) {
    send({ kind: "reply", text: button.reply ?? "" });
  } else {
    press(button.key);
  }
}

function draw({ help, buttons }: Group): HTMLElement {
  const group = make("div");
  group.className = "group";
  const isSingle = buttons.length === 1;
  const made = buttons.map((button) => {
    const drawn = make("button", isSingle ? help : button.label);
    if (isSingle) {
      drawn.append(Object.assign(make("kbd", button.label), { className: button.label.length > 1 ? "word" : "" }));
    }
    drawn.setAttribute("aria-label", isSingle ? help : `${help} ${button.label}`);
    drawn.addEventListener("click", () => use(button));
    return drawn;
  });
  group.append(...made);
  if (!isSingle) {
    // Two keys stand on the two sides of their word.
    const isPair = buttons.length === 2 && buttons[0]?.key !== undefined;
    group.classList.toggle("pair", isPair);
    group.insertBefore(make("span", help), made[isPair ? 1 : 0] ?? null);
  }
  return group;
}

export function showBar({ groups, field }: Frame): void {
  if (JSON.stringify(groups) !== shownGroups) {
    shownGroups = JSON.stringify(groups);
    part("buttons").replaceChildren(...groups.map(draw));
  }
  if (!isIdle()) {
    return;
  }
  if (field === null) {
    const hadFocus = document.activeElement === input;
    [form.hidden, isCurrent] = [true, false];
    if (hadFocus) {
      part("stage").focus();
    }
    return;
  }
  const isNew = form.hidden || !isCurrent;
  part("field-label").textContent = field.label;
  [form.hidden, isCurrent] = [false, true];
  if (input.value !== field.text) {
    input.value = field.text;
  }
  if (isNew) {
    input.focus();
  }
  if (isNew && field.isSelected) {
    input.select();
  }
}
