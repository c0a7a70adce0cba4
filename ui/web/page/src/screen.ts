// Shows frames in xterm.js, with each picture laid over its box, and fits the type to the window.
import { UnicodeGraphemesAddon } from "@xterm/addon-unicode-graphemes";
import { Terminal } from "@xterm/xterm";
import { make, part } from "./dom";
import type { Box, Frame } from "./messages";
import { send } from "./program";

const [app, stage, screen, pictures] = [part("app"), part("stage"), part("screen"), part("pictures")];
const terminal = new Terminal({
  fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", "Noto Sans Mono", monospace',
  allowProposedApi: true,
  scrollback: 0,
  cursorInactiveStyle: "none",
});

let shown: Frame | undefined;
let written: string[] = [];

export function openScreen(): void {
  terminal.loadAddon(new UnicodeGraphemesAddon());
  terminal.open(part("terminal"));
  // No cursor, no wrapping, and the second screen, whose lines are not moved about when its size changes.
  terminal.write("\x1b[?25l\x1b[?7l\x1b[?1049h");
  terminal.textarea?.setAttribute("hidden", "");
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", fit);
  visualViewport?.addEventListener("resize", fit);
  visualViewport?.addEventListener("scroll", place);
  addEventListener("resize", fit);
  fit();
}

/** Keeps the page above an on-screen keyboard. A pinch only magnifies, so it moves nothing. */
function place(): void {
  if (visualViewport?.scale === 1) {
    app.style.top = `${visualViewport.offsetTop}px`;
    app.style.height = `${visualViewport.height}px`;
  }
}

function cellAt(fontSize: number, lineHeight: number): { width: number; height: number } {
  terminal.options = { fontSize, lineHeight };
  const { width, height } = screen.getBoundingClientRect();
  return { width: width / terminal.cols, height: height / terminal.rows };
}

function fit(): void {
  place();
  const margin = 8;
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const [width, height] = [stage.offsetWidth - margin, stage.offsetHeight - margin];
  const columns = Math.max(80, shown?.least.width ?? 0);
  const rows = Math.max(20, shown?.least.height ?? 23);
  // The largest size lets the browser's zoom work. Below the smallest, the screen scrolls.
  const [smallest, largest] = [isTouch ? 9 : 11, shown?.presenting ? 200 : 20];
  const sample = cellAt(largest, 1);
  let size = Math.min(largest, largest * Math.min(width / columns / sample.width, height / rows / sample.height));
  let cell = cellAt(Math.max(smallest, size), 1);
  while (size > smallest && (cell.width * columns > width || cell.height * rows > height)) {
    size = Math.max(smallest, size - 0.2); // a cell is a whole number of pixels high
    cell = cellAt(size, 1);
  }
  const roomyRows = 30;
  if (isTouch && height > roomyRows * cell.height) {
    cell = cellAt(Math.max(smallest, size), Math.min(1.7, height / roomyRows / cell.height)); // for a finger
  }
  const [x, y] = [Math.floor(width / cell.width), Math.floor(height / cell.height)];
  stage.classList.toggle("scrolls", x < columns || y < rows);
  terminal.resize(Math.max(columns, x), Math.max(rows, y));
  stage.scrollTop = stage.scrollHeight; // the question is at the bottom
  written = [];

  const colours = getComputedStyle(document.documentElement);
  const [background, foreground] = [colours.getPropertyValue("--paper"), colours.getPropertyValue("--ink")];
  terminal.options.theme = { background, foreground };
  send({ kind: "look", text: background, aspect: cell.width / cell.height });
  send({ kind: "size", x: terminal.cols, y: terminal.rows });
}

export function show(frame: Frame): void {
  const before = shown;
  shown = frame;
  if (frame.presenting !== (before?.presenting ?? false)) {
    document.body.classList.toggle("presenting", frame.presenting);
    fit();
    return;
  }
  let changes = "";
  for (let row = 0; row < terminal.rows; row++) {
    const line = frame.lines[row] ?? "";
    if (line !== written[row]) {
      changes += `\x1b[${row + 1}H\x1b[m\x1b[2K${line}`;
      written[row] = line;
    }
  }
  if (changes !== "") {
    terminal.input(""); // after input, xterm.js reads the next text at once and not on a timer
    terminal.write(changes);
  }
  showPictures(frame);
}

let drawn = "";

function showPictures(frame: Frame): void {
  const wanted = JSON.stringify([frame.pictures, terminal.cols, terminal.rows]);
  if (wanted === drawn) {
    return;
  }
  drawn = wanted;
  const across = (columns: number): string => `${(100 * columns) / terminal.cols}%`;
  const down = (rows: number): string => `${(100 * rows) / terminal.rows}%`;
  const boxes = frame.pictures.map(({ x, y, width, height, covered, svg }) => {
    const box = make("div");
    Object.assign(box.style, { left: across(x), top: down(y), width: across(width), height: down(height) });
    if (covered > 0) {
      box.style.clipPath = `inset(0 0 ${(100 * covered) / height}% 0)`;
    }
    box.innerHTML = svg; // the painter escapes every text in it
    return box;
  });
  pictures.replaceChildren(...boxes);
}

/** Returns the character under a pointer, and whether a click there does something. */
export function characterAt(pointer: MouseEvent): { x: number; y: number; isClickable: boolean } {
  const box = screen.getBoundingClientRect();
  const x = Math.floor(((pointer.clientX - box.left) / box.width) * terminal.cols);
  const y = Math.floor(((pointer.clientY - box.top) / box.height) * terminal.rows);
  const holds = (z: Box): boolean => x >= z.x && x < z.x + z.width && y >= z.y && y < z.y + z.height;
  return { x, y, isClickable: shown?.zones.some(holds) ?? false };
}
