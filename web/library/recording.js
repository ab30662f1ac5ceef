import { answerInto, describers } from "./describing.js";

export const RECORDER = { frames: [], count: 0, error: undefined };

// Call it once in each frame. Then saveRecording() gives the last ten
// seconds, to open in the playground. It returns the frame that it begins.
export function publicRecord() {
  if (RECORDER.count === 0) recordCalls(globalThis.collide);
  const frame = { number: ++RECORDER.count, calls: [], more: 0 };
  if (RECORDER.frames.push(frame) > 600) RECORDER.frames.shift();
  return frame;
}

// Downloads collisions.json, and returns its text. After a crash, type
// collide.saveRecording() in the browser's console.
export function publicSaveRecording() {
  if (RECORDER.count === 0)
    throw new Error("Nothing is recorded. Call collide.record() in draw().");
  const grids = new Map();
  function placed(key, value) {
    if (typeof value !== "string" || key === "0" || !/^\d$/.test(key)) return value;
    if (!grids.has(value)) grids.set(value, grids.size);
    return grids.get(value);
  }
  const frames = JSON.parse(JSON.stringify(RECORDER.frames, placed));
  const about = { format: "collision-playground-recording", version: 1, language: "js" };
  const text = JSON.stringify({
    ...about,
    error: RECORDER.error,
    grids: [...grids.keys()],
    frames,
  });
  if (globalThis.document) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "collisions.json" }).click();
  }
  return text;
}

// Until now each call was the plain one, so a game that never records
// pays nothing.
export function recordCalls(library) {
  for (const [name, describe] of Object.entries(describers()))
    library[name] = recorded(name, library[name], describe);
  for (const type of ["error", "unhandledrejection"]) {
    globalThis.addEventListener?.(type, ({ message, reason }) => {
      RECORDER.error ??= String(reason ?? message);
    });
  }
}

export function recorded(name, plain, describe) {
  return (...values) => {
    const given = values.map((one) => (one?.next ? [...one] : one));
    let call;
    try {
      call = { name, ...describe(...given) };
    } catch {
      // The call itself will say what is wrong.
    }
    const result = plain(...given);
    if (call) answerInto(call, result, given);
    if (call && keepCall(call)) {
      const [, caller] = new Error().stack.match(/\d+(?=:\d+\)?$)/gm) ?? [];
      call.line = Number(caller ?? 0);
    }
    return result;
  };
}

// A frame keeps 40: those that hit, and then the nearest misses.
export function keepCall(call) {
  const frame = RECORDER.frames[RECORDER.frames.length - 1];
  if (call.hit) call.gap = -1;
  if (frame.calls.length === 40) {
    frame.more++;
    const gaps = frame.calls.map(({ gap }) => gap);
    if (call.gap >= Math.max(...gaps)) return false;
    frame.calls.splice(gaps.lastIndexOf(Math.max(...gaps)), 1);
  }
  frame.calls.push(call);
  return true;
}
