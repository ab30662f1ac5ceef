/** The JavaScript and Python on show must give the values that the page puts beside them. */
import { expect, test } from "@playwright/test";
import { readSource, runListing, shapeMakers } from "../listings.mjs";
import { seededDice } from "../support.mjs";
import { askProgram } from "./ask.mjs";
import { listingCases } from "./listing-cases.mjs";

/** These steps have decimals, which are shown to three places. */
const ROUNDED = /^(push\.(length|depth)|(side|corner)\.t|shadow\.(meets|parts)|pool\..*)$/;

function agrees({ id, shown, holds, value, left, right }, [recorded, result, ...operands]) {
  const near = (exact, number) => {
    const [num, den = 1] = String(exact).split("/");
    return Math.abs(num / den - number) < 1e-9 + (ROUNDED.test(id) ? 0.0005 : 0);
  };
  if (id !== recorded) return false;
  if (holds === undefined) return near(value, result);
  return holds === result && (!shown || (near(left, operands[0]) && near(right, operands[1])));
}

for (const language of ["js", "python"]) {
  test(`${language} gives the core's verdicts, and the values shown`, async () => {
    const roll = seededDice(15);
    const cases = Array.from({ length: 60 }, (_, index) => {
      const make = shapeMakers(roll, [2, 5, 20][index % 3]);
      return listingCases(make, roll);
    }).flat();
    const frames = askProgram()(cases.flatMap(({ scene }) => [`stage ${scene}`, language]));
    const runs = await runListing(
      language,
      cases.map(({ calls }) => calls),
    );
    const marks = (await readSource())[language].functions.flatMap(({ marks }) => marks);
    const untried = new Set(marks.map(({ id }) => id));
    const faults = cases.flatMap(({ scene, right, only = /./ }, index) => {
      const [{ values, frame }, { records }] = [frames[index], runs[index]];
      const faults = right(frame, runs[index]) ? [] : ["the result"];
      const shown = values.filter(({ id }) => only.test(id));
      let place = 0;
      for (const value of shown.filter(({ id }) => marks.some((mark) => mark.id === id))) {
        while (place < records.length && !agrees(value, records[place])) place++;
        if (place++ === records.length) faults.push(JSON.stringify(value));
        untried.delete(value.id);
      }
      return faults.map((fault) => `${scene}: ${fault}`);
    });
    expect(faults.slice(0, 10)).toEqual([]);
    // A crowd's boxes stay inside the engine, so tests/program/listings.spec.mjs tries these.
    expect([...untried].sort()).toEqual([
      "every.tests",
      "grid.listed",
      "sweep.sorted",
      "test.boxes",
    ]);
  });
}
