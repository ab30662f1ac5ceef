/** Playing a game, pausing it, and going back through its last ten seconds or a recording's. */
import { byId, make, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Page } from "../bridge/page";
import type { Game } from "../kept/games";
import type { Fault } from "../practice/faults";
import { showCalls } from "./call-list";
import { namesIn } from "./call-words";
import { gameControls } from "./controls";
import { faultWords, TOO_MUCH } from "./game-faults";
import { picturesFor } from "./pictures";
import { type Box, boxOf, grown, joined } from "./places";
import { beginnings, type Call, MOST_FRAMES, type Moment, type Recording } from "./recording";
import { type Run, startGame } from "./running";
import { gameScreen } from "./screen";

const FRAME_MS = 1000 / 60;
const MOST_PRINTED = 200;
const QUIET_FRAMES = 120;
const USUAL_AREA: Box = [0, 0, 640, 400];

export interface Studio {
  /** As it is now. There is none while a recording is open. */
  game(): Game | undefined;
  markLine(line?: number): void;
  ask(call: Call, code: string): string | undefined;
}

export interface Player {
  /** Forgets the last game, and shows a recording or nothing. */
  clear(recording?: Recording): void;
  /** Runs the game afresh: for its first picture, or on from there. */
  start(play: boolean): void;
  play(): void;
  pause(): void;
  /** Whether the stage is the game's. Call it whenever the stage may have changed. */
  show(onStage: boolean): void;
}

export function gamePlayer(page: Page, studio: Studio): Player {
  const [screen, slider] = [gameScreen(page), byId<HTMLInputElement>("game-frame")];
  const controls = gameControls(screen, () => playing);
  let [moments, at, area] = [[] as Moment[], 0, USUAL_AREA];
  let run: Run | undefined;
  let lit: Call | undefined;
  let fault: Fault | undefined;
  /** The code that the moments came from, and the ids of its pictures. */
  let [code, pictures] = ["", ""];
  let [playing, onStage, drawn] = [false, false, true];
  let [owed, lastTime, animation, starts] = [0, 0, 0, 0];
  let printed: string[] = [];

  const isCurrent = () => (studio.game()?.code ?? code) === code;

  function draw(): void {
    drawn = true;
    if (!onStage) return;
    const moment = moments[at];
    const outlines = byId<HTMLInputElement>("game-hitboxes").checked || !moment?.picture;
    const outlined = outlines ? (moment?.calls ?? []) : [];
    const named = lit && namesIn(lit, code);
    const fits = screen.show({
      moment,
      area,
      pictures,
      outlined,
      moving: playing,
      lit: lit && named && [lit, named],
    });
    setText(byId("game-count"), moment ? t("Frame {number}", { number: moment.number }) : "");
    showPrinted();
    if (!fits && run?.alive()) fail({ trouble: TOO_MUCH });
  }

  function showPrinted(): void {
    const [node, text] = [byId("game-printed"), printed.join("\n")];
    if (node.textContent === text) return;
    setText(node, text);
    node.scrollTop = node.scrollHeight;
  }

  function light(call?: Call): void {
    lit = call;
    if (isCurrent()) studio.markLine(call && !call.file ? call.line : fault?.line);
    draw();
  }

  function hint(): string {
    if (playing)
      return t("Pause to go back, and to ask why about any collision. Escape pauses too.");
    return run?.alive() ? t("Starting…") : fault ? "" : t("Press Play.");
  }

  function showControls(): void {
    setText(byId("game-play"), playing ? t("Pause") : t("Play"));
    setAttribute(byId("game-screen"), "data-playing", playing);
    setText(byId("game-fault"), fault ? faultWords(fault) : "");
    setHidden(byId("game-cover"), moments.length > 0 || Boolean(run?.alive() || fault));
    slider.max = String(Math.max(0, moments.length - 1));
    slider.valueAsNumber = playing ? moments.length : at;
    setAttribute(
      slider,
      "aria-valuetext",
      t("Frame {number}", { number: moments[at]?.number ?? 0 }),
    );
    const tick = (place: number) =>
      make("i", { style: `left:${(100 * place) / Math.max(1, moments.length - 1)}%` });
    byId("game-hits").replaceChildren(...(playing ? [] : beginnings(moments).map(tick)));
    lit = undefined;
    showCalls(
      playing ? undefined : moments[at],
      code,
      { light, ask: (call) => studio.ask(call, code) },
      playing || !moments[at] ? hint() : "",
    );
    draw();
  }

  function pause(): void {
    if (!playing) return;
    playing = false;
    cancelAnimationFrame(animation);
    controls.release();
    showControls();
  }

  function fail(cause: Fault): void {
    run?.stop();
    fault = cause;
    pause();
    showControls();
    if (isCurrent()) studio.markLine(cause.line);
  }

  function pump(): void {
    if (!playing || owed < 0.7 || !run?.ready()) return;
    owed--;
    run.step(controls.take());
  }

  function animate(time: number): void {
    animation = requestAnimationFrame(animate);
    owed = Math.min(3, owed + Math.max(0, time - lastTime) / FRAME_MS);
    lastTime = time;
    pump();
    if (!drawn) draw();
  }

  /** As on a screen that says "You lose", which must not push out the collision that led to it. */
  function hasGoneQuiet(): boolean {
    const asks = ({ calls }: Moment) => calls.length > 0;
    return !moments.slice(-QUIET_FRAMES).some(asks) && moments.some(asks);
  }

  function take(moment: Moment): void {
    const following = playing || at >= moments.length - 1;
    if (moments.push(moment) > MOST_FRAMES) moments.splice(hasGoneQuiet() ? -2 : 0, 1);
    if (following) at = moments.length - 1;
    drawn = false;
    if (playing) pump();
    else showControls();
  }

  function clear(recording?: Recording): void {
    pause();
    run?.stop();
    starts++;
    [run, printed, moments, code] = [
      undefined,
      [],
      recording?.moments ?? [],
      recording?.code ?? "",
    ];
    at = Math.max(0, moments.length - 1);
    const shapes = moments.flatMap(({ calls }) =>
      calls.flatMap(({ shapes, others }) => [...shapes, ...others]),
    );
    const levels = new Map(
      shapes.filter(({ kind }) => kind === "level").map((one) => [one.grid, one]),
    );
    const boxes = [...shapes.filter(({ kind }) => kind !== "level"), ...levels.values()].map(boxOf);
    area = boxes.length > 0 ? grown(joined(boxes), 16) : USUAL_AREA;
    const trouble =
      recording?.error && t("It stopped with an error: {error}", { error: recording.error });
    fault = trouble ? { trouble, line: recording.line } : undefined;
    controls.suit(studio.game()?.code ?? "");
    controls.take();
    showControls();
  }

  function begin(): void {
    [playing, at, owed, lastTime] = [true, Math.max(0, moments.length - 1), 0, performance.now()];
    studio.markLine();
    page.send("dismiss");
    animation = requestAnimationFrame(animate);
    showControls();
    byId("game-screen").focus({ preventScroll: true });
  }

  async function start(play: boolean): Promise<void> {
    const game = studio.game();
    clear();
    if (!game) return;
    if (play) begin();
    const started = starts;
    const sprites = await picturesFor(page, game);
    if (started !== starts) return;
    [code, pictures] = [game.code, sprites.map(({ id }) => id).join(" ")];
    run = startGame(game, sprites, {
      frame: take,
      fault: fail,
      printed(line) {
        if (printed.push(line) > MOST_PRINTED) printed.shift();
        drawn = false;
      },
    });
    run.step([]);
    showControls();
  }

  function play(): void {
    if (playing) return;
    if (run?.alive() && isCurrent()) begin();
    else void start(true);
  }

  /** One past the end is the game's next frame. */
  function goTo(place: number): void {
    pause();
    if (place >= moments.length && run?.ready() && isCurrent()) run.step(controls.take());
    at = Math.max(0, Math.min(place, moments.length - 1));
    showControls();
  }

  byId("game-play").onclick = ({ detail }) => detail < 2 && (playing ? pause() : play());
  byId("game-cover").onclick = play;
  byId("game-restart").onclick = () => start(true);
  byId("game-earlier").onclick = () => goTo(at - 1);
  byId("game-later").onclick = () => goTo(at + 1);
  byId("game-hitboxes").onchange = draw;
  // A mark is one frame in 600, so a drag that comes near it lands on it.
  function markNear(place: number): number {
    const reach = (5 * moments.length) / slider.clientWidth;
    const [near] = beginnings(moments).sort((a, b) => Math.abs(a - place) - Math.abs(b - place));
    return near !== undefined && Math.abs(near - place) <= reach ? near : place;
  }
  let byPointer = false;
  slider.onpointerdown = () => {
    byPointer = true;
    pause();
  };
  slider.onkeydown = () => {
    byPointer = false;
  };
  slider.oninput = () => goTo(byPointer ? markNear(slider.valueAsNumber) : slider.valueAsNumber);
  slider.onpointerup = () => goTo(markNear(at));
  byId("game-screen").addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !playing) return;
    event.preventDefault();
    pause();
    byId("game-play").focus();
  });
  document.addEventListener("visibilitychange", pause);
  document.addEventListener("focusin", ({ target }) => {
    if (!(target as Element).closest?.("#game-screen, #game-bar")) pause();
  });

  return {
    clear,
    play,
    pause,
    start: (on) => void start(on),
    show(now) {
      if (onStage && !now) page.paint();
      onStage = now;
      if (now) draw();
      else pause();
    },
  };
}
