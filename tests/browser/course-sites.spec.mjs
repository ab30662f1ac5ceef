/** Share, where a course site serves the page. The browser is handed the file, and asks no host. */
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

for (const [site, query, warning] of [
  ["https://a1-2.cluster3.canvas-user-content.com", "?sf_verifier=SECRET", /^Canvas shows/],
  ["https://a1-2.cluster3.canvas-user-content.com", "", /^Canvas shows/],
  ["https://course.test:8443", "?token=SECRET&inline=1", /leaves out .* sign-in token/],
  ["https://not-canvas-user-content.com", "", /^$/],
]) {
  test(`Share at ${site}/${query} copies no query, and says what it should`, async ({
    app,
    page,
  }) => {
    await page.route("**", (route) => route.fulfill({ path: path("dist/index.html") }));
    const address = `${site}/files/my%20course/index.html`;
    await app.open("circle", address + query);
    await app.click("Share");
    await expect(page.locator("#link-warning")).toHaveText(warning);
    await expect(page.locator("#link")).toHaveValue(
      `${address}#${await app.scene()}&listing=python`,
    );
    expect(await page.locator("#snippet").inputValue()).toContain(`src="${address}#circle?`);
  });
}
