"""verify.py XML_FOLDER: fails on what Doxygen lets pass.

That is a public name with no comment; and in the pages, the README or a header's comments, a link, name or path that
leads nowhere. It also fails on an SVG that cannot shrink to fit a narrow page.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import pages
from pages import CHECKOUT

NAME = re.compile(r"\b(?:grid|GRID)_\w+")
HEADER = re.compile(r"(?:(?<![\w/`.])|(?<=\bgrid/))\w+\.h\b")
PATH = re.compile(r"(?<![\w/.$-])(?:cmake|docs|examples|include|src|tests|tools)/[\w./-]*\w")
OTHER_LINK = re.compile(r"\]\((?!https?:)|^\[[^]]+\]:|\b(?:href|src)=")
PLACEHOLDER = re.compile(r"\b[A-Z]{4,}\b")
C_COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
CONTRIBUTOR_PAGES = ("architecture.md", "contributing.md")


def undocumented(xml_folder: Path) -> Iterator[str]:
    for file in sorted([*xml_folder.glob("*_8h.xml"), *xml_folder.glob("struct*.xml"), *xml_folder.glob("union*.xml")]):
        document = ElementTree.parse(file)
        owner = document.findtext("compounddef/compoundname")
        for item in document.iter():
            if item.tag not in ("compounddef", "memberdef", "enumvalue"):
                continue
            if item.find("briefdescription/para") is None and item.find("detaileddescription/para") is None:
                yield f"{owner}: {item.findtext('name', owner)} is public, and has no comment"


def names_in_code(*patterns: str) -> set[str]:
    """The names that these files use outside comments."""
    names = set()
    for file in (file for pattern in patterns for file in CHECKOUT.glob(pattern)):
        comment = C_COMMENT if file.suffix in (".c", ".h") else re.compile("#.*")
        names.update(NAME.findall(comment.sub("", file.read_text(encoding="utf-8"))))
    return names


def stale_mentions(line: str, names: set[str]) -> Iterator[str]:
    for name in NAME.findall(line):
        is_prefix = name.endswith("_") and any(known.startswith(name) for known in names)
        if name not in names and not is_prefix:
            yield f"nothing is named {name}"
    for path in PATH.findall(line):
        if not (CHECKOUT / path).exists() and not PLACEHOLDER.search(path):
            yield f"there is no {path}"


def missing_headers(line: str) -> Iterator[str]:
    return (f"there is no public header {name}" for name in HEADER.findall(line) if not (pages.HEADERS / name).exists())


def broken_links(page: Path, line: str) -> Iterator[str]:
    if OTHER_LINK.search(pages.LINK.sub("", line)):
        yield "a link can be checked only as [text](file#section), on one line"
    for link in pages.LINK.finditer(line):
        target = pages.target(page, link)
        if not target.exists():
            yield f"there is no {link['file']}"
        elif link["anchor"] and link["anchor"] not in map(pages.anchor, pages.headings(target)):
            yield f"{target.name} has no section #{link['anchor']}"


def located(file: Path, number: int, faults: Iterable[str]) -> Iterator[str]:
    return (f"{file.relative_to(CHECKOUT)}:{number}: {fault}" for fault in faults)


def dead_ends() -> Iterator[str]:
    for_users = names_in_code("include/grid/*.h", "CMakeLists.txt", "cmake/*") | {"GRID_SIMD"}
    for_contributors = for_users | names_in_code("src/**/*.[ch]")
    for page in [CHECKOUT / "README.md", *pages.all_pages()]:
        names = for_contributors if page.name in CONTRIBUTOR_PAGES else for_users
        for number, (line, prose) in enumerate(pages.lines(page), 1):
            yield from located(page, number, stale_mentions(line, names))
            if prose:
                yield from located(page, number, [*broken_links(page, line), *missing_headers(line)])
    for header in sorted(pages.HEADERS.glob("*.h")):
        for number, line in enumerate(header.read_text(encoding="utf-8").splitlines(), 1):
            yield from located(header, number, stale_mentions(line, for_users))
            if not line.startswith("#include"):
                yield from located(header, number, missing_headers(line))


def rigid_pictures() -> Iterator[str]:
    for picture in sorted(pages.DOCS.glob("images/*.svg")):
        if "viewBox" not in ElementTree.parse(picture).getroot().attrib:
            yield f"{picture.relative_to(CHECKOUT)}: it has no viewBox, so a narrow page would crop it"


if __name__ == "__main__":
    sys.exit("\n".join([*undocumented(Path(sys.argv[1])), *dead_ends(), *rigid_pictures()]) or None)
