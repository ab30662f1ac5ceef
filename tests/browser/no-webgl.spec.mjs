import { launchWith } from "../launch.mjs";
import { expect, test } from "./playground.mjs";

// Here the browser itself has none.
test.use({ hideWebGl: false, launchOptions: launchWith("--disable-3d-apis") });

for (const mode of ["rect", "circle", "pixel", "line"]) {
  test(`without WebGL, ${mode} is drawn and dragged`, async ({ app, page }) => {
    await app.open(mode);
    await expect(page.locator("#canvas")).toHaveAttribute("data-renderer", "software");
    const [from, to] = [await app.centre("a"), await app.centre("b")];
    const { scale } = (await app.frame()).ui;
    await app.drag("a", (to.x - from.x) / scale, (to.y - from.y) / scale);
    await app.expectHit(true);
    expect(await app.inkOnScreen("contact")).toBeGreaterThan(20);
  });
}
