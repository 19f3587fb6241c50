"""The manual's Markdown pages, read as a repository browser reads them."""

import re
from collections.abc import Iterator
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
DOCS = CHECKOUT / "docs"
HEADERS = CHECKOUT / "include/grid"
FRONT_PAGE = DOCS / "index.md"

HEADING = re.compile(r"(#+) (.+)")
LINK = re.compile(r"(?P<image>!?)\[(?P<text>[^\[\]]*)\]\((?!\w+:)(?P<file>[^#)\s]*)(?:#(?P<anchor>[^)\s]*))?\)")


def all_pages() -> list[Path]:
    return sorted(DOCS.glob("*.md"))


def lines(page: Path) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is prose rather than part of a fenced block."""
    fenced = False
    for line in page.read_text(encoding="utf-8").splitlines():
        is_fence = line.lstrip().startswith("```")
        fenced ^= is_fence
        yield line, not (fenced or is_fence)


def headings(page: Path) -> list[str]:
    """The title, then each section's heading."""
    return [match[2] for line, prose in lines(page) if prose and (match := HEADING.fullmatch(line))]


def anchor(heading: str) -> str:
    """The anchor that GitHub and GitLab give a heading."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def target(page: Path, link: re.Match[str]) -> Path:
    """The file that a match of LINK points to."""
    return (page.parent / link["file"]).resolve() if link["file"] else page


def label(page: Path, section: str | None = None) -> str:
    """Doxygen's name for a page or a section. All pages share one set of names."""
    return f"{page.stem}--{section}" if section else page.stem
