"""Runs answers through the page's harness, in CPython. Reads a JSON list of jobs, and prints one."""

import contextlib
import io
import json
import sys

import harness

harness.failure = lambda error: json.dumps({"traceback": type(error).__name__})


def results(job):
    harness.scope.clear()
    harness.scope["__name__"] = "__main__"
    for name, code in job["earlier"]:
        harness.offer(code, name)
    halt = json.loads(harness.load(job["code"], job["name"]))
    return [halt] if halt else [json.loads(harness.call(job["name"], one)) for one in job["calls"]]


with contextlib.redirect_stdout(io.StringIO()):
    everything = [results(job) for job in json.load(sys.stdin)]
print(json.dumps(everything))
