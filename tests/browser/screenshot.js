// Takes the README's picture.
import { TEXTBOOK, expect, test, watching } from "./clew.js";

test("screenshot", async ({ clew, page }) => {
  await clew.open(watching(TEXTBOOK, "forward", 74));
  await expect(clew.counters).toContainText("of 1,447 steps");
  await page.screenshot({ path: "../../docs/watch.png", animations: "disabled" });
});
