"""What makes a collection's pages a publisher's own: its names for the puzzles, its logo, colour and style sheet."""

import os
from base64 import b64encode
from collections.abc import Mapping
from typing import Any, NamedTuple
from xml.etree import ElementTree

from puzzlemill.errors import InputError
from puzzlemill.text.decode import decode
from puzzlemill.text.files import read_own_file

KEYS = ("names", "logo", "colour", "style")  # In config.yaml.

Colour = str  # As in #00aa55.

_WHITE, _BLACK, _NIGHT = "#ffffff", "#000000", "#17191a"
_DARKEST_PAPER, _LIGHTEST_NIGHT = "#eceee6", "#2d3234"  # Of the grounds that page.css has for text, in each theme.
_READABLE = 4.5  # The contrast that WCAG asks of text.
_OPENINGS = {"png": b"\x89PNG\r\n\x1a\n", "jpg": b"\xff\xd8\xff", "gif": b"GIF8"}


class Logo(NamedTuple):
    """A picture that browsers and the PDF can both show."""

    data: bytes
    format: str  # svg, png, jpg, gif or webp.

    def address(self) -> str:
        """The picture as a data: address."""
        subtype = {"svg": "svg+xml", "jpg": "jpeg"}.get(self.format, self.format)
        return f"data:image/{subtype};base64,{b64encode(self.data).decode()}"


class Brand(NamedTuple):
    """A collection's own look. By default it has none."""

    names: Mapping[str, str] = {}  # By kind.
    logo: Logo | None = None
    colour: Colour | None = None
    style: str = ""  # CSS, to be laid over ours.

    def ink(self) -> Colour:
        """The colour for text and thin lines on white: as little darker as lets them be read."""
        return _readable(self.colour, _DARKEST_PAPER, _BLACK) if self.colour else _BLACK

    def site_style(self) -> str:
        """The colour, as the site's variables. A fill has the very colour, but in the dark theme."""
        if not self.colour:
            return ""
        light = _readable(self.colour, _LIGHTEST_NIGHT, _WHITE)
        on_colour = max(_WHITE, _BLACK, key=lambda each: contrast(each, str(self.colour)))
        return (
            f":root {{ --accent: {self.colour}; --on-accent: {on_colour}; --accent-ink: {self.ink()}; }}\n"
            "@media screen and (prefers-color-scheme: dark) {\n"
            f"  :root {{ --accent: {light}; --on-accent: {_NIGHT}; --accent-ink: {light}; }}\n}}\n"
        )

    def sheet_styles(self) -> list[str]:
        """The style sheets to lay over that of a page to print."""
        colour = self.colour and f"h1, h2 {{ color: {self.ink()}; }}\nh1 {{ border-color: {self.colour}; }}\n"
        return list(filter(None, [colour, self.logo and logo_style("h1", self.logo.address()), self.style]))


def logo_style(heading: str, address: str) -> str:
    """CSS that shows a logo beside each `heading`. A year of pages then holds only one copy of it."""
    box = 'content: ""; float: right; width: 45mm; height: 8mm; margin-left: 3mm; print-color-adjust: exact'
    picture = f'background: url("{address}") right center / contain no-repeat'
    return f"{heading} {{ display: flow-root; line-height: 8mm; }}\n{heading}::before {{ {box}; {picture}; }}\n"


def read_brand(settings: Mapping[str, Any], workspace: str = "") -> Brand:
    """The brand that the `KEYS` among a collection's settings describe."""
    logo, style = (settings.get(name) and os.path.join(workspace, settings[name]) for name in ("logo", "style"))
    digits = settings.get("colour", "").removeprefix("#").lower()
    return Brand(
        {kind: " ".join(name.split()) for kind, name in settings.get("names", {}).items()},
        _read_logo(logo) if logo else None,
        "#" + "".join(digit * (6 // len(digits)) for digit in digits) if digits else None,
        decode(read_own_file(style)) if style else "",
    )


def _read_logo(path: str) -> Logo:
    """The picture in a file, which is known by its content and not by its name."""
    data = read_own_file(path).data
    for name, opening in _OPENINGS.items():
        if data.startswith(opening):
            return Logo(data, name)
    if (data[:4], data[8:12]) == (b"RIFF", b"WEBP"):
        return Logo(data, "webp")
    try:
        tag = ElementTree.fromstring(data).tag
    except (ElementTree.ParseError, LookupError, ValueError):
        tag = None
    if tag == "svg":
        remedy = 'give its first tag xmlns="http://www.w3.org/2000/svg"'
        raise InputError.about(path, "is an SVG that no browser would show", remedy=remedy)
    if tag != "{http://www.w3.org/2000/svg}svg":
        raise InputError.about(path, "is no picture that a page can show", remedy="save the logo as SVG, PNG or JPEG")
    return Logo(data, "svg")


def contrast(one: Colour, other: Colour) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    shares = (part / 255 for part in bytes.fromhex(colour[1:]))
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _readable(colour: Colour, ground: Colour, towards: Colour) -> Colour:
    """`colour`, mixed with as little of `towards` as lets it be read on `ground`."""
    parts = list(zip(bytes.fromhex(colour[1:]), bytes.fromhex(towards[1:]), strict=True))
    mixes = (f"#{bytes(round(own + (end - own) * step / 50) for own, end in parts).hex()}" for step in range(51))
    return next(mix for mix in mixes if contrast(mix, ground) >= _READABLE)
