"""to_doxygen.py FILE: Doxygen's input filter, which lets pages and comments stay plain. It keeps line numbers."""

import re
import sys
from pathlib import Path

import pages

CODE_OR_BARE_NAME = re.compile(r"`[^`]*`|(?P<name>\b(?:grid|GRID)_\w+\b(?!\(|[^[]*]\())")
COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)
DOXYGEN_SPECIAL = re.compile(r'[\\@&$#<>%"]')


def convert_word(word: re.Match[str]) -> str:
    if word["name"]:
        return "::" + word[0]  # Doxygen links functions and structs unasked, but not constants, enums or opaque types
    if word[0].count('"') % 2:  # it would take a lone quotation mark for the start of a string, and run on to its end
        return "<tt>" + DOXYGEN_SPECIAL.sub(r"\\\g<0>", word[0].strip("`")) + "</tt>"
    return f"`{word[0]}`" if "'" in word[0] else word[0]  # it would read `this' as a quotation


def convert_prose(prose: str) -> str:
    return CODE_OR_BARE_NAME.sub(convert_word, prose)


def convert_comment(comment: re.Match[str]) -> str:
    return "\n".join(line if line.startswith(" *     ") else convert_prose(line) for line in comment[0].split("\n"))


def convert_link(page: Path, link: re.Match[str]) -> str:
    target = pages.target(page, link)
    if link["image"]:
        return link[0]
    if target in pages.all_pages():
        return f"[{link['text']}](@ref {pages.label(target, link['anchor'])})"
    return link["text"]  # Doxygen links a header's name itself, and other files are not in the manual


def convert_heading(page: Path, heading: re.Match[str]) -> str:
    marks, text = heading.groups()
    name = pages.label(page, pages.anchor(text) if marks != "#" else None)
    if page != pages.FRONT_PAGE:
        return f"{marks} {text} {{#{name}}}"
    # Doxygen would put the front page's sections in the sidebar, beside the groups of the same names.
    return heading[0] if marks == "#" else f"<h1>@anchor {name} {text}</h1>"


def convert_line(page: Path, line: str) -> str:
    if heading := pages.HEADING.fullmatch(line):
        return convert_heading(page, heading)
    return pages.LINK.sub(lambda link: convert_link(page, link), convert_prose(line))


def convert(file: Path) -> str:
    if file.suffix == ".h":
        return COMMENT.sub(convert_comment, file.read_text(encoding="utf-8"))
    return "".join((convert_line(file, line) if prose else line) + "\n" for line, prose in pages.lines(file))


if __name__ == "__main__":
    sys.stdout.buffer.write(convert(Path(sys.argv[1]).resolve()).encode())
