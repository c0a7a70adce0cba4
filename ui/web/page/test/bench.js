// Times the built page. A key is answered when the page has taken in its first frame, and drawn when xterm.js has put
// its last one in the document. That waits for the display, which refreshes every 17 ms.
import { statSync } from "node:fs";
import { Visitor, cloud, laptop, launch, pagePath } from "./visitor.js";

const browser = await launch();
const summary = (times) => {
  times.sort((a, b) => a - b);
  return `median ${times[times.length >> 1].toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms`;
};

async function visit(fragment, use) {
  const context = await browser.newContext(laptop);
  const visitor = await Visitor.in(context);
  await visitor.page.addInitScript(() => {
    addEventListener("keydown", (event) => Object.assign(window, { pressedAt: event.timeStamp, answeredAt: null }), { capture: true });
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", () => setTimeout(() => (window.answeredAt ??= performance.now())));
      }
    };
    const isText = ({ target }) => target.parentElement?.matches(".xterm-rows") && target.textContent.trim();
    new MutationObserver((changes) => {
      if (changes.some(isText)) {
        window.drawnAt = performance.now();
        window.firstAt ??= window.drawnAt;
      }
    }).observe(document, { childList: true, subtree: true });
  });
  await visitor.opens(fragment);
  const result = await use(visitor);
  await context.close();
  return result;
}

console.log(`size: ${(statSync(pagePath).size / 1e6).toFixed(2)} MB`);
for (const fragment of ["", "lesson why", "pbmc"]) {
  const times = [];
  for (let run = 0; run < 7; run++) {
    times.push(await visit(fragment, async (v) => (await v.page.waitForFunction(() => window.firstAt)).jsonValue()));
  }
  console.log(`first screen of #${fragment}: ${summary(times)}`);
}

const keySets = { cursor: ["ArrowDown", "ArrowUp"], step: ["4", "5", "6", "3"], k: ["K", "k"] };
for (const source of ["five-cell", "six-point", "pbmc"]) {
  for (const [name, keys] of Object.entries(keySets)) {
    const times = await visit(`${source} --step ${name === "k" ? "modularity" : "weights"}`, async (v) => {
      const taken = [];
      for (let at = 1; at <= 24; at++) {
        await v.page.keyboard.press(keys[at % keys.length]);
        await v.page.waitForTimeout(source === "pbmc" ? (name === "cursor" ? 300 : 1200) : 110);
        taken.push(await v.page.evaluate(() => [window.answeredAt - window.pressedAt, window.drawnAt - window.pressedAt]));
      }
      return taken.filter(([, drawn]) => drawn > 0);
    });
    console.log(`${source}, ${name}: answered in ${summary(times.map((t) => t[0]))}; drawn in ${summary(times.map((t) => t[1]))}`);
  }
}

for (const cells of [2700, 10_000]) {
  await visit("", async (v) => {
    const table = cloud(cells, 50);
    const start = performance.now();
    await v.drops({ "cells.csv": table });
    await v.sees("d(c0,c1)");
    const read = performance.now();
    await v.presses("t", "6");
    await v.sees("Q ≈");
    console.log(`${cells} cells: read in ${(read - start).toFixed(0)} ms, clustered in ${(performance.now() - read).toFixed(0)} ms`);
  });
}
await browser.close();
