import { rounded } from "../listings/mixed.js";
import { solidsNear } from "./things.js";

// Outlines the things on a canvas's 2D context, such as p5's drawingContext.
export function publicDraw(context, things, color = "magenta") {
  const pen = context.drawingContext ?? context;
  const all = { left: -1 / 0, top: -1 / 0, right: 1 / 0, bottom: 1 / 0 };
  pen.save();
  Object.assign(pen, { strokeStyle: color, lineWidth: 1 });
  for (const solid of solidsNear(things, all, null)) {
    const { corners, r } = rounded(solid.shape);
    pen.beginPath();
    for (const { x, y } of corners) pen.lineTo(x, y);
    pen.closePath();
    for (const { x, y } of r || corners.length === 1 ? corners : []) {
      pen.moveTo(x + (r || 1), y);
      pen.arc(x, y, r || 1, 0, 2 * Math.PI);
    }
    pen.stroke();
  }
  pen.restore();
}
