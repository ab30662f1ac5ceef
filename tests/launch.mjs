/** How the tests start Chromium. */

/** An emulated graphics card would be given the whole page to paint. With these it gets only WebGL. */
const NO_CARD = ["--disable-gpu", "--enable-unsafe-swiftshader"];

export const launchWith = (...flags) => ({
  executablePath: process.env.CHROMIUM,
  args: [...NO_CARD, ...flags],
});
