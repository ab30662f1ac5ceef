/** The stage with its labels, as a PNG. */

import { byId, make } from "../base/dom";
import type { Send } from "../bridge/engine";
import { boost } from "../classroom/present";
import { stagePoint } from "../stage/pointer";
import { stageSize } from "../stage/stage";

/** Sharp on a slide that is 1,920 pixels wide. */
const WIDTH = 1920;

function paintLabel(context: CanvasRenderingContext2D, label: HTMLElement, paper: string): void {
  const style = getComputedStyle(label);
  const box = label.getBoundingClientRect();
  const [x, y] = stagePoint(box.left, box.top);
  const [w, h] = [box.width / boost(), box.height / boost()];
  const words = label.textContent ?? "";
  context.fillStyle = style.backgroundColor;
  context.fillRect(x, y, w, h);
  context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  context.fillStyle = style.color;
  if (label.dataset.style === "cells") {
    for (const [index, letter] of [...words].entries())
      context.fillText(letter, x + (index + 0.5) * h, y + h / 2);
    return;
  }
  context.strokeStyle = paper;
  if (label.dataset.style === "name") context.strokeText(words, x + w / 2, y + h / 2 + 1);
  context.fillText(words, x + w / 2, y + h / 2 + 1, w);
}

export function snapshot(send: Send): Promise<Blob | null> {
  const ratio = WIDTH / byId("stage").getBoundingClientRect().width;
  // WebGL's picture can be read only in the task that drew it.
  send("size", ...stageSize(ratio));
  const source = byId<HTMLCanvasElement>("canvas");
  const sheet = make("canvas", { width: `${source.width}`, height: `${source.height}` });
  const context = sheet.getContext("2d");
  if (context) {
    context.drawImage(source, 0, 0);
    context.scale(ratio * boost(), ratio * boost());
    Object.assign(context, {
      textAlign: "center",
      textBaseline: "middle",
      lineWidth: 4,
      lineJoin: "round",
    });
    const paper = getComputedStyle(byId("stage-card")).backgroundColor;
    for (const label of byId("labels").querySelectorAll("span")) {
      if (label.style.visibility !== "hidden") paintLabel(context, label, paper);
    }
  }
  send("size", ...stageSize());
  return new Promise((resolve) => sheet.toBlob(resolve));
}
