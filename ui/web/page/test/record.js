// Records the README's tour from the built page. It needs ffmpeg.
import { execFileSync } from "node:child_process";
import { launch, Visitor } from "./visitor.js";

/** Each scene is a link, and then the keys to press. A key of "" holds the picture for one more beat. */
const scenes = {
  "six-point --step neighbors": ["ArrowDown", "ArrowDown", "K", "", "k", "4", "", "ArrowDown", "ArrowDown", "ArrowDown", "",
    "6", "", "7", "n", "n", "n", "n", "n", "8", "", ""],
  "pbmc --step modularity": ["", "R", "R", "R", ""],
};

const browser = await launch();
const context = await browser.newContext({ viewport: { width: 1100, height: 780 }, colorScheme: "dark" });
const visitor = await Visitor.in(context);
const frames = [];
for (const [link, keys] of Object.entries(scenes)) {
  await visitor.opens(link);
  for (const key of ["", ...keys]) {
    await visitor.presses(...(key ? [key] : []));
    await visitor.page.waitForTimeout(1500); // for work in the background
    frames.push(await visitor.page.screenshot());
  }
}
await browser.close();
execFileSync("ffmpeg", [
  "-v", "error", "-y", "-framerate", "0.9", "-f", "image2pipe", "-i", "-",
  "-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none", "../../../docs/images/tour.gif",
], { input: Buffer.concat(frames) });
