/** A game on its way out and in: as a link, and as a folder for the real tool. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { toBase64 } from "../base/bytes";
import { save } from "../base/carry";
import { t } from "../base/messages";
import { Refused } from "../base/refused";
import type { Picture } from "../bridge/engine";
import type { Page } from "../bridge/page";
import { closeSheet, decodeSheet, pictureOf } from "../files/decode";
import { readDocument, writeDocument } from "../files/document";
import { pack, unpack } from "../files/packed";
import { LARGEST_FILE, textOf } from "../files/reading";
import { readPictures, savedPicture } from "../files/saved-pictures";
import { starterFiles } from "../files/take-away";
import type { Game } from "../kept/games";
import { allowed } from "../practice/own-code";
import { canvasOf, packPictures, pictureName, picturesFor } from "./pictures";
import { libraryText } from "./running";

export async function gameAddress(page: Page, game: Game): Promise<string> {
  const own = (await picturesFor(page, game)).filter(({ builtIn }) => !builtIn);
  const { title, code, language } = game;
  return `make?code=${pack(writeDocument("code", { title, code, language, pictures: own.map(savedPicture) }))}`;
}

export function gameInLink(packed: string): Game {
  const { title, code, language, pictures } = readDocument(unpack(packed), "code").members;
  return {
    title: typeof title === "string" ? title.slice(0, 40) : t("My game"),
    language: language === "python" ? "python" : "js",
    code: allowed(code),
    pictures: packPictures(readPictures(pictures)),
  };
}

async function pngOf(picture: Picture): Promise<Uint8Array> {
  const blob = await new Promise<Blob | null>((resolve) => canvasOf(picture).toBlob(resolve));
  return new Uint8Array((await blob?.arrayBuffer()) ?? new ArrayBuffer(0));
}

/** A page that is opened from a folder may not read the pictures beside it. */
const pictureScript = (
  pngs: [string, Uint8Array][],
) => `// The pictures, as text. A page that is opened from a folder may not read the files beside it.
const PICTURE_FILES = ${JSON.stringify(Object.fromEntries(pngs.map(([name, png]) => [name, `data:image/png;base64,${toBase64(png)}`])), null, 2)};
if (window.p5 && location.protocol === "file:") {
  const { loadImage } = p5.prototype;
  p5.prototype.loadImage = function (path, ...rest) {
    return loadImage.call(this, PICTURE_FILES[path] ?? path, ...rest);
  };
}
`;

export async function download(page: Page, game: Game): Promise<void> {
  const pictures = await picturesFor(page, game);
  const pngs = await Promise.all(
    pictures.map(
      async (one): Promise<[string, Uint8Array]> => [`${one.name}.png`, await pngOf(one)],
    ),
  );
  const html = strFromU8(starterFiles()["p5/index.html"] ?? new Uint8Array());
  const inJs = game.language === "js";
  const texts = inJs
    ? {
        "sketch.js": game.code,
        "collide.js": libraryText("js"),
        "pictures.js": pictureScript(pngs),
        "index.html": html.replace(
          '<script src="sketch',
          '<script src="pictures.js"></script>\n    $&',
        ),
        "README.txt": t(
          "Open index.html. It fetches p5, unless you save p5.min.js in this folder.",
        ),
      }
    : {
        "game.py": game.code,
        "collide.py": libraryText("python"),
        "README.txt": `${t("Install Pygame Zero, and then run the game from this folder:")}\n\n  python -m pip install pgzero\n  python -m pgzero game.py\n`,
      };
  const files = [
    ...Object.entries(texts).map(([name, text]) => [name, strToU8(text)]),
    ...pngs.map(([name, png]) => [inJs ? name : `images/${name}`, png]),
  ];
  const name = game.title.replace(/[^\p{L}\d -]+/gu, "").trim() || "game";
  await save(
    `${name}.zip`,
    new Blob([zipSync({ [name]: Object.fromEntries(files) }) as BlobPart], {
      type: "application/zip",
    }),
  );
}

function unzipped(bytes: ArrayBuffer): [string, Uint8Array][] {
  let total = 0;
  function filter({ name, originalSize }: { name: string; originalSize: number }): boolean {
    if (
      !/\.(py|js|png)$/i.test(name) ||
      /(^|\/)(\.|__MACOSX|(collide|pictures|p5[\w.]*)\.(py|js)$)/.test(name)
    )
      return false;
    total += originalSize;
    if (total > LARGEST_FILE)
      throw new Refused(t("It passes the limit of {size} MiB for a file.", { size: 32 }));
    return true;
  }
  try {
    return Object.entries(unzipSync(new Uint8Array(bytes), { filter }));
  } catch (error) {
    throw error instanceof Refused
      ? error
      : new Refused(t("It is damaged. It may have been cut short."));
  }
}

async function pictureIn([path, png]: [string, Uint8Array]): Promise<Picture> {
  const sheet = await decodeSheet(png.slice().buffer);
  const picture = pictureOf(pictureName(path.replace(/.*\//, "")), sheet, {
    x: 0,
    y: 0,
    ...sheet.original,
  });
  closeSheet(sheet);
  return picture;
}

/** From a downloaded folder as a ZIP, or from its one file of code. */
export async function gameInFile(name: string, bytes: ArrayBuffer): Promise<Game> {
  const files: [string, Uint8Array][] = /\.zip$/i.test(name)
    ? unzipped(bytes)
    : [[name, new Uint8Array(bytes)]];
  const programs = files.filter(([path]) => /\.(py|js)$/i.test(path));
  const [path, code] =
    programs.find(([one]) => /(^|\/)(game\.py|sketch\.js)$/.test(one)) ?? programs[0] ?? [];
  if (!path || !code)
    throw new Refused(t("It holds no game. Choose a .py or a .js file, or a ZIP with one in it."));
  return {
    title: name.replace(/\.\w+$/, "").slice(0, 40),
    language: /\.js$/i.test(path) ? "js" : "python",
    code: allowed(textOf(code)),
    pictures: packPictures(
      await Promise.all(
        files
          .filter(([one]) => /\.png$/i.test(one))
          .slice(0, 40)
          .map(pictureIn),
      ),
    ),
  };
}
