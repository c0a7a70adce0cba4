// The page's script. It carries events to the program and frames back, and knows nothing of what they teach.
import { followLink, hold, updateAddress } from "./address";
import { openBar, showBar } from "./bar";
import { part, setMode } from "./dom";
import { askForPaste, chooseFile, copy, download, offerFiles } from "./files";
import { listen } from "./input";
import type { FromProgram } from "./messages";
import { listenForLine, offerLinks, openPlain, print } from "./plain";
import { start } from "./program";
import { openScreen, show } from "./screen";
import { load, store } from "./storage";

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
    case "hold": hold(message.text); break;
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
addEventListener("popstate", followLink);
openBar();
offerFiles();
listen();
