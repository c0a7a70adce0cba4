// The link to the worker. Events wait while the program is busy and then go together, so a held key never runs on.
import { part } from "./dom";
import type { FromProgram, Start, ToProgram } from "./messages";

const script = new Blob([part("worker").textContent], { type: "text/javascript" });
const worker = new Worker(URL.createObjectURL(script));

let events: ToProgram[] = [];
let files: File[] = [];
let sent = 0;
let isWaiting = true;

export function start(stored: Record<string, string>, receive: (message: FromProgram) => void): void {
  const lessons: unknown = JSON.parse(part("lessons").textContent);
  const packed = part("program");
  const first: Start = {
    program: packed.textContent,
    setup: JSON.stringify({ address: location.href, lessons, stored }),
  };
  worker.postMessage(first);
  packed.remove();
  worker.onerror = () => receive({ kind: "stopped" });
  worker.onmessage = (event: MessageEvent<string>) => {
    const message = JSON.parse(event.data) as FromProgram;
    if (message.kind === "ready" || (message.kind === "frame" && message.frame.handled === sent)) {
      isWaiting = false;
      flush();
    }
    receive(message);
  };
}

function flush(): void {
  if (!isWaiting && events.length + files.length > 0) {
    worker.postMessage({ number: ++sent, events: JSON.stringify(events), files });
    [events, files, isWaiting] = [[], [], true];
  }
  document.body.classList.toggle("busy", isWaiting);
}

/** Reports whether the last frame has all that the user has done. */
export function isIdle(): boolean {
  return !isWaiting;
}

export function send(event: ToProgram): void {
  events.push(event);
  flush();
}

export function open(chosen: FileList): void {
  files = [...chosen];
  flush();
}
