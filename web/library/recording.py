"""Keeping the last ten seconds of a game's collision calls. docs/formats.md describes the file."""

from __future__ import annotations

from typing import Any

from describing import answer_into, describers


class Recorder:
    def __init__(self) -> None:
        self.frames: list[Any] = []
        self.count = 0
        self.inside = False  # A call is under way, so those that it makes are its own.
        self.line = 0  # The page sets it. Elsewhere Python tells.
        self.file = ""


RECORDER = Recorder()


# Call it once in each frame. When the game ends, even by a crash, its
# last ten seconds are in collisions.json. Open that in the playground.
def public_record() -> None:
    if not RECORDER.count:
        import atexit
        import sys

        game = sys._getframe(1)
        RECORDER.file = game.f_code.co_filename
        record_calls(game.f_globals)
        atexit.register(save_recording)
    RECORDER.frames.append(next_frame())
    del RECORDER.frames[:-600]


def next_frame() -> Any:
    RECORDER.count += 1
    return {"number": RECORDER.count, "calls": [], "more": 0}


# Until now each call was the plain one, so a game that never records
# pays nothing.
def record_calls(game: dict[str, Any]) -> None:
    for name, describe in describers().items():
        plain = globals()[name]
        globals()[name] = recorded(name, plain, describe)
        if game.get(name) is plain:
            game[name] = globals()[name]


def recorded(name: str, plain: Any, describe: Any) -> Any:
    def recording(*given: Any, **named: Any) -> Any:
        if RECORDER.inside:
            return plain(*given, **named)
        values = [list(one) if hasattr(one, "__next__") else one for one in given]
        RECORDER.inside = True
        try:
            try:
                call = describe(*values, **named)
            except (TypeError, ValueError, AttributeError):
                call = None  # The call itself will say what is wrong.
            result = plain(*values, **named)
        finally:
            RECORDER.inside = False
        if call:
            call["name"] = name
            answer_into(call, result)
            keep_call(call)
        return result

    return recording


# A frame keeps 40: those that hit, and then the nearest misses.
def keep_call(call: Any) -> None:
    frame = RECORDER.frames[-1]
    calls = frame["calls"]
    if call["hit"]:
        call["gap"] = -1
    if len(calls) == 40:
        frame["more"] += 1
        gaps = [one["gap"] for one in calls]
        if call["gap"] >= max(gaps):
            return
        del calls[39 - list(reversed(gaps)).index(max(gaps))]
    call["line"] = RECORDER.line
    if RECORDER.file:
        import sys

        caller = sys._getframe(2)
        call["line"] = caller.f_lineno
        if caller.f_code.co_filename != RECORDER.file:
            call["file"] = caller.f_code.co_filename.replace("\\", "/").split("/")[-1]
    calls.append(call)


# A level or a mask is written once, and named by its place in `grids`.
def save_recording() -> None:
    import json
    import linecache
    import sys
    import traceback

    grids: dict[str, int] = {}
    for call in [call for frame in RECORDER.frames for call in frame["calls"]]:
        for shape in call["shapes"] + call["others"]:
            if isinstance(shape[-1], str):
                shape[-1] = grids.setdefault(shape[-1], len(grids))
    whole: Any = {"format": "collision-playground-recording", "version": 1, "language": "python"}
    whole.update(code="".join(linecache.getlines(RECORDER.file)), grids=list(grids))
    error = getattr(sys, "last_value", None)
    if error:
        steps = traceback.extract_tb(error.__traceback__)
        lines = [0] + [step.lineno or 0 for step in steps if step.filename == RECORDER.file]
        whole.update(error=f"{type(error).__name__}: {error}", line=lines[-1])
    with open("collisions.json", "w", encoding="utf-8") as file:
        file.write(json.dumps(dict(whole, frames=RECORDER.frames), default=float))
