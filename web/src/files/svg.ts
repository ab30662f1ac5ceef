/** An SVG as an image of a known size. It is only ever drawn as an <img>, which runs and loads nothing. */

import { make, makeSvg } from "../base/dom";
import { t } from "../base/messages";
import { Refused } from "../base/refused";
import type { Size } from "./formats";
import { type Box, fitted, smoothed } from "./shrink";

/** A drawing that must shrink is first drawn this much larger, where its hairlines still show. */
const DETAIL = 8;
const PROBE = 512;
/** What browsers give an SVG that has no size. Percentages in it are shares of this. */
const USUAL: Size = { w: 300, h: 150 };

function rootOf(text: string): SVGSVGElement {
  if (/^\s*<(!doctype html|html)/i.test(text))
    throw new Refused(t("It is a web page, not a picture."));
  if (!/<(\w+:)?svg[\s>]/.test(text))
    throw new Refused(t("It is XML or HTML, not an SVG picture."));
  const parser = new DOMParser();
  const parsed = parser.parseFromString(text, "image/svg+xml");
  // One that was copied out of a web page has no namespace, and HTML's parser supplies it.
  const root = parsed.documentElement.namespaceURI
    ? parsed.documentElement
    : parser.parseFromString(text, "text/html").querySelector("svg");
  if (!(root instanceof SVGSVGElement) || parsed.querySelector("parsererror")) {
    throw new Refused(t("It is damaged or cut short: its SVG cannot be read."));
  }
  return root;
}

async function imageOf(root: Element): Promise<HTMLImageElement> {
  const blob = new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" });
  const image = make("img", { src: URL.createObjectURL(blob) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

function resized(root: SVGSVGElement, { w, h }: Size): SVGSVGElement {
  const copy = root.cloneNode(true) as SVGSVGElement;
  copy.setAttribute("width", `${w}`);
  copy.setAttribute("height", `${h}`);
  return copy;
}

const viewBoxOf = ({ x, y, w, h }: Box) => `${x} ${y} ${w} ${h}`;

function within(inner: Box, outer: Box, slack = 0): boolean {
  return (
    inner.x >= outer.x - slack &&
    inner.y >= outer.y - slack &&
    inner.x + inner.w <= outer.x + outer.w + slack &&
    inner.y + inner.h <= outer.y + outer.h + slack
  );
}

/** The box round what is drawn in `view`, with the drawing's own viewport cutting nothing off. */
async function probe(root: SVGSVGElement, viewport: Size, view: Box): Promise<Box | undefined> {
  const drawing = resized(root, viewport);
  drawing.style.setProperty("overflow", "visible", "important");
  const attributes = { viewBox: viewBoxOf(view), preserveAspectRatio: "none" };
  const image = await imageOf(
    makeSvg("svg", { width: PROBE, height: PROBE, ...attributes }, drawing),
  );
  const whole = { x: 0, y: 0, w: PROBE, h: PROBE };
  const rgba = smoothed(image, whole, whole);
  let [left, top, right, bottom] = [PROBE, PROBE, 0, 0];
  for (let at = 0; at < PROBE * PROBE; at++) {
    // Some privacy modes flip the lowest bit.
    if ((rgba[at * 4 + 3] ?? 0) <= 1) continue;
    left = Math.min(left, at % PROBE);
    right = Math.max(right, (at % PROBE) + 1);
    top = Math.min(top, Math.floor(at / PROBE));
    bottom = Math.floor(at / PROBE) + 1;
  }
  if (right === 0) return undefined;
  const [across, down] = [view.w / PROBE, view.h / PROBE];
  return {
    x: view.x + left * across,
    y: view.y + top * down,
    w: (right - left) * across,
    h: (bottom - top) * down,
  };
}

/** Looks from afar, and then nearer. getBBox would need the SVG in the page, where it could run. */
async function drawnBox(root: SVGSVGElement, viewport: Size): Promise<Box | undefined> {
  const square = (reach: number) => ({ x: -reach, y: -reach, w: 2 * reach, h: 2 * reach });
  let seen: Box | undefined;
  for (const reach of [65536, 8192, 1024, 128]) {
    if (seen && !within(seen, square(reach))) break;
    seen = (await probe(root, viewport, square(reach))) ?? seen;
  }
  return seen && ((await probe(root, viewport, seen)) ?? seen);
}

/** The size that the drawing asks for, or else needs. Afterwards it has a viewBox, and so can scale. */
async function settleSize(root: SVGSVGElement, allow: (size: Size) => void): Promise<Size> {
  const given = ["width", "height"].filter((name) => {
    root.style.removeProperty(name);
    const absolute = /^\s*[\d.][^%]*$/.test(root.getAttribute(name) ?? "");
    if (!absolute) root.removeAttribute(name);
    return absolute;
  });
  const box = root.viewBox.baseVal;
  const boxed = box?.width > 0 && box.height > 0;
  if (boxed && given.length === 0) return { w: Math.ceil(box.width), h: Math.ceil(box.height) };
  if (boxed || given.length === 2) {
    const { width: w, height: h } = await imageOf(root);
    if (boxed) return { w, h };
    allow({ w, h });
    root.setAttribute("viewBox", viewBoxOf({ x: 0, y: 0, w, h }));
    return { w, h };
  }
  const drawn = await drawnBox(root, USUAL);
  if (!drawn) throw new Refused(t("It has no size, and draws nothing."));
  const [x, y] = [Math.floor(drawn.x), Math.floor(drawn.y)];
  const size = { w: Math.ceil(drawn.x + drawn.w) - x, h: Math.ceil(drawn.y + drawn.h) - y };
  root.setAttribute("viewBox", viewBoxOf({ x, y, ...size }));
  return size;
}

/** `allow` may throw to refuse a size in pixels. The image may be of another size than `original`. */
export async function openSvg(
  text: string,
  room: Size,
  allow: (size: Size) => void,
): Promise<{ image: HTMLImageElement; original: Size; cropped: boolean }> {
  const root = rootOf(text.trimStart());
  const original = await settleSize(root, allow);
  if (original.w * original.h === 0) throw new Refused(t("It has no width or no height."));
  const size = fitted(original, room);
  const drawn = await drawnBox(root, size);
  const cropped =
    !!drawn && !within(drawn, { x: 0, y: 0, ...size }, Math.max(drawn.w, drawn.h) / PROBE + 0.5);
  const detail = size.w === original.w && size.h === original.h ? 1 : DETAIL;
  const image = await imageOf(resized(root, { w: size.w * detail, h: size.h * detail }));
  return { image, original, cropped };
}
