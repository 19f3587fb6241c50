"""sidebar.py OUTPUT: writes layout.xml with the sidebar filled in from the front page.

Each section there whose table rows start with links is a group. What the front page leaves out comes last.
"""

import sys
from pathlib import Path
from xml.etree import ElementTree

import pages


def groups() -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    title = ""
    for line, prose in pages.lines(pages.FRONT_PAGE):
        if prose and (heading := pages.HEADING.fullmatch(line)):
            title = heading[2]
        elif prose and line.startswith("| ") and (link := pages.LINK.match(line, 2)):
            found.setdefault(title, []).append(pages.target(pages.FRONT_PAGE, link))
    listed = {pages.FRONT_PAGE, pages.HEADERS / "grid.h"}.union(*found.values())
    for file in [*pages.all_pages(), *sorted(pages.HEADERS.glob("*.h"))]:
        if file not in listed:
            found.setdefault("More", []).append(file)
    return found


def add_entry(parent: ElementTree.Element, file: Path) -> None:
    title, name = (pages.headings(file)[0], pages.label(file)) if file.suffix == ".md" else (file.name, file.name)
    ElementTree.SubElement(parent, "tab", type="user", title=title, url=f"@ref {name}")


def write_layout(output: str) -> None:
    layout = ElementTree.parse(Path(__file__).with_name("layout.xml"))
    (sidebar,) = layout.findall("navindex")
    for title, files in groups().items():
        parent = sidebar
        if len(files) > 1:
            parent = ElementTree.SubElement(sidebar, "tab", type="usergroup", title=title, url="[none]")
        for file in files:
            add_entry(parent, file)
    layout.write(output)


if __name__ == "__main__":
    write_layout(sys.argv[1])
