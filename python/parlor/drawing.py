"""A state as an SVG picture, which is how a notebook shows it."""

import math
from collections import defaultdict
from typing import Any
from xml.etree import ElementTree

from parlor._native import State

Json = dict[str, Any]

_CELL = 40
_GREY = "#808080"  # shows on light and on dark pages
_WOOD = "#e9c98d"
_HEXAGON = [(0, -2 / 3), (0.5, -1 / 3), (0.5, 1 / 3), (0, 2 / 3), (-0.5, 1 / 3), (-0.5, -1 / 3)]
_WEDGE = [(0, -0.45), (0.3, -0.3), (0.4, 0.42), (-0.4, 0.42), (-0.3, -0.3)]
_PANEL_WIDTH = 7


def _ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return "#111111" if 3 * red + 6 * green + blue > 1400 else "#ffffff"


def _add(parent: ElementTree.Element, tag: str, **attributes: str | float) -> ElementTree.Element:
    texts = {
        name.replace("_", "-"): value if isinstance(value, str) else f"{value * _CELL:.1f}"
        for name, value in attributes.items()
    }
    return ElementTree.SubElement(parent, tag, texts)


def _write(parent: ElementTree.Element, text: str, size: float, **style: str | float) -> None:
    _add(parent, "text", **{"dy": "0.35em", "font_size": size, **style}).text = text


def _polygon(corners: list[tuple[float, float]]) -> str:
    return " ".join(f"{x * _CELL:.1f},{y * _CELL:.1f}" for x, y in corners)


def _at(
    parent: ElementTree.Element, x: float, y: float, scale: float = 1, turn: int = 0
) -> ElementTree.Element:
    place = f"translate({x * _CELL:.1f} {y * _CELL:.1f}) scale({scale:.2f}) rotate({turn})"
    return _add(parent, "g", transform=place)


def _centre(site: Json) -> tuple[float, float]:
    return site["x"] + site["width"] / 2, site["y"] + site["height"] / 2


def _draw_site(picture: ElementTree.Element, site: Json, is_outlined: bool) -> None:
    group = _at(picture, *_centre(site))
    width, height, tint = site["width"], site["height"], site.get("tint", "none")
    edge = "#d00000" if site.get("alert") else "#00000040" if is_outlined else "none"
    if site["shape"] == "hexagon":
        corners = [(x * width, y * height) for x, y in _HEXAGON]
        _add(group, "polygon", points=_polygon(corners), fill=tint, stroke=edge)
    elif site["shape"] == "circle":
        _add(group, "ellipse", rx=width / 2, ry=height / 2, fill=tint, stroke=edge)
    else:
        box = {"x": -width / 2, "y": -height / 2, "width": width, "height": height}
        _add(group, "rect", **box, fill=tint, stroke=edge)
    if mark := site.get("mark"):
        _write(group, mark["glyph"] or mark["letter"], 0.5, fill="#00000070")


def _draw_token(group: ElementTree.Element, token: Json, seats: list[Json]) -> None:
    look, count = token["look"], token["count"]
    colour = _GREY if token["seat"] is None else seats[token["seat"]]["colour"]
    text = token.get("glyph") or (token.get("letter", "") if look != "block" else "")
    if look == "figure":
        outline = {"stroke": _ink_on(colour), "paint_order": "stroke"}
        _write(group, text + "\ufe0e", 0.85, fill=colour, stroke_width=0.04, **outline)
    else:
        if look in ("wedge", "tile"):
            colour = _WOOD
        elif look == "block":
            colour = "#444444"
        elif look in ("card", "die"):
            text = (str(count) if count else "") if look == "die" else text
            colour = "#ffffff" if text else "#35528f"
        style = {"fill": colour, "stroke": "#000000a0"}
        if look == "wedge":
            _add(group, "polygon", points=_polygon(_WEDGE), **style)
        elif look in ("block", "card", "die"):
            _add(group, "rect", x=-0.42, y=-0.45, width=0.84, height=0.9, rx=0.08, **style)
        else:
            _add(group, "circle", r=0.42, **style)
        size = 0.55 if len(text) < 2 else 0.36
        _write(group, text, size, fill=token.get("ink", _ink_on(colour)))
    if count > 1 and look != "die":
        place = _at(group, 0.34, 0.34, 0.5) if text else group
        _add(place, "circle", r=0.32, fill="#111111")
        _write(place, str(count), 0.42, fill="#ffffff")


def _draw_board(picture: ElementTree.Element, view: Json, tokens: dict[str, list[Json]]) -> None:
    lines = view.get("lines", [])
    for site in view["sites"]:
        _draw_site(picture, site, is_outlined=not lines and not site.get("backdrop"))
    for line in lines:
        _add(picture, "line", **line, stroke="#000000a0")
    for label in view["labels"]:
        _write(_at(picture, label["x"] + 0.5, label["y"] + 0.5), label["text"], 0.35, fill=_GREY)
    for site in view["sites"]:
        x, y = _centre(site)
        across = math.ceil(math.sqrt(len(tokens[site["name"]])))
        for index, token in enumerate(tokens[site["name"]]):
            pitch = min(site["width"], site["height"]) / across
            down, right = ((part - (across - 1) / 2) * pitch for part in divmod(index, across))
            group = _at(picture, x + right, y + down, min(pitch, 1), token.get("facing", 0))
            _draw_token(group, token, view["seats"])


def svg(state: State, seat: int | str | None = None) -> str:
    """The board, the panels and the status, as that seat or the public sees them."""
    view = state.view(seat)
    tokens: dict[str, list[Json]] = defaultdict(list)
    for token in view["tokens"]:
        tokens[token["site"]].append(token)
    picture = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg")
    picture.attrib |= {"font-family": "sans-serif", "text-anchor": "middle"}
    _draw_board(picture, view, tokens)

    things = view["sites"] + view["labels"] or [{"x": 0, "y": 0, "width": 0, "height": 0}]
    left, top = (min(thing[axis] for thing in things) - 0.25 for axis in "xy")
    right = max(thing["x"] + thing.get("width", 1) for thing in things) + 0.4
    bottom = max(thing["y"] + thing.get("height", 1) for thing in things) + 0.25
    y = top + 0.5
    for panel in [{"name": None, "title": view["status"], "text": ""}, *view["panels"]]:
        words = f"{panel['title']} {panel['text']}".strip()
        _write(_at(picture, right, y), words, 0.33, fill=_GREY, text_anchor="start")
        held = [
            token for token in tokens[panel["name"]] if token["count"] or token["look"] == "die"
        ]
        for index, token in enumerate(held):
            row, column = divmod(index, _PANEL_WIDTH)
            group = _at(picture, right + 0.5 + column * 0.9, y + 0.75 + row, 0.9)
            _draw_token(group, token, view["seats"])
        y += 0.65 + math.ceil(len(held) / _PANEL_WIDTH)

    width, height = (right + _PANEL_WIDTH + 1 - left) * _CELL, (max(bottom, y) - top) * _CELL
    picture.attrib |= {
        "viewBox": f"{left * _CELL:.0f} {top * _CELL:.0f} {width:.0f} {height:.0f}",
        "width": f"{width:.0f}",
        "height": f"{height:.0f}",
    }
    return ElementTree.tostring(picture, encoding="unicode")
