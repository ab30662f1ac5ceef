/** The parsers that are written in TypeScript, fed mangled input. Each must read it or refuse it. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { zipSync } from "fflate";
import { mangled, pick, retyped, roll } from "../mangling.mjs";
import { path } from "../support.mjs";

const MODULES =
  "base/refused files/document files/formats files/json-fault files/packed files/reading files/saved-pictures kept/progress base/stores kept/students lessons/format practice/row-names kept/student-work work/work-file lessons/goals practice/work-code make/carrying";

let loads = 0;

/** Each call has stores of its own, which start empty. */
async function parsers() {
  const contents = MODULES.split(" ")
    .map((name) => `export * from "./${name}";`)
    .join("");
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: path("web/src") },
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}#${loads++}`);
}

const arrayBufferOf = (bytes) => new Uint8Array(bytes).buffer;

/** Counts both outcomes, since a parser that refused everything would prove nothing. */
function expectReadOrRefused(Refused, inputs, parse) {
  let refused = 0;
  for (const input of inputs) {
    try {
      parse(input);
    } catch (error) {
      if (!(error instanceof Refused))
        throw new Error(`on ${Buffer.from(input).toString("base64")}`, { cause: error });
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(inputs.length / 50);
  expect(refused).toBeLessThan(inputs.length - inputs.length / 50);
}

const times = (count, make) => Array.from({ length: count }, make);
const stored = (name) => readFileSync(path(`tests/stored/${name}`));

test("scene and lesson files", async () => {
  const { Refused, readDocument, readLesson, readPictures, textOf } = await parsers();
  const inputs = times(4000, () =>
    pick([mangled, retyped])(stored(pick(["scene-v1.json", "lesson-v1.json"]))),
  );
  expectReadOrRefused(Refused, inputs, (bytes) => {
    const { kind, members } = readDocument(textOf(arrayBufferOf(bytes)), "scene", "lesson");
    const pictures = readPictures(members.pictures);
    const { title, scenes } = kind === "lesson" ? readLesson(members) : { title: "", scenes: [] };
    const texts = [title, ...scenes.flatMap(({ minutes, ...words }) => Object.values(words))];
    if (texts.some((text) => typeof text !== "string")) throw new Error("a caption is no text");
    if (pictures.some(({ w, h, rgba }) => rgba.length !== w * h * 4))
      throw new Error("a picture's size is wrong");
  });
});

test("a lesson's questions and goals", async () => {
  const { Refused, readDocument, readLesson, meets, textOf } = await parsers();
  const inputs = times(3000, () => pick([mangled, retyped])(stored("lesson-with-goals.json")));
  const frame = { scene: "rect?a=1,2,3,4", hit: true, ui: { shapes: [], options: [] } };
  const engine = { frame: () => frame, request: () => ({ error: "refused" }) };
  expectReadOrRefused(Refused, inputs, (bytes) => {
    const { scenes } = readLesson(readDocument(textOf(arrayBufferOf(bytes)), "lesson").members);
    for (const { ask, goal, quick } of scenes) {
      const said = [
        ask?.right ?? "",
        ...(ask?.wrong?.flat() ?? []),
        ...Object.values({ ...goal, ...quick }),
      ];
      if (said.some((one) => typeof one === "object")) throw new Error("a part is no text");
      if (goal) meets(engine, goal.when, frame);
    }
  });
  const withWrong = (count) => () =>
    readLesson({
      scenes: [{ scene: "rect", ask: { right: 0, wrong: Array(count).fill([1, ""]) } }],
    });
  expect(withWrong(5)).not.toThrow();
  expect(withWrong(6)).toThrow("at most five");
});

test("a hand-in comes back whole, over as many codes as it needs, and any digits can be read", async () => {
  const { readHanded, writeHanded } = await parsers();
  const lesson = (count) => ({
    id: (1 + roll(2 ** 20 - 1)).toString(32),
    stopped: roll(count + 1),
    scenes: times(count, () => ({ said: roll(9), goal: roll(5), quick: roll(2) })),
    quiz: times(3, () => pick(["blank", "right", "wrong"])),
  });
  // With its first digit, this is 819 digits, and one task more makes 823.
  const full = { ...readHanded([]), lessons: [100, 100, 100, 50, 34].map(lesson) };
  expect(writeHanded(full).map(({ length }) => length)).toEqual([819]);
  const codes = writeHanded({ ...full, tasksTried: [7] }).map(readHanded);
  expect(codes.map(({ further }) => further)).toEqual([false, true]);
  expect(codes.flatMap(({ lessons }) => lessons)).toEqual(full.lessons);
  expect(codes[0].tasksTried).toEqual([7]);
  for (const digits of times(3000, () => times(roll(60), () => roll(roll(2) ? 5 : 32)))) {
    const scenes = readHanded(digits).lessons.flatMap((one) => one.scenes);
    expect(2 * scenes.length).toBeLessThanOrEqual(digits.length);
  }
});

test("games, as links and as folders", async () => {
  const { Refused, gameInFile, gameInLink, pack, unpack } = await parsers();
  const sound = unpack(JSON.parse(stored("games-v1.json")).link.split("=")[1]);
  const links = times(2000, () => pack(`${pick([mangled, retyped])(sound)}`));
  expectReadOrRefused(Refused, links, (link) => {
    const { title, code } = gameInLink(link);
    if (typeof title !== "string" || typeof code !== "string") throw new Error("it is no text");
  });
  const zip = zipSync({ "Mine/game.py": readFileSync(path("web/make/blank.py")) }, { mtime: 1e12 });
  const outcomes = await Promise.allSettled(
    times(1000, () => gameInFile("Mine.zip", arrayBufferOf(mangled(zip)))),
  );
  const refusals = outcomes.flatMap(({ reason }) => reason ?? []);
  expect(refusals.filter((reason) => !(reason instanceof Refused))).toEqual([]);
  expect(refusals.length).toBeGreaterThan(100);
  expect(refusals.length).toBeLessThan(980);
});

test("work files", async () => {
  const { Refused, readDocument, readWork, textOf, bringWork, students } = await parsers();
  const inputs = times(2000, () => pick([mangled, retyped])(stored("work-v1.json")));
  const brought = [];
  expectReadOrRefused(Refused, inputs, (bytes) => {
    const { members } = readDocument(textOf(arrayBufferOf(bytes)), "work");
    readWork(members);
    brought.push(...(members.students ?? []));
  });
  for (const work of brought.slice(0, 60)) bringWork(new Map(Object.entries(work)));
  expect(students().map(({ name }) => name)).toContain("Zoë");
});

test("a student's work is joined where it can be, and is otherwise kept apart", async () => {
  const { bringWork, workToTake, students, inBrowser } = await parsers();
  const bring = (work) => bringWork(new Map(Object.entries(work)));
  const workOf = ({ id }) => Object.fromEntries(workToTake(id));
  const sam = bring({ name: "Sam", "answers s": "1;;", written: "rect", worked: "5", latest: "s" });
  const more = {
    name: "Sam",
    "answers s": "1;;3",
    written: "line",
    worked: "9",
    latest: "t",
    game: "x",
  };
  expect(bring(more)).toEqual(sam);
  const joined = workOf(sam);
  expect(joined).toMatchObject({ ...more, written: "rect line", latest: "s" });

  for (const differing of [{ "answers s": "0;;" }, { game: "y" }]) {
    const other = bring({ ...more, ...differing });
    expect(other.apart).toBe(true);
    expect(workOf(other)).toMatchObject(differing);
    expect(bring({ ...more, ...differing }).id).toBe(other.id);
  }
  expect(workOf(sam)).toEqual(joined);

  // The first student of each computer has the same id, and may have no name.
  inBrowser.set("practice code rect", "mine");
  inBrowser.set("practice assigned", "the teacher's");
  const mine = workOf({ id: "" });
  expect(Object.keys(mine)).toEqual(["code rect", "mark"]);
  expect(bring(mine).id).toBe("");
  expect(bring({ "code rect": "theirs", mark: "other" }).id).not.toBe("");
  expect(students()).toHaveLength(5);
});

test("the search for a JSON fault agrees with JSON.parse", async () => {
  const { jsonFault } = await parsers();
  const sound = '{"a": [1, -2.5e3, true, null, {}, []],\n "b\\u00e9\\n": {"c": "d\\""}}';
  let faults = 0;
  for (const text of times(6000, () => `${mangled(sound)}`)) {
    let parses = true;
    try {
      JSON.parse(text);
    } catch {
      parses = false;
      faults++;
    }
    // Only after sound JSON is a further brace the first fault, and the text before it whole.
    const listed = `[${text}\n,0]}`;
    const whole = jsonFault(listed) === listed.length - 1 && jsonFault(text) === text.length;
    expect(whole, text).toBe(parses);
  }
  expect(faults).toBeGreaterThan(3000);
});

test("a JSON error gives its line", async () => {
  const { readDocument } = await parsers();
  for (const [text, words] of [
    ['{\n"a": 1\n"b": 2\n}', 'at line 3, just before “"b": 2”'],
    ['{\n"a": [1,\n2,\n]}', "at line 4, just before “]}”"],
    ['{\n\n"a": “b”}', "at line 3, just before ““b”}”"],
    ['{"a":\n"two\nlines"}', "at line 2,"],
    ['{"a":\n"C:\\Users"}', "at line 2,"],
    ['{\n"a": {"b": 01}}', "at line 2, just before “1}}”"],
    ['{\n"a": [1}\n}', "at line 2, just before “}”"],
    ['{\n"a": 1}\n\n}', "at line 4,"],
    ['{\n"a": [1,\n2\n\n', "is cut short: its JSON stops at line 3"],
    ['{\n"a": "unfini', "is cut short: its JSON stops at line 2"],
  ])
    expect(() => readDocument(text, "scene"), text).toThrow(words);
});

test("text in another encoding is refused, not garbled", async () => {
  const { textOf } = await parsers();
  for (const bytes of [Buffer.from("Zoë", "latin1"), Buffer.from("Zoe", "utf16le")])
    expect(() => textOf(arrayBufferOf(bytes))).toThrow("is not UTF-8 text");
  expect(textOf(arrayBufferOf(Buffer.from("\uFEFFZoë\r\n", "utf16le")))).toBe("Zoë\n");
});

test("a row's name is found in what forms export", async () => {
  const { rowNames } = await parsers();
  for (const [text, line, name] of [
    [
      '"Timestamp","Your name","Code"\n"2026/01/05 9:01:02 AM EST","Ada ""A"" L","CPR1-1"',
      2,
      { headed: 'Ada "A" L' },
    ],
    [
      "ID;Start time;Email;Name;Code\n1;05.01.26 09:01;a@b.c;Lovelace, Ada;CPR1-1",
      2,
      { headed: "Lovelace, Ada" },
    ],
    ["Week 3\n\nFirst name\tSurname\tCode\nAda\tLovelace\tCPR1-1", 4, { headed: "Ada Lovelace" }],
    ['Name,Code\nBo,"Hi,\nhere:\nCPR1-1"\nCy,CPR1-2', 4, { headed: "Bo" }],
    ['Name,Code\nBo,"Hi,\nhere:\nCPR1-1"\nCy,CPR1-2', 5, { headed: "Cy" }],
    [
      "2026/01/05 9:01:02 AM EST,5F3A9C0B7E21,Ada Lovelace,CPR1-1",
      1,
      { headed: "", guessed: "Ada Lovelace" },
    ],
    ["Zoë Müller: CPR1-1A2B", 1, { headed: "", guessed: "Zoë Müller" }],
  ])
    expect(rowNames(text)(line), text).toMatchObject(name);
});

test("packed links", async () => {
  const { Refused, lessonFrom, pack, unpack } = await parsers();
  const link = pack(String(stored("lesson-v1.json")));
  const inputs = times(3000, () =>
    link.replace(/./g, (digit) => (roll(300) ? digit : pick(["", "A", "_", "z", "%"]))),
  );
  expectReadOrRefused(Refused, inputs, (digits) => lessonFrom(unpack(digits)));
});

test("pictures' headers", async () => {
  const { Refused, checkPixelFile } = await parsers();
  const files = readdirSync(path("tests/pictures")).map((name) =>
    readFileSync(path(`tests/pictures/${name}`)),
  );
  const inputs = times(4000, () => mangled(pick(files), pick([40, 400, 1e9])));
  expectReadOrRefused(Refused, inputs, (bytes) =>
    checkPixelFile(arrayBufferOf(bytes), ({ w, h }) => {
      if (!(w >= 0 && h >= 0)) throw new Error(`a size of ${w} × ${h}`);
    }),
  );
});

test("kept answers", async () => {
  const { inBrowser, keptAnswers, studentKey } = await parsers();
  let read = 0;
  for (const text of times(2000, () => String(mangled("1;4;5,-300;;1,2,3,4")))) {
    inBrowser.set(studentKey("answers set"), text);
    const numbers = keptAnswers("set", 5)
      .filter(Boolean)
      .flatMap((answer) => answer.split(","));
    expect(
      numbers.filter((part) => !/^-?\d+(\.0*)?$/.test(part)),
      text,
    ).toEqual([]);
    read += numbers.length;
  }
  expect(read).toBeGreaterThan(2000);
});

test("every command and request of the C is in the fuzzer's seeds, and each command in the monkey", () => {
  const read = (name) => readFileSync(path(name), "utf8");
  const namesIn = (text) =>
    [...text.matchAll(/\{"(\w+)", \w+(?:, \.edits|\})/g)].map(([, name]) => name);
  const commands = readdirSync(path("src/session/commands")).flatMap((file) =>
    namesIn(read(`src/session/commands/${file}`).split("_COMMANDS[] = ")[1] ?? ""),
  );
  const requests = namesIn(read("src/practice/requests.c")).filter((name) => name !== "class"); // codes.txt
  expect(commands).toContain("rewind");
  expect(requests).toContain("solved");
  const absent = (names, file, before) =>
    names.filter(
      (name) => !new RegExp(`${before}${name}\\b`, "m").test(read(`tests/fuzz/${file}`)),
    );
  expect(absent(commands, "monkey.c", '"')).toEqual([]);
  expect(absent(commands, "seeds/commands.txt", "(^|;)")).toEqual([]);
  expect(absent(requests, "seeds/request.txt", "\\|")).toEqual([]);
});
