"""usage: outline.py FILE... Prints each file's top-level definitions, as outline.ts describes them."""

import ast
import json
import sys
from pathlib import Path


def name_of(node: ast.stmt) -> "str | None":
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return node.name
    if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
        return node.targets[0].id
    return None


def uses_in(node: ast.stmt) -> "list[dict[str, object]]":
    """A function's own variables and parameters are left out."""
    own = {one.arg for one in ast.walk(node) if isinstance(one, ast.arg)}
    names = [one for one in ast.walk(node) if isinstance(one, ast.Name)]
    if isinstance(node, ast.FunctionDef):
        own |= {one.id for one in names if isinstance(one.ctx, ast.Store)}
    uses = [(one.id, one.lineno, one.col_offset) for one in names if one.id not in own]
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        uses.append((node.name, node.lineno, 4 if isinstance(node, ast.FunctionDef) else 6))
    return [{"name": name, "line": line - 1, "column": column} for name, line, column in uses]


def subject_of(node: ast.AST, text: str) -> "dict[str, object] | None":
    def source(part: ast.AST) -> str:
        return ast.get_source_segment(text, part) or ""

    if isinstance(node, ast.For):
        return {"name": source(node.target), "expression": source(node.target)}
    if isinstance(node, ast.Assign):
        return {"name": source(node.targets[0]), "expression": source(node)}
    if isinstance(node, ast.Return) and node.value:
        return {"expression": source(node.value)}
    if not isinstance(node, ast.If):
        return None
    test = node.test
    negated = isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not)
    return {"expression": source(test.operand if negated and isinstance(test, ast.UnaryOp) else test)}


def definitions(text: str) -> "list[dict[str, object]]":
    return [
        {
            "name": name_of(node),
            "first": min(one.lineno for one in [node, *getattr(node, "decorator_list", [])]) - 1,
            "end": node.end_lineno,
            "isFunction": isinstance(node, ast.FunctionDef),
            "isUnion": isinstance(node, ast.Assign) and isinstance(node.value, ast.BinOp),
            "uses": uses_in(node),
            "subjects": {
                one.lineno - 1: subject_of(one, text)
                for one in reversed(list(ast.walk(node)))
                if isinstance(one, ast.stmt) and "# @" in text.split("\n")[one.lineno - 2]
            },
        }
        for node in ast.parse(text).body
        if name_of(node)
    ]


print(json.dumps([definitions(Path(file).read_text(encoding="utf-8")) for file in sys.argv[1:]]))
