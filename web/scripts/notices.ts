/** The licences of all that the page holds, read from where they were installed. */
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Notice } from "../src/panels/about";

function emscriptenPath(name: string): string {
  return String(execFileSync("web/scripts/emscripten.sh", ["em-config", name])).trim();
}

/** Some packagers keep a licence one folder up from the rest. */
function licenceIn(folder: string, file: string): string {
  const found = [`${folder}/${file}`, `${folder}/../${file}`].find(existsSync);
  if (!found) throw new Error(`the page must carry ${file} from ${folder}, which is not there`);
  return readFileSync(found, "utf8").trim();
}

/** Its package has no licence file. The terms are the same as ours, under another name. */
function microPython(): Notice {
  const holder = "Copyright (c) Damien P. George, and the MicroPython contributors";
  const text = licenceIn(".", "LICENSE").replace(/^Copyright .*/m, holder);
  return { name: "MicroPython", licence: "MIT", text };
}

/** MicroPython's regular expressions. No package has its licence, which is the usual three clauses. */
function re15(): Notice {
  const text = licenceIn("node_modules/source-map-js", "LICENSE")
    .replace(/^Copyright .*/, "Copyright 2007-2009 Russ Cox\nCopyright 2014 Paul Sokolovsky")
    .replace("the Mozilla Foundation", "the copyright holders");
  return { name: "MicroPython: re1.5", licence: "BSD", text };
}

/** Its package only refers to the Apache licence, of which every copy must carry the terms. */
function idbKeyval(): Notice {
  const [terms] = licenceIn("node_modules/playwright-core", "LICENSE").split("APPENDIX");
  const text = `${licenceIn("node_modules/idb-keyval", "LICENCE")}\n\n${terms?.trim()}`;
  return { name: "idb-keyval", licence: "Apache 2.0", text };
}

export function readNotices(): Notice[] {
  const root = emscriptenPath("EMSCRIPTEN_ROOT");
  const port = `${emscriptenPath("PORTS")}/sdl2`;
  const sdl = `${port}/${readdirSync(port).find((name) => name.startsWith("SDL"))}`;
  return (
    [
      ["Collision Playground", "MIT", ".", "LICENSE"],
      ["SDL 2", "zlib", sdl, "LICENSE.txt"],
      ["SDL 2: yuv2rgb", "BSD", sdl, "src/video/yuv2rgb/LICENSE"],
      ["Emscripten", "MIT", root, "LICENSE"],
      ["musl", "MIT", root, "system/lib/libc/musl/COPYRIGHT"],
      ["fflate", "MIT", "node_modules/fflate", "LICENSE"],
      ["lzma1", "MIT", "node_modules/lzma1", "LICENSE"],
      ["color-name", "MIT", "node_modules/color-name", "LICENSE"],
      ["uqr", "MIT", "node_modules/uqr", "LICENSE"],
      ["CodeMirror", "MIT", "node_modules/@codemirror/view", "LICENSE"],
      ["Lezer", "MIT", "node_modules/@lezer/common", "LICENSE"],
      ["style-mod", "MIT", "node_modules/style-mod", "LICENSE"],
      ["w3c-keyname", "MIT", "node_modules/w3c-keyname", "LICENSE"],
      ["crelt", "MIT", "node_modules/crelt", "LICENSE"],
      ["find-cluster-break", "MIT", "node_modules/@marijn/find-cluster-break", "LICENSE"],
    ] as const
  )
    .map(
      ([name, licence, folder, file]): Notice => ({ name, licence, text: licenceIn(folder, file) }),
    )
    .concat(idbKeyval(), microPython(), re15());
}
