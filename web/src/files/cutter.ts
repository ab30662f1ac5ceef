/** The dialog in which a sprite sheet is cut into cells (to its user, frames), and one is chosen. */

import { openDialog } from "../base/dialogs";
import { button, make, setAttribute, setText } from "../base/dom";
import { t } from "../base/messages";
import { drawPart, type Sheet } from "./decode";
import type { Size } from "./formats";
import { type Box, fitted } from "./shrink";

const LARGEST_PREVIEW: Size = { w: 4096, h: 2048 };
const CELL_PREVIEW = 96;

interface Grid extends Size {
  gap: number;
  columns: number;
  rows: number;
}

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** The largest squares that fill the sheet. A square sheet is taken to be four by four. */
function likelyCell({ w, h }: Size): Size {
  const side = w === h && w % 4 === 0 ? w / 4 : gcd(w, h);
  return side >= 8 ? { w: side, h: side } : { w, h };
}

function cellOf({ w, h, gap, columns }: Grid, number: number): Box {
  const [column, row] = [(number - 1) % columns, Math.floor((number - 1) / columns)];
  return { x: column * (w + gap), y: row * (h + gap), w, h };
}

function drawSheet(canvas: HTMLCanvasElement, sheet: Sheet, grid?: Grid, chosen?: Box): void {
  const { original } = sheet;
  const zoom = Math.max(1, Math.floor(Math.min(640 / original.w, 280 / original.h)));
  const { w, h } = fitted({ w: original.w * zoom, h: original.h * zoom }, LARGEST_PREVIEW);
  Object.assign(canvas, { width: w, height: h });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.imageSmoothingEnabled = zoom === 1;
  drawPart(context, sheet, { x: 0, y: 0, ...original }, { w, h });
  if (!grid || !chosen) return;
  const scale = w / original.w;
  const outline = (box: Box, ink: string, width: number) => {
    context.strokeStyle = getComputedStyle(canvas).getPropertyValue(ink);
    context.lineWidth = width;
    context.strokeRect(box.x * scale, box.y * scale, box.w * scale, box.h * scale);
  };
  // Lines that are closer than this would hide the picture.
  if (Math.min(grid.w, grid.h) * scale >= 4) {
    const all = cellOf(grid, grid.columns * grid.rows);
    for (let x = 0; x <= all.x; x += grid.w + grid.gap)
      outline({ x, y: 0, w: grid.w, h: all.y + all.h }, "--quiet", 1);
    for (let y = 0; y <= all.y; y += grid.h + grid.gap)
      outline({ x: 0, y, w: all.x + all.w, h: grid.h }, "--quiet", 1);
  }
  outline(chosen, "--b", 4);
}

function drawCell(canvas: HTMLCanvasElement, sheet: Sheet, cell?: Box): void {
  const scale = cell ? CELL_PREVIEW / Math.max(cell.w, cell.h) : 0;
  Object.assign(canvas, { width: CELL_PREVIEW, height: CELL_PREVIEW });
  const context = canvas.getContext("2d");
  if (!context || !cell) return;
  context.imageSmoothingEnabled = scale < 1;
  drawPart(context, sheet, cell, { w: cell.w * scale, h: cell.h * scale });
}

function cutterParts() {
  const field = (min: number) => make("input", { type: "number", min: `${min}`, required: "" });
  const fields = { w: field(1), h: field(1), gap: field(0), number: field(1) };
  const whole = make("canvas", { role: "img", "aria-label": t("The sheet, with its frames") });
  const single = make("canvas", { role: "img", "aria-label": t("The chosen frame") });
  const status = make("p", { role: "status" });
  const use = make("button", { class: "strong" }, t("Use this frame"));
  const form = make(
    "div",
    { class: "controls" },
    make("label", {}, t("Frame width"), fields.w),
    make("label", {}, t("Frame height"), fields.h),
    make("label", {}, t("Gap"), fields.gap),
    make("label", {}, t("Frame number"), fields.number),
  );
  const dialog = make("dialog", { id: "cutter", "aria-labelledby": "cutter-title" });
  dialog.append(
    make(
      "div",
      {},
      make("h2", { id: "cutter-title" }, t("Cut a sprite sheet")),
      button("✕", () => dialog.close(), { class: "close", "aria-label": t("Close") }),
      form,
      make(
        "div",
        { class: "sheet", tabindex: "0", role: "group", "aria-label": t("Sheet") },
        whole,
      ),
      make("div", { class: "chosen" }, single, status, use),
    ),
  );
  document.body.append(dialog);
  return { dialog, form, fields, whole, single, status, use };
}

export type Cut = (sheet: Sheet, take: (cell: Box, number: number) => void) => void;

export function cutter(): Cut {
  const { dialog, form, fields, whole, single, status, use } = cutterParts();
  let last: Sheet | undefined;

  function gridOf({ original }: Sheet): Grid | undefined {
    if (![fields.w, fields.h, fields.gap].every(({ validity }) => validity.valid)) return undefined;
    const [w, h, gap] = [fields.w.valueAsNumber, fields.h.valueAsNumber, fields.gap.valueAsNumber];
    const count = (side: number, cell: number) => Math.floor((side + gap) / (cell + gap));
    return { w, h, gap, columns: count(original.w, w), rows: count(original.h, h) };
  }

  function show(sheet: Sheet): Box | undefined {
    const grid = gridOf(sheet);
    const count = grid ? grid.columns * grid.rows : 1;
    fields.number.max = `${count}`;
    const number = fields.number.valueAsNumber;
    const cell = grid && fields.number.validity.valid ? cellOf(grid, number) : undefined;
    const { w, h } = sheet.original;
    setText(
      status,
      cell
        ? t("This is frame {number} of {total}. Click the sheet to choose another.", {
            number,
            total: count,
          })
        : grid
          ? t("The frame number must be from 1 to {last}.", { last: count })
          : t("Give whole numbers, for a frame that fits in the sheet’s {w} × {h} pixels.", {
              w,
              h,
            }),
    );
    setAttribute(use, "aria-disabled", !cell);
    drawSheet(whole, sheet, grid, cell);
    drawCell(single, sheet, cell);
    return cell;
  }

  return (sheet, take) => {
    const { original } = sheet;
    if (sheet !== last) {
      const { w, h } = likelyCell(original);
      Object.assign(fields.w, { value: w, max: original.w });
      Object.assign(fields.h, { value: h, max: original.h });
      fields.gap.value = "0";
      fields.number.value = "1";
      last = sheet;
    }
    form.oninput = () => show(sheet);
    whole.onclick = ({ clientX, clientY }) => {
      const grid = gridOf(sheet);
      if (!grid) return;
      const { left, top, width, height } = whole.getBoundingClientRect();
      const column = Math.floor((((clientX - left) / width) * original.w) / (grid.w + grid.gap));
      const row = Math.floor((((clientY - top) / height) * original.h) / (grid.h + grid.gap));
      if (column >= grid.columns || row >= grid.rows) return;
      fields.number.valueAsNumber = row * grid.columns + column + 1;
      show(sheet);
    };
    use.onclick = () => {
      const cell = show(sheet);
      if (!cell) return;
      dialog.close();
      take(cell, fields.number.valueAsNumber);
    };
    form.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      use.click();
    };
    show(sheet);
    openDialog("cutter");
  };
}
