"""Runs a student's function. python.ts calls `offer` and `load` at first, and then `call`."""

import io
import json
import math
import sys

from arguments import argument

scope: "dict[str, object]" = {"__name__": "__main__"}
passed: "dict[str, object]" = {}


def failure(error: BaseException) -> str:
    told = io.StringIO()
    vars_of_sys: dict[str, object] = sys.__dict__
    printer = vars_of_sys["print_exception"]
    if callable(printer):
        printer(error, told)
    return json.dumps({"traceback": told.getvalue()})


def offer(code: str, name: str) -> None:
    """A function that was passed in another task. It keeps its own helpers, and prints nothing."""
    own: dict[str, object] = {}

    def call_it(*values: object, **named: object) -> object:
        if not own:
            own.update(passed, __name__=name, print=lambda *_, **__: None)
            exec(compile(code, name, "exec"), own)  # noqa: S102 (running it is the point)
        function = own[name]
        return function(*values, **named) if callable(function) else None

    scope[name] = passed[name] = call_it


def load(code: str, name: str) -> str:
    try:
        exec(compile(code, "student", "exec"), scope)  # noqa: S102 (running it is the point)
    except BaseException as error:  # noqa: BLE001 (each is shown to the student)
        return failure(error)
    return json.dumps({} if callable(scope.get(name)) else {"missing": name})


def plain(value: object, depth: int = 0) -> object:
    """As much of a result as JSON can carry."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, (bool, int, str)):
        return value
    if isinstance(value, (list, tuple)) and depth < 2:
        return [plain(part, depth + 1) for part in value]
    if depth > 0:
        return None
    fields = value if hasattr(value, "items") else getattr(value, "__dict__", {})
    return {str(key): plain(part, 2) for key, part in fields.items()}


def call(name: str, arguments: str) -> str:
    try:
        function = scope[name]
        values = [argument(value, scope) for value in json.loads(arguments)]
        result = function(*values) if callable(function) else None
        return json.dumps({"value": plain(result), "shown": repr(result)[:200]})
    except BaseException as error:  # noqa: BLE001 (each is shown to the student)
        return failure(error)
