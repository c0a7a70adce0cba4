import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Visitor, cloud, laptop, launch, pagePath, phone, tablet, upright } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

/** Runs one story in a new browser profile. No story may cause an error or a request. */
function story(title, device, tell) {
  test(title, async () => {
    const context = await browser.newContext(device);
    try {
      const visitor = await Visitor.in(context);
      await tell(visitor);
      assert.deepEqual(visitor.faults, []);
    } finally {
      await context.close();
    }
  });
}

// Ash to Bray is a 3-4-5 triangle.
const towns = "town,x,y\nAsh,0,0\nBray,3,4\nCole,9,5\nDent,11,1\n";

story("a lesson by keyboard", { ...laptop, offline: true }, async (v) => {
  await v.opens();
  await v.presses("ArrowDown", "Enter", "ArrowRight");
  await v.sees("what is N(C)?");
  await v.enters("A, B");
  await v.sees("Not A, B.");
  await v.enters("D, A");
  await v.sees("Right: N(C) = {A, D}");
  while (!(await v.screen()).includes("That is the end")) {
    await v.presses("PageDown");
  }
  await v.presses("Enter");
  await v.sees("Five cells ◐");
});

story("a lesson by touch alone", tablet, async (v) => {
  const types = async (text) => {
    await v.tapsButton("answer");
    assert.equal(await v.page.evaluate(() => document.activeElement.id), "field-text");
    await v.page.keyboard.insertText(text); // as an on-screen keyboard does, with no keys
    await v.tapsButton("OK");
    await v.sees("Right");
  };
  const steps = [
    () => v.taps("c) More"),
    () => v.tapsButton("answer c"),
    () => types("B, A, C, J"),
    () => v.sees("Shared neighbors protect us"),
    () => v.taps("b) There will be fewer"),
    async () => {
      for (let k = 7; k > 4; k--) {
        await v.tapsButton("k −");
      }
      await v.tapsButton("next");
    },
    () => v.taps("b) 3"),
    () => v.sees("What you have learned"),
    () => types("3"),
  ];
  await v.opens();
  await v.taps("Choosing k");
  for (const step of steps) {
    await step();
    await v.tapsButton("next");
  }
  await v.tapsButton("back");
  await v.tapsButton("menu");
  await v.sees("Choosing k ✓");
});

for (const [name, device] of Object.entries({ tablet, upright, phone })) {
  story(`the screen fits, and the buttons suit a finger: ${name}`, device, async (v) => {
    await v.opens("six-point --step weights");
    const screen = await v.page.locator("#screen").boundingBox();
    const stage = await v.page.locator("#stage").boundingBox();
    assert.ok(screen.width <= stage.width && screen.y + screen.height <= stage.height && screen.width > 0.9 * stage.width);
    for (const button of await v.page.locator("#bar button").all()) {
      const { width, height } = await button.boundingBox();
      assert.ok(width >= 44 && height >= 44, await button.innerText());
    }
    await v.taps("4–5");
    await v.sees("w(4,5) =");
  });
}

story("a narrow window is asked to turn", { ...phone, viewport: { width: 390, height: 700 } }, async (v) => {
  await v.opens();
  assert.ok(await v.page.getByText("turn your device").isVisible());
  await v.page.setViewportSize(phone.viewport);
  assert.ok(await v.page.getByText("turn your device").isHidden());
  await v.sees("Why neighbors?");
});

story("links open views, and nothing else", laptop, async (v) => {
  await v.opens("five-cell --step modularity");
  await v.sees("[6 Modularity]", "Q = 7/32");
  assert.equal(await v.page.locator("#pictures svg").count(), 1);
  await v.opens("lesson%20louvain");
  await v.sees("Louvain 1/");
  for (const [fragment, message] of Object.entries({
    "export edges five-cell": "is not a view",
    "/etc/passwd": "is not a view",
    "five-cell --kk 3": "Unknown flag",
    "lesson nothing": "There is no lesson",
    "five-cell%2": "damaged",
  })) {
    await v.opens(fragment);
    await v.sees("This link does not work", message, "Why neighbors?");
  }
});

story("a link carries a small table", { ...laptop, permissions: ["clipboard-read", "clipboard-write"] }, async (v) => {
  await v.opens();
  await v.drops({ "towns.csv": towns });
  await v.sees("d(Ash,Bray)", "= 5");
  await v.presses("2", "k", "y");
  const link = await v.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(await v.page.inputValue("#field-text"), link);
  const friend = await Visitor.in(await browser.newContext(laptop));
  await friend.page.goto(link);
  await friend.sees("[2 Neighbors]", "k 1", "N(Ash) = {Bray}");
  await friend.context.close();
});

story("a table and a figure are downloaded", laptop, async (v) => {
  await v.opens();
  await v.drops({ "towns.csv": towns });
  await v.sees("d(Ash,Bray)");
  const table = await v.downloads("Control+s");
  assert.equal(table.name, "towns-edited.csv");
  assert.match(table.text, /Bray,3,4\n/);
  const figure = await v.downloads("F");
  assert.equal(figure.name, "distances.svg");
  assert.match(figure.text, /^<svg[^]*>Dent</);
});

story("a file is chosen, or pasted", tablet, async (v) => {
  await v.opens();
  const [chooser] = await Promise.all([v.page.waitForEvent("filechooser"), v.taps("Open a file")]);
  await chooser.setFiles({ name: "towns.csv", mimeType: "text/csv", buffer: Buffer.from(towns, "utf8") });
  await v.sees("towns.csv", "4 cells");
  await v.tapsButton("More…");
  await v.tapsButton("Paste a table or a lesson");
  await v.page.keyboard.insertText("cell\tx\nP\t0\nR\t1\nS\t7\n");
  await v.tapsButton("Open");
  await v.sees("pasted table", "3 cells");
});

story("what cannot be opened is refused with the reason", laptop, async (v) => {
  await v.opens();
  for (const [files, reason] of [
    [{ "a.xlsx": "PK\x03\x04…" }, "copy them, and paste them here"],
    [{ "a.csv": 21 << 20 }, "past the limit of 20 MB"],
    [{ "a.csv": cloud(10_001, 2) }, "past the limit of 10000 cells"],
    [{ "a.csv": towns, "b.csv": towns }, "one table at a time"],
  ]) {
    await v.drops(files);
    await v.sees(reason, "Why neighbors?");
  }
});

story("progress and an unsaved table survive a reload", laptop, async (v) => {
  await v.opens("lesson why");
  await v.presses("PageDown", "PageDown");
  await v.page.waitForURL(/screen%203/);
  await v.page.reload();
  await v.sees("Why neighbors? 3/");
  await v.presses("q");
  await v.sees("Why neighbors? 3/", "Check my homework");
  await v.opens("five-cell");
  await v.presses("e");
  await v.enters("9.25");
  await v.page.waitForURL(/#$/);
  await v.page.reload();
  await v.sees("had not saved", "9.25");
  await v.presses("q", "y");
  await v.sees("Why neighbors?");
  await v.page.waitForFunction(() => localStorage.length === 1);
});

story("a reload comes back to each tab's own table, with its settings", laptop, async (v) => {
  const other = await Visitor.in(v.context);
  await v.opens();
  await v.drops({ "towns.csv": towns });
  await v.sees("d(Ash,Bray)");
  await v.presses("2", "k");
  await other.opens("five-cell");
  await other.presses("e");
  await other.enters("9.25");
  for (const { page } of [v, other]) {
    await page.waitForFunction(() => /k%201|9\.25/.test(history.state?.onTable + history.state?.table));
    assert.doesNotMatch(page.url(), /Ash|9\.25/);
    await page.reload();
  }
  await v.sees("[2 Neighbors]", "k 1", "N(Ash) = {Bray}");
  await other.sees("had not saved", "9.25");
});

story("Back leads to the menu, and Forward leads back", laptop, async (v) => {
  await v.opens();
  await v.presses("Enter");
  await v.page.waitForURL(/lesson%20why/);
  await v.page.goBack();
  await v.sees("Check my homework");
  await v.page.goForward();
  await v.sees("Why neighbors? 1/");
});

story("the screen lives on when the window shrinks and grows", { viewport: { width: 1366, height: 700 } }, async (v) => {
  await v.opens("six-point --step louvain");
  for (const [width, height] of [[1093, 560], [1366, 700], [911, 467], [1366, 700]]) {
    await v.page.setViewportSize({ width, height });
    await v.page.waitForTimeout(900); // each size must be drawn before the next comes
    await v.settles();
  }
  await v.presses("2");
  await v.sees("[2 Neighbors]");
});

story("a tap on a word does what the word says", tablet, async (v) => {
  await v.opens("six-point -k 3 --step neighbors");
  await v.tapsButton("all keys");
  await v.taps("fewer, more neighbors");
  await v.sees("k 3 → 2");
});

story("a tap does nothing while the program is slow to answer", tablet, async (v) => {
  await v.opens("six-point --step weights");
  const row = await v.placeOf("4–5");
  const button = await v.button("k +").boundingBox();
  // The next message to the worker is held back, so the program seems busy until the test lets it go.
  await v.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      Worker.prototype.postMessage = post;
      window.letGo = () => this.postMessage(message);
    };
  });
  await v.page.keyboard.press("ArrowDown");
  await v.page.waitForFunction(() => getComputedStyle(document.getElementById("screen")).opacity < 1);
  await v.page.touchscreen.tap(...row);
  await v.page.touchscreen.tap(button.x + button.width / 2, button.y + button.height / 2);
  await v.page.evaluate(() => window.letGo());
  await v.doesNotSee("w(4,5) =");
  await v.sees("k 2", "w(1,3) =");
  await v.taps("4–5");
  await v.sees("w(4,5) =");
});

story("blocked storage is mentioned once", laptop, async (v) => {
  await v.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  });
  await v.opens();
  await v.sees("not storing your work");
  await v.presses("Enter", "PageDown", "PageDown");
  await v.doesNotSee("not storing");
  await v.presses("q");
  await v.sees("Why neighbors? 3/");
});

story("long work can be stopped", laptop, async (v) => {
  await v.opens();
  await v.drops({ "large.csv": cloud(10_000, 150) });
  await v.sees("10000 cells");
  await v.presses("6");
  await v.sees("finding neighbors");
  await v.presses("g");
  await v.sees("The terms on that screen");
  await v.presses("Escape");
  await v.sees("finding neighbors");
  await v.presses("Escape");
  await v.sees("Why neighbors?");
});

story("names stay text, and no connection is allowed", laptop, async (v) => {
  await v.opens();
  await v.drops({ "a.csv": "cell,x,y\n<b>,0,0\n</svg><i>,1,0\n\x1b[2JC,5,5\n" });
  await v.sees("<b>");
  assert.equal(await v.page.locator("#screen b, #screen i").count(), 0);
  assert.match(await v.page.locator("#pictures").textContent(), /<b>/);
  assert.equal(await v.page.evaluate(() => fetch("data:,").then(() => "allowed", () => "forbidden")), "forbidden");
  assert.match(v.faults.splice(0).join(), /Content Security Policy/);
});

story("text can be selected, and the colours follow the system", laptop, async (v) => {
  await v.opens("five-cell");
  const [x, y] = await v.placeOf("five-cell");
  await v.page.mouse.move(x - 4, y);
  await v.page.mouse.down();
  await v.page.mouse.move(x + 200, y);
  await v.page.mouse.up();
  assert.match(await v.page.evaluate(() => getSelection().toString()), /^five-cell +k 2/);
  const light = await v.page.locator("#pictures").innerHTML();
  await v.page.emulateMedia({ colorScheme: "dark" });
  await v.page.waitForFunction((before) => document.getElementById("pictures").innerHTML !== before, light);
});

story("a screen reader is offered plain mode", laptop, async (v) => {
  await v.opens();
  await v.presses("Shift+Tab", "Enter");
  await v.page.getByRole("link", { name: /^Five cells/ }).click();
  const log = v.page.getByRole("log");
  await log.getByText("Screen 1 of").waitFor();
  for (const line of ["next", "A, D", "quit"]) {
    await v.page.getByLabel("Your answer or command").fill(line);
    await v.presses("Enter");
  }
  await v.page.getByRole("link", { name: /^Practice/ }).waitFor();
  assert.match(await log.innerText(), /Right: N\(C\) = \{A, D\}/);
  await v.page.getByRole("link", { name: "Leave plain mode" }).click();
  await v.sees("Five cells 2/");
});

const ownLesson = `format: 2
title: Towns </script><b>
source: towns.csv
screens:
  - title: One
    say: Bray is {{d(Ash,Bray)}} away. <!-- <script>
`;

story("a lesson is dropped with its table, or added to the page", laptop, async (v) => {
  await v.opens();
  await v.drops({ "towns.csv": towns, "week1.yaml": ownLesson });
  await v.sees("Bray is 5 away");

  const folder = mkdtempSync(join(tmpdir(), "snnlab-"));
  writeFileSync(join(folder, "towns.csv"), towns);
  writeFileSync(join(folder, "week1.yaml"), ownLesson);
  const [lesson, output] = [join(folder, "week1.yaml"), join(folder, "class.html")];
  execFileSync("go", ["run", "../../..", "page", pagePath, "--lesson", lesson, "-o", output], { stdio: "pipe" });
  const student = await Visitor.in(v.context, pathToFileURL(output).href);
  await student.opens();
  await student.sees("Your class 1 Towns </script><b>", "Learn 1 Why neighbors?");
  await student.opens("lesson week1");
  await student.sees("Bray is 5 away. <!-- <script>");
  assert.deepEqual(student.faults, []);
});

story("the page works from a static host, and holds its licences", laptop, async (v) => {
  const server = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end(readFileSync(pagePath)));
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  try {
    const student = await Visitor.in(v.context, `http://127.0.0.1:${server.address().port}/`);
    await student.opens("pbmc --step modularity");
    await student.sees("Seurat's result");
    assert.deepEqual(student.faults, []);
    const licences = await student.page.locator("#about-dialog").textContent();
    for (const name of ["@xterm/xterm", "bubbletea", "The Go Authors", "CC BY 4.0"]) {
      assert.ok(licences.toLowerCase().includes(name.toLowerCase()), name);
    }
  } finally {
    server.close();
  }
});
