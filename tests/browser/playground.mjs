/** The page under test, opened from file://, and ways to use it as a person would. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { path } from "../support.mjs";

export { expect };
export const PAGE = pathToFileURL(path("dist/index.html")).href;

class Playground {
  constructor(page) {
    this.page = page;
  }

  async open(scene = "", address = PAGE) {
    await this.page.goto("about:blank");
    await this.page.goto(`${address}#${scene}`);
    await this.ready();
  }

  /** An `asleep` tab hears nothing of other tabs, like one that the browser has frozen. */
  async secondTab({ asleep = false, address } = {}) {
    const tab = new Playground(await this.page.context().newPage());
    if (asleep) {
      await tab.page.addInitScript(() => {
        for (const type of ["storage", "focus", "pageshow", "visibilitychange"]) {
          const muffle = (event) =>
            [window, document].includes(event.target) && event.stopImmediatePropagation();
          window.addEventListener(type, muffle, true);
        }
      });
    }
    await tab.open(address ?? (await this.address()).slice(1));
    return tab;
  }

  continueAs(name) {
    const words = name ? `Continue as ${name}` : "Continue";
    return this.page
      .getByRole("button", { name: new RegExp(`^${words}( ?Last worked|$)`) })
      .click();
  }

  ready() {
    return this.page.evaluate(() => playground.ready);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  frame() {
    return this.page.evaluate(() => playground.frame());
  }

  address() {
    return this.page.evaluate(() => location.hash);
  }

  async scene() {
    return (await this.frame()).scene;
  }

  async fields(index = 0) {
    return (await this.frame()).ui.shapes[index].fields;
  }

  /** What is in Write it's editor. */
  code() {
    return this.page.locator("#own-code").evaluate(({ value }) => value);
  }

  handle(name) {
    return this.page.locator(`[data-handle="${name}"]`);
  }

  /** Opens the menu or the fold that holds a control, if it is closed. */
  async uncover(control) {
    const [id] = await control.evaluateAll((nodes) =>
      nodes.some((node) => node.offsetParent)
        ? []
        : nodes.flatMap((node) => node.closest(".menu, #preset-list")?.id ?? []),
    );
    if (id) await this.page.locator(`[aria-controls="${id}"][aria-expanded="false"]`).click();
  }

  async click(name) {
    await this.uncover(this.page.getByRole("button", { name, exact: true, includeHidden: true }));
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async centre(name) {
    const { x, y, width, height } = await this.handle(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** By world units. */
  async drag(name, dx, dy, { release = true } = {}) {
    const { x, y } = await this.centre(name);
    const scale = await this.page.evaluate(
      () =>
        playground.frame().ui.scale * document.documentElement.style.getPropertyValue("--boost"),
    );
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + dx * scale, y + dy * scale, { steps: 3 });
    if (release) await this.page.mouse.up();
  }

  /** The bytes that a button saves. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return readFileSync(await download.path());
  }

  /** Opens the page inside a frame, as a course site would. */
  async framed(address, sandbox = "allow-scripts") {
    await this.page.route("http://course.test/**", (route) =>
      route.fulfill(
        route.request().url().includes("/page/")
          ? { path: path("dist/index.html") }
          : {
              contentType: "text/html",
              body: `<iframe src="page/index.html#${address}" sandbox="${sandbox}" width="1200" height="640"></iframe>`,
            },
      ),
    );
    await this.page.goto("http://course.test/index.html");
    return this.page.frameLocator("iframe");
  }

  async expectAccessible(about) {
    if (!(await this.page.evaluate(() => "axe" in window))) {
      await this.page.evaluate(readFileSync(path("node_modules/axe-core/axe.min.js"), "utf8"));
    }
    // Every rule runs. To describe and bring back all that passed would take longer than that.
    const violations = await this.page.evaluate(async () => {
      const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
      return (await axe.run(options)).violations;
    });
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      about,
    ).toEqual([]);
  }

  expectHit(hit) {
    return expect(this.page.locator("#verdict")).toHaveAttribute("data-hit", String(hit));
  }

  /** How many pixels of the canvas, as it appears on screen, have an ink's colour. */
  async inkOnScreen(ink) {
    const png = await this.page
      .locator("#canvas")
      .screenshot({ style: "#labels, #tools { opacity: 0 }" });
    return this.page.evaluate(
      async ([bytes, name]) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]),
        );
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        const colour = Number.parseInt(
          getComputedStyle(document.body).getPropertyValue(`--${name}`).slice(1),
          16,
        );
        let count = 0;
        for (let i = 0; i < data.length; i += 4)
          count += ((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) === colour;
        return count;
      },
      [png.toString("base64"), ink],
    );
  }
}

/** Runs in the page. */
function withoutWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}

export const test = base.extend({
  /** Emulated WebGL is slow, so the page draws in software unless a test about drawing unsets this. */
  hideWebGl: [true, { option: true }],

  context: async ({ context, hideWebGl }, use) => {
    if (hideWebGl) await context.addInitScript(withoutWebGl);
    await use(context);
  },

  /** Also fails the test on any uncaught error, or any request for more than the page itself. */
  app: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => {
      if (!/^(blob:|data:)|index\.html/.test(request.url())) faults.push(request.url());
    });
    await use(new Playground(page));
    expect(faults).toEqual([]);
  },
});
