// The page's script. It carries events to the program and frames back, and knows nothing of what they teach.
import { openBar, showBar } from "./bar";
import { isOnScreen, part, setMode } from "./dom";
import { askForPaste, chooseFile, copy, download, offerFiles } from "./files";
import { listen } from "./input";
import type { Frame, FromProgram } from "./messages";
import { listenForLine, offerLinks, openPlain, print } from "./plain";
import { isIdle, send, start } from "./program";
import { openScreen, show } from "./screen";
import { load, store } from "./storage";

let addressTimer = 0;

function followLink(): void {
  clearTimeout(addressTimer);
  send({ kind: "link", text: location.hash.slice(1) });
}

/** Keeps the address on the present view. It waits a moment, because a browser limits how often it may change. */
function updateAddress({ fragment }: Frame): void {
  clearTimeout(addressTimer);
  if (fragment !== null && fragment !== location.hash.slice(1) && isIdle() && isOnScreen()) {
    const before = location.href;
    addressTimer = setTimeout(() => {
      if (location.href === before) {
        history.replaceState(null, "", `#${fragment}`);
      }
    }, 150);
  }
}

function receive(message: FromProgram): void {
  switch (message.kind) {
    case "frame":
      show(message.frame);
      showBar(message.frame);
      updateAddress(message.frame);
      break;
    case "screen":
      setMode("screen");
      part("stage").focus();
      break;
    case "stopped":
      part("notice-text").textContent =
        "snnlab has stopped. Load the page again. If that does not help, use a newer browser or a smaller table.";
      setMode("notice");
      break;
    // A worker cannot begin while this thread is busy, so the screen is made only now.
    case "begun": openScreen(); break;
    case "choose": chooseFile(); break;
    case "paste": askForPaste(); break;
    case "copy": void copy(message.text); break;
    case "download": download(message.name, message.text); break;
    case "store": store(message.path, message.text); break;
    case "plain": openPlain(); break;
    case "print": print(message.text); break;
    case "listen": listenForLine(); break;
    case "links": offerLinks(message.links); break;
    case "ready": break;
  }
}

followLink();
start(load(), receive);
addEventListener("hashchange", followLink);
openBar();
offerFiles();
listen();
