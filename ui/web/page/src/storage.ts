// Keeps the program's store in localStorage, with each file under its path.
import { send } from "./program";

const folder = "snnlab/";
let hasFailed = false;

/** Runs an action on the storage. The first time that it is blocked or full, the program tells the user. */
function using(action: (storage: Storage) => void): void {
  try {
    action(localStorage);
  } catch {
    if (!hasFailed) {
      send({ kind: "unstored" });
    }
    hasFailed = true;
  }
}

export function load(): Record<string, string> {
  const files: Record<string, string> = {};
  using((storage) => {
    for (const path of Object.keys(storage).filter((key) => key.startsWith(folder))) {
      files[path] = storage.getItem(path) ?? "";
    }
  });
  // Another tab may finish a lesson, which this one must not undo.
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(folder)) {
      send({ kind: "stored", path: key, text: newValue });
    }
  });
  return files;
}

export function store(path: string, text: string | null): void {
  using((storage) => (text === null ? storage.removeItem(path) : storage.setItem(path, text)));
}
