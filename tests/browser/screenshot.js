// Takes the README's picture.
import { TEXTBOOK, expect, test } from "./clew.js";

test("screenshot", async ({ clew, page }) => {
  await clew.open(`#p=${TEXTBOOK}&mode=watch&strategy=plain&step=330`);
  await expect(clew.button("Run")).toBeVisible();
  await page.screenshot({ path: "../../docs/watch.png", animations: "disabled" });
});
