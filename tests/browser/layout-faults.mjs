/** What is cut off or covered. These functions run in the page. */

function partFaults() {
  const found = [];
  const name = (node) => node.id || node.getAttribute("aria-label") || node.textContent;
  const columns = document.documentElement.classList.contains("columns");
  const parts = "button, select, input, label, #reason, #lesson p, #preset-point, .fact, h2";
  for (const node of document.querySelectorAll(`:is(header, main) :is(${parts})`)) {
    const box = node.getBoundingClientRect();
    if (box.width < 2 || !node.checkVisibility({ visibilityProperty: true })) continue;
    if (node.closest("#stage")) continue;
    if (box.left < 0 || box.right > innerWidth || (columns && box.bottom > innerHeight + 1))
      found.push(`${name(node)} is off the screen`);
    else if (
      !node.matches("input, select") &&
      node.scrollWidth > node.clientWidth + 1 &&
      node.clientWidth
    )
      found.push(`${name(node)} is cut off`);
    else if (box.bottom <= innerHeight && !node.matches(".unseen *")) {
      const [x, ys] = [box.left + box.width / 2, [box.top + 3, box.bottom - 3]];
      const tops = ys.map((y) => document.elementFromPoint(x, y));
      if (!tops.every((top) => node.contains(top) || top?.closest("label")?.contains(node)))
        found.push(`${name(node)} is covered`);
    }
  }
  const stage = document.querySelector("#stage-card").getBoundingClientRect();
  if (stage.height < 200) found.push(`the stage is ${stage.height} high`);
  const { handles } = playground.frame().ui;
  if (handles.some(({ body, away }) => body && away)) found.push(`a shape is off the stage`);
  return found;
}

/** Words that a box around them hides, in part or whole. Only the panes named here may scroll down. */
function clippedText() {
  const scrolling = "#steps, #code, #about, .columns #editor, #practice [role=tabpanel]";
  const found = [];
  const range = document.createRange();
  function search(node, room) {
    if (node instanceof Text) {
      range.selectNode(node);
      const { left, right, top, bottom, width } = range.getBoundingClientRect();
      const out = Math.max(
        room.left - left,
        right - room.right,
        room.top - top - 2,
        bottom - room.bottom - 2,
      );
      if (width > 0 && node.data.trim() && out > 1) found.push(`“${node.data}” is clipped`);
      return;
    }
    if (!node.checkVisibility?.() && getComputedStyle(node).display !== "contents") return;
    if (node.matches("#stage, #code, select, svg, h1, .unseen")) return;
    const { overflowX, contain, textOverflow, webkitLineClamp } = getComputedStyle(node);
    if (textOverflow === "ellipsis" || webkitLineClamp !== "none") return; // it shows that there is more
    let inner = room;
    if (overflowX !== "visible" || contain.includes("paint")) {
      const box = node.getBoundingClientRect();
      const scrolls = node.matches(scrolling);
      inner = {
        left: Math.max(room.left, box.left),
        right: Math.min(room.right, box.right),
        top: scrolls ? -Infinity : Math.max(room.top, box.top),
        bottom: scrolls ? Infinity : Math.min(room.bottom, box.bottom),
      };
    }
    for (const child of node.childNodes) if (!(child instanceof Comment)) search(child, inner);
  }
  for (const part of document.querySelectorAll("header, main"))
    search(part, { left: 0, right: innerWidth, top: -Infinity, bottom: Infinity });
  return found;
}

/** Labels on each other, on the contact, or on anything else that the C has asked to keep clear. */
function labelFaults() {
  const { contact, ui } = playground.frame();
  const layer = document.querySelector("#labels");
  const origin = layer.getBoundingClientRect();
  const boost = origin.width / layer.offsetWidth;
  const spots = ui.labels
    .filter(({ style }) => style === "space")
    .map(({ x, y }) => ({ x, y, what: "an arrow or a marked point" }));
  // The contact is found from the verdict and the rulers, whether or not it has been marked.
  const onRuler = (side, axis, value) => {
    const tick = ui.labels.find(
      (one) => one.style === "ruler" && one.side === side && /^-?\d+$/.test(one.words),
    );
    const [over, under = 1] = String(value).split("/");
    return tick?.[axis] + (over / under - tick?.words) * ui.scale;
  };
  const at = !ui.answerHidden && contact;
  if (at)
    spots.push({
      x: onRuler("above", "x", at.x ?? at.x1),
      y: onRuler("left", "y", at.y ?? at.y1),
      what: "the contact",
    });

  const shown = [...layer.querySelectorAll(":not([data-style=cells])")]
    .filter((node) => node.textContent && node.style.visibility !== "hidden")
    .map((node) => ({
      words: node.textContent,
      style: node.dataset.style,
      box: node.getBoundingClientRect(),
    }));
  const meet = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  return shown.flatMap(({ words, style, box }, index) => {
    const covers = ({ x, y }) => {
      const [left, top] = [origin.left + x * boost, origin.top + y * boost];
      return meet(box, { left, right: left, top, bottom: top });
    };
    const covered = [
      ...shown.slice(0, index).flatMap((other) => (meet(box, other.box) ? `“${other.words}”` : [])),
      ...(["ruler", "banner"].includes(style) ? [] : spots.filter(covers).map(({ what }) => what)),
    ];
    return [...new Set(covered)].map((what) => `“${words}” covers ${what}`);
  });
}

/** An expression for `page.evaluate`, whose value lists them all. */
export const FAULTS = `[${[partFaults, clippedText, labelFaults].map((check) => `...(${check})()`)}]`;
