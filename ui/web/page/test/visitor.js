// Drives the built page in Chromium, as a visitor would. SNNLAB_PAGE names the page, and CHROMIUM the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const pagePath = resolve(process.env.SNNLAB_PAGE ?? "../../../snnlab.html");

export const laptop = { viewport: { width: 1366, height: 680 } };
export const tablet = { viewport: { width: 1080, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const upright = { ...tablet, viewport: { width: 810, height: 1010 } };
export const phone = { ...tablet, viewport: { width: 750, height: 340 }, deviceScaleFactor: 3 };

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

const flat = (text) => text.replace(/\s+/g, " ");

export class Visitor {
  faults = [];

  /** Opens a tab. It notes every error, and every request but those for the page itself. */
  static async in(context, address = pathToFileURL(pagePath).href) {
    const visitor = Object.assign(new Visitor(), { address, context, page: await context.newPage() });
    visitor.page.setDefaultTimeout(30_000);
    visitor.page.on("pageerror", (error) => visitor.faults.push(error.message));
    visitor.page.on("console", (line) => line.type() === "error" && visitor.faults.push(line.text()));
    visitor.page.on("request", (request) => {
      if (!request.url().startsWith(address) && !/^(blob|data):/.test(request.url())) {
        visitor.faults.push(`a request for ${request.url()}`);
      }
    });
    return visitor;
  }

  async opens(fragment = "") {
    await this.page.goto(`${this.address}#${fragment}`);
    await this.settles();
  }

  /** Waits until the program has answered, and the answer is drawn. */
  async settles() {
    await this.page.waitForSelector("body:not(.busy, [data-mode=notice])", { state: "attached" });
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  screen() {
    return this.page.locator(".xterm-rows").innerText();
  }

  async sees(...texts) {
    for (const text of texts) {
      const isThere = (wanted) => document.querySelector(".xterm-rows").innerText.replace(/\s+/g, " ").includes(wanted);
      await this.page.waitForFunction(isThere, flat(text)).catch(async () => {
        assert.fail(`"${text}" is not on the screen:\n${await this.screen()}`);
      });
    }
  }

  async doesNotSee(text) {
    await this.settles();
    assert.ok(!flat(await this.screen()).includes(text), await this.screen());
  }

  async presses(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
    await this.settles();
  }

  async enters(text) {
    await this.page.keyboard.type(text);
    await this.presses("Enter");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tapsButton(name) {
    await this.button(name).tap();
    await this.settles();
  }

  /** Returns the point on the screen where a text starts. */
  async placeOf(text) {
    await this.sees(text);
    return this.page.evaluate((wanted) => {
      const row = [...document.querySelectorAll(".xterm-rows > div")].find((r) => r.textContent.includes(wanted));
      const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
      let offset = row.textContent.indexOf(wanted);
      while (offset >= walker.nextNode().length) {
        offset -= walker.currentNode.length;
      }
      const range = new Range();
      range.setStart(walker.currentNode, offset);
      range.setEnd(walker.currentNode, offset + 1);
      const box = range.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    }, text);
  }

  async taps(text) {
    await this.page.touchscreen.tap(...(await this.placeOf(text)));
    await this.settles();
  }

  /** Drops files, which are given as { name: text }. */
  async drops(files) {
    await this.page.evaluate((texts) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) {
        dataTransfer.items.add(new File([typeof text === "number" ? new Uint8Array(text) : text], name));
      }
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
    await this.settles();
  }

  async downloads(key) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.presses(key)]);
    const chunks = await (await download.createReadStream()).toArray();
    return { name: download.suggestedFilename(), text: Buffer.concat(chunks).toString() };
  }
}

/** Returns a table of points in eight groups, the same each time. */
export function cloud(cells, columns) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const headings = Array.from({ length: columns }, (_, c) => `PC_${c + 1}`);
  const row = (i) => headings.map((_, c) => (random() + (c % 8 === i % 8 ? 1 : 0)).toFixed(4));
  return [["cell", ...headings], ...Array.from({ length: cells }, (_, i) => [`c${i}`, ...row(i)])].join("\n");
}
