// Keeps the tab's history on the present view, so that Reload comes back to it and Back leads to the menu.
import { isOnScreen } from "./dom";
import type { Frame } from "./messages";
import { isIdle, send } from "./program";

/** What an entry of the history holds besides its address. Only this tab can read it. */
interface Place {
  /** The entry before this one is the menu. */
  isAfterMenu: boolean;
  onTable: string;
  table: string;
}

let timer = 0;
let held = "";
let wasMenu = false;

const present = (): Place | null => history.state as Place | null;

export function hold(table: string): void {
  held = table;
}

export function followLink(): void {
  clearTimeout(timer);
  wasMenu = false;
  const { onTable = "", table = "" } = present() ?? {};
  send({ kind: "link", text: onTable || location.hash.slice(1), table });
}

/** It waits a moment, because a browser limits how often the history may change. */
export function updateAddress({ fragment, onTable, isMenu }: Frame): void {
  clearTimeout(timer);
  if (!isIdle() || !isOnScreen()) {
    return;
  }
  if (wasMenu && !isMenu && present()?.isAfterMenu !== true) {
    history.pushState({ isAfterMenu: true, onTable: "", table: "" } satisfies Place, "");
  }
  wasMenu = isMenu;
  const before = location.href;
  timer = setTimeout(() => {
    if (location.href === before) {
      const place: Place = { isAfterMenu: present()?.isAfterMenu ?? false, onTable, table: onTable && held };
      history.replaceState(place, "", fragment === null ? before : `#${fragment}`);
    }
  }, 150);
}
