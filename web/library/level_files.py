"""Reading a level's file: text, a CSV, or one of Tiled's."""

from __future__ import annotations

from typing import Any


# A level's rows, and the size of a tile if the text tells it.
def grid_in(text: str, layer: Any) -> tuple[Any, float | None]:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise ValueError("This level is not UTF-8 text. Save it again with the encoding UTF-8.")
    start = "".join(text[:200].split())
    try:
        if start.startswith(("<?xml", "<map")):
            return tiled_grid(tiled_xml(text), layer)
        if start.startswith(('{"', "[[", '["')):
            import json

            found = json.loads(text)
            return (found, None) if isinstance(found, list) else tiled_grid(found, layer)
    except Exception as error:
        if type(error) is ValueError:
            raise
        raise ValueError(f"This level's file is damaged: {error}") from None
    lines = text.split("\n")
    while lines and not lines[-1].strip():
        lines.pop()
    if not lines:
        raise ValueError("This level is empty.")
    return table_in(lines) or padded([list(line) for line in lines], " "), None


def padded(rows: list[list[Any]], empty: Any) -> list[Any]:
    width = max(len(row) for row in rows)
    full = [[empty if cell == "" else cell for cell in row] + [empty] * (width - len(row)) for row in rows]
    return ["".join(row) for row in full] if empty == " " else full


def is_number(cell: str) -> bool:
    return cell.lstrip("-").isdigit()


# The cells, if the lines are a CSV. A title above it is passed over.
def table_in(lines: list[str]) -> Any:
    filled = [line for line in lines if line.strip()]
    signs = [sign for sign in ",;\t" if 2 * sum(sign in line for line in filled) > len(filled)]
    last = filled[-1].split()
    if not signs and not (len(last) > 1 and all(map(is_number, last)) and has_empty_number(filled)):
        return None
    sign = signs[0] if signs else None
    rows = [[cell.strip(' "') for cell in line.rstrip(sign).split(sign)] for line in lines]
    numeric = [all(not cell or is_number(cell) for cell in row) for row in rows]
    lettered = [all(len(cell) < 2 for cell in row) for row in rows]
    if not (numeric[-1] or lettered[-1]):
        return None
    fitting = numeric if numeric[-1] else lettered
    first = [bool(fits and line.strip()) for fits, line in zip(fitting, lines)].index(True)
    if not all(fitting[first:]):
        if all(lettered[first:]):
            return padded(rows[first:], " ")
        line = first + fitting[first:].index(False)
        raise ValueError(f"Line {line + 1} of this level is not all tiles: {lines[line][:40]}")
    if not numeric[-1]:
        return padded(rows[first:], " ")
    numbers = [[int(cell) if cell else "" for cell in row] for row in rows[first:]]
    return padded(numbers, -1 if any(-1 in row for row in numbers) else 0)


def has_empty_number(lines: list[str]) -> bool:
    return any(cell in ("0", "-1") for line in lines for cell in line.split())


# A .tmx, in the form of Tiled's JSON.
def tiled_xml(text: str) -> dict[str, Any]:
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(text.strip())
    except ElementTree.ParseError as error:
        raise ValueError(f"This Tiled map is damaged: {error}.") from None
    layers = []
    for layer in root.iter("layer"):
        for data in layer.iter("data"):
            how, cells = data.get("encoding"), data.text or ""
            listed = cells.replace(",", " ").split() if how else [t.get("gid", "0") for t in data]
            content = cells if how == "base64" else listed
            layers.append(dict(layer.attrib, **data.attrib, data=content))
    return dict(root.attrib, infinite=root.get("infinite") == "1", layers=layers)


def tile_layers(group: Any) -> list[Any]:
    inner = [tile_layers(one) or [one] for one in group.get("layers", [])]
    return [one for some in inner for one in some if "data" in one]


def tiled_grid(found: Any, name: Any) -> tuple[Any, float]:
    if "tilewidth" not in found or "layers" not in found:
        raise ValueError("This is not a Tiled map.")
    if found.get("infinite"):
        raise ValueError("This map is endless. In Tiled's Map Properties, switch off Infinite.")
    if found.get("orientation", "orthogonal") != "orthogonal":
        raise ValueError(f"This map is {found['orientation']}. Only orthogonal maps can be read.")
    if found["tilewidth"] != found["tileheight"]:
        raise ValueError("This map's tiles are not square.")
    layers = tile_layers(found)
    chosen = [one for one in layers if name is None or one.get("name") == name]
    if len(chosen) != 1:
        names = ", ".join(str(one.get("name")) for one in layers) or "none"
        raise ValueError(f"Name one of this map's tile layers, with layer=. They are: {names}.")
    cells, width = layer_cells(chosen[0]), int(chosen[0]["width"])
    if len(cells) != width * int(chosen[0]["height"]):
        raise ValueError("This Tiled map is damaged: its layer has the wrong number of tiles.")
    return [cells[at : at + width] for at in range(0, len(cells), width)], int(found["tilewidth"])


def layer_cells(layer: Any) -> list[int]:
    if not isinstance(layer["data"], str):
        return [int(cell) for cell in layer["data"]]
    import base64
    import zlib

    if layer.get("compression") == "zstd":
        raise ValueError("This map is packed with Zstandard. In Tiled, set its layer format to CSV.")
    data = base64.b64decode(layer["data"])
    if layer.get("compression"):
        data = zlib.decompress(data, 47)  # zlib or gzip
    return [int.from_bytes(data[at : at + 4], "little") for at in range(0, len(data), 4)]
