import { encode } from "uqr";
import { makeSvg } from "../base/dom";
import { t } from "../base/messages";

const MOST_BYTES = 2953;

/** Black on white in every theme, as scanners need. Undefined if the text does not fit in one. */
export function qrCode(text: string): SVGElement | undefined {
  if (new Blob([text]).size > MOST_BYTES) return undefined;
  const { data, size } = encode(text, { ecc: "L", border: 4 });
  const d = data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return makeSvg(
    "svg",
    {
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": t("QR code of the link"),
      "shape-rendering": "crispEdges",
    },
    makeSvg("rect", { width: size, height: size, fill: "#fff" }),
    makeSvg("path", { d, fill: "#000" }),
  );
}
