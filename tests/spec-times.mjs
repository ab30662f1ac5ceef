/** A Playwright reporter: the seconds that each spec's tests took, slowest first, and then the count. */
import { relative } from "node:path";
import { path } from "./support.mjs";

export default class SpecTimes {
  tests = [];

  onBegin(_, suite) {
    this.tests = suite.allTests();
  }

  onExit() {
    const times = new Map();
    for (const { location, results } of this.tests) {
      const spec = relative(path("tests"), location.file).replace(".spec.mjs", "");
      for (const { duration } of results) times.set(spec, (times.get(spec) ?? 0) + duration);
    }
    for (const [spec, ms] of [...times].sort((a, b) => b[1] - a[1]))
      console.log(`${(ms / 1000).toFixed(1).padStart(8)} s  ${spec}`);
    // A test that was skipped has not passed.
    const passed = this.tests.filter((one) => one.outcome() === "expected").length;
    console.log(`${passed} passed, ${this.tests.length - passed} failed`);
  }
}
