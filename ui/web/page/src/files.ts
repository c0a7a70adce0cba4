// Opening, saving and copying, and the menu of things that only a browser has.
import { press } from "./bar";
import { element, isOnScreen, make, part } from "./dom";
import { open, send } from "./program";

const chooser = element("chooser", HTMLInputElement);
const pasted = element("paste-text", HTMLTextAreaElement);

function showDialog(id: string): void {
  element(id, HTMLDialogElement).showModal();
}

export function chooseFile(): void {
  chooser.value = "";
  chooser.click();
}

export function askForPaste(): void {
  showDialog("paste-dialog");
  pasted.select();
}

export function download(name: string, text: string): void {
  const link = make("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The program shows the text too, so it can be copied by hand.
  }
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function offerFiles(): void {
  const actions: Record<string, () => void> = {
    more: () => showDialog("more-dialog"),
    open: chooseFile,
    paste: askForPaste,
    "use-paste": () => send({ kind: "paste", text: pasted.value }),
    "copy-link": () => press("y"),
    present: () => press("f"),
    "full-screen": toggleFullScreen,
    "to-plain": () => (location.hash = location.hash.startsWith("#lesson") ? `${location.hash}%20--plain` : "--plain"),
    about: () => showDialog("about-dialog"),
    "stay-narrow": () => document.body.classList.add("stays-narrow"),
  };
  for (const [id, action] of Object.entries(actions)) {
    part(id).addEventListener("click", action);
  }
  part("full-screen").hidden = !document.fullscreenEnabled;
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => part("stage").focus());
  }
  chooser.addEventListener("change", () => chooser.files && open(chooser.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer && isOnScreen()) {
      open(event.dataTransfer.files);
    }
  });
}
