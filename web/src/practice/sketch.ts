/** Squared paper to draw a question on. It knows only the paper's size, so it gives nothing away. */
import { byId, makeSvg, setAttribute, setHidden } from "../base/dom";

interface Paper {
  width: number;
  height: number;
}

const MOST_NUMBERS = 10;

function squares({ width, height }: Paper): SVGElement[] {
  const upTo = (last: number) => Array.from({ length: last + 1 }, (_, index) => index);
  const every = Math.ceil(Math.max(width, height) / MOST_NUMBERS);
  const numbered = (last: number) => upTo(last).filter((value) => value % every === 0);
  const number = (value: number, x: number, y: number) => {
    const node = makeSvg("text", { x, y, "font-size": 0.4 * every });
    node.textContent = String(value);
    return node;
  };
  const lines = [
    ...upTo(width).map((x) => `M${x} 0V${height}`),
    ...upTo(height).map((y) => `M0 ${y}H${width}`),
  ];
  const margin = 0.8 * every;
  const viewBox = [-margin, -margin, width + 1.5 * margin, height + 1.5 * margin].join(" ");
  setAttribute(byId("sketch-paper"), "viewBox", viewBox);
  return [
    makeSvg("path", { d: lines.join("") }),
    ...numbered(width).map((x) => number(x, x, -margin / 2)),
    ...numbered(height).map((y) => number(y, -margin / 2, y)),
  ];
}

/** Returns a function that lays out a clean sheet, or with no paper puts it away. */
export function sketch(): (paper?: Paper) => void {
  const sheet = byId("sketch-paper");
  let stroke: SVGElement | undefined;
  function extend({ clientX, clientY, isPrimary }: PointerEvent): void {
    if (!stroke || !isPrimary || !(sheet instanceof SVGSVGElement)) return;
    const { left, top, width, height } = sheet.getBoundingClientRect();
    const view = sheet.viewBox.baseVal;
    const scale = Math.min(width / view.width, height / view.height);
    const x = view.x + view.width / 2 + (clientX - left - width / 2) / scale;
    const y = view.y + view.height / 2 + (clientY - top - height / 2) / scale;
    stroke.setAttribute("points", `${stroke.getAttribute("points") ?? `${x},${y}`} ${x},${y}`);
  }
  sheet.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    sheet.setPointerCapture(event.pointerId);
    stroke = sheet.appendChild(makeSvg("polyline", {}));
    extend(event);
  };
  sheet.onpointermove = extend;
  sheet.onlostpointercapture = () => {
    stroke = undefined;
  };
  byId("sketch-clear").onclick = () => {
    for (const line of sheet.querySelectorAll("polyline")) line.remove();
  };
  return (paper) => {
    setHidden(byId("sketch"), !paper);
    sheet.replaceChildren(...(paper ? squares(paper) : []));
  };
}
