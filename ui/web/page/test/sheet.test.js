import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Visitor, launch, phone } from "./visitor.js";

const snnlab = (...args) => execFileSync("go", ["run", "../../..", ...args], { stdio: "pipe" });
const pagesOf = async (page, format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("a homework sheet is filled in, kept, saved and marked", async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), "snnlab-"));
  const at = (name) => join(folder.path, name);
  snnlab("homework", "new", "--students", "2", "-o", at("set"));
  const [{ questions }] = JSON.parse(readFileSync(at("set/homework.json"))).students;
  await using browser = await launch();
  const visitor = await Visitor.in(await browser.newContext(phone), pathToFileURL(folder.path).href);
  const { page } = visitor;

  await page.goto(pathToFileURL(at("set/sheets/sheet-s001.html")).href);
  await page.locator("input").first().tap();
  for (const { expected } of questions.slice(0, 6).with(0, { expected: "99" })) {
    await page.keyboard.type(`${expected}\n`);
  }
  await page.reload();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save my answers").tap()]);
  await download.saveAs(at("in/renamed.txt"));
  assert.equal(await pagesOf(page, "A4"), 2);
  await page.goto(pathToFileURL(at("set/sheets/sheet-s002.html")).href);
  assert.equal(await page.locator("input").first().inputValue(), "");

  snnlab("homework", "mark", at("set"), at("in"), "-o", at("marks"));
  assert.match(readFileSync(at("marks/gradebook.csv"), "utf8"), /\ns001,,5,20,marked,0,1,1,1,1,1,0,/);
  await page.goto(pathToFileURL(at("marks/report.html")).href);
  assert.equal(await pagesOf(page, "Letter"), 1);
  assert.deepEqual(visitor.faults, []);
});
