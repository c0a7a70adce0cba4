// Turns keys, clicks, swipes and pastes into the program's events. What a browser is used for stays with it.
import { isEditing, press } from "./bar";
import { isOnScreen, part } from "./dom";
import { open, send } from "./program";
import { characterAt } from "./screen";

const names: Record<string, string | undefined> = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", PageUp: "pgup", PageDown: "pgdown",
  Home: "home", End: "end", Enter: "enter", Escape: "esc", Tab: "tab", Backspace: "backspace", " ": "space",
};

/** Returns a key's name in the program, or undefined for one that is left to the browser. */
function nameOf(event: KeyboardEvent): string | undefined {
  const { key } = event;
  // Many keyboards type signs such as { with AltGr or Option.
  const isSign = /^[^\p{L}\d ]$/u.test(key) && (event.altKey || event.getModifierState("AltGraph"));
  if ((event.ctrlKey || event.metaKey) && !isSign) {
    return /^[os]$/.test(key) && !event.altKey ? `ctrl+${key}` : undefined;
  }
  const isWayOut = key === "Tab" && event.shiftKey;
  if ((event.altKey && !isSign) || isWayOut) {
    return undefined;
  }
  const name = names[key] ?? (/^.$/u.test(key) ? key : undefined);
  return event.shiftKey && key.startsWith("Arrow") ? `shift+${name ?? ""}` : name;
}

function isForProgram(): boolean {
  return isOnScreen() && document.querySelector("dialog[open]") === null;
}

function onKey(event: KeyboardEvent): void {
  const name = nameOf(event);
  if (name === undefined || event.isComposing || !isForProgram()) {
    return;
  }
  const isOnButton = event.target instanceof HTMLButtonElement || event.target instanceof HTMLAnchorElement;
  const isForButton = isOnButton && ["enter", "space", "tab"].includes(name);
  const isForField = isEditing(event) && !["esc", "pgup", "pgdown", "ctrl+s"].includes(name);
  if (!isForButton && !isForField) {
    event.preventDefault();
    press(name);
  }
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!isForProgram() || (isEditing(event) && !text.trim().includes("\n"))) {
    return;
  }
  event.preventDefault();
  // A spreadsheet offers its cells as text and as an image, so text comes first.
  if (text !== "") {
    send({ kind: "paste", text });
  } else if (event.clipboardData) {
    open(event.clipboardData.files);
  }
}

let scrolled = 0;

/** Moves one row for each stretch of scrolling. */
function scroll(pixels: number): void {
  const stretch = 36;
  if (part("stage").classList.contains("scrolls")) {
    return;
  }
  for (scrolled += pixels; Math.abs(scrolled) >= stretch; scrolled -= Math.sign(scrolled) * stretch) {
    send({ kind: scrolled > 0 ? "down" : "up" });
  }
}

export function listen(): void {
  const screen = part("screen");
  addEventListener("keydown", onKey);
  addEventListener("paste", onPaste);
  for (const kind of ["mousedown", "mousemove", "contextmenu", "wheel", "copy"]) {
    screen.addEventListener(kind, (event) => event.stopPropagation(), { capture: true }); // before xterm.js gets it
  }
  screen.addEventListener("click", (event) => {
    const { x, y } = characterAt(event);
    if (getSelection()?.toString() === "") {
      send({ kind: "click", x, y });
    }
  });
  screen.addEventListener("pointermove", (event) => screen.classList.toggle("points", characterAt(event).isClickable));
  const onWheel = (event: WheelEvent): void => scroll(event.ctrlKey ? 0 : Math.max(-36, Math.min(36, event.deltaY)));
  part("stage").addEventListener("wheel", onWheel, { capture: true, passive: true });

  // Touch events would be lost when the row under the finger is drawn again, so the screen captures the pointer.
  let fingerY = 0;
  screen.addEventListener("pointerdown", (event) => {
    [fingerY, scrolled] = [event.clientY, 0];
    if (event.pointerType === "touch") {
      screen.setPointerCapture(event.pointerId);
    }
  });
  screen.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch" && event.isPrimary) {
      scroll(fingerY - event.clientY);
      fingerY = event.clientY;
    }
  });
}
