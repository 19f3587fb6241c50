"""hexmap, whose path is in the environment as HEXMAP, and the pages that show its pictures."""

import os
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

CHECKOUT = Path(__file__).resolve().parents[2]
PAGES = "".join(page.read_text() for page in CHECKOUT.glob("docs/hex*.md"))


def hexmap(arguments: str, text: str = "") -> "subprocess.CompletedProcess[str]":
    command = [os.path.abspath(os.environ["HEXMAP"]), *arguments.split()]
    return subprocess.run(
        command, input=text, encoding="utf-8", capture_output=True, cwd=CHECKOUT, timeout=60, check=False
    )


def layer(svg: str, name: str) -> list[ElementTree.Element]:
    return ElementTree.fromstring(svg).findall(f"*[@id='{name}']/*")


def texts(svg: str, name: str) -> list[str]:
    return [element.text or "" for element in layer(svg, name)]


class Drawing(unittest.TestCase):
    def test_each_symbol_is_drawn_whatever_the_blanks_and_line_ends(self) -> None:
        drawn = [hex.get("href") for hex in layer(hexmap("-", ". f h\r\n\r\n\t~#.").stdout, "terrain")]
        self.assertEqual(drawn, ["#grass", "#forest", "#hills", "#water", "#mountain", "#grass"])

    def test_a_map_is_the_same_however_an_editor_saved_it(self) -> None:
        clean = hexmap("-", ".f\nh~\n").stdout
        self.assertEqual(len({hex.get("y") for hex in layer(clean, "terrain")}), 2)
        for text in "\ufeff.f\r\nh~\r\n", ".f\rh~\r":
            self.assertEqual(hexmap("-", text).stdout, clean)

    def test_a_path_goes_around_what_costs_more(self) -> None:
        self.assertEqual(texts(hexmap("- --from 0,0 --to 3,0", ".hh.\n....").stdout, "total"), ["4"])

    def test_no_path_is_a_note(self) -> None:
        done = hexmap("- --from 0,0 --to 2,0", ".~.")
        self.assertEqual((done.returncode, done.stderr), (0, "hexmap: note: no path leads to 2,0\n"))
        self.assertEqual(texts(done.stdout, "total"), [])

    def test_a_range_of_two_on_grass_has_19_hexes_and_30_sides(self) -> None:
        for kind in ("odd-r", "even-r", "odd-q", "even-q"):
            svg = hexmap(f"- --from 2,2 --range 2 --offset {kind}", ".....\n" * 5).stdout
            self.assertEqual((len(layer(svg, "range")), len(layer(svg, "border"))), (19, 30))
            self.assertEqual(sorted(texts(svg, "costs")), ["1"] * 6 + ["2"] * 12)

    def test_mountains_hide_what_water_does_not(self) -> None:
        self.assertEqual(len(layer(hexmap("- --from 0,0 --sight 9", ".~.#..").stdout, "fog")), 2)

    def test_labels_are_axial_or_offset(self) -> None:
        self.assertEqual(texts(hexmap("--size 1x3 --coordinates axial").stdout, "labels"), ["0,0", "0,1", "-1,2"])
        self.assertEqual(texts(hexmap("--size 1x3 --coordinates offset").stdout, "labels"), ["0,0", "0,1", "0,2"])

    def test_the_seed_picks_the_map(self) -> None:
        self.assertEqual(hexmap("").stdout, hexmap("--seed 1").stdout)
        self.assertNotEqual(hexmap("").stdout, hexmap("--seed 2").stdout)


class Errors(unittest.TestCase):
    def refused(self, arguments: str, text: str, status: int, message: str) -> None:
        done = hexmap(arguments, text)
        self.assertEqual((done.returncode, done.stdout), (status, ""))
        self.assertIn(message, done.stderr)

    def test_a_bad_map_gets_its_line_column_and_cause(self) -> None:
        for text, message in {
            "..\n .x": ":2:3: 'x' is no terrain",
            "..\r\n..\r.x": ":3:2: 'x' is no terrain",
            "\ufeffx": ":1:1: 'x' is no terrain",
            "\uff0e": ":1:1: byte 0xEF is no terrain",
            ".\0": ":1:2: byte 0x00 is no terrain",
            "...\n\n..\n": ":3:3: this row ends after 2 of 3 hexes",
            "..\n. . .": ":2:5: this row is longer than the first",
            "": ":1:1: the map has no hexes",
            "." * 257: ":1:257: a map has at most 256",
            ".\n" * 257: ":257:1: a map has at most 256",
        }.items():
            self.refused("-", text, 1, message)

    def test_bad_files_and_places_fail(self) -> None:
        self.refused("missing.txt", "", 1, "missing.txt: No such file")
        self.refused("-o missing/map.svg", "", 1, "missing/map.svg")
        self.refused("- --from 2,0", "..", 1, "--from 2,0 is off the map, whose last hex is 1,0")

    def test_bad_usage_names_the_option(self) -> None:
        for arguments in ("--to 1,1", "--from 1", "--from 1,99999999999", "--size 257x1", "--offset x", "--seed 1 -"):
            self.refused(arguments, "", 2, arguments.split()[0])


class Page(unittest.TestCase):
    def test_each_picture_is_what_its_command_draws(self) -> None:
        commands = {name: words for words, name in re.findall(r"^hexmap (.*) -o docs/(.*)$", PAGES, re.MULTILINE)}
        shown = re.findall(r"\]\((\S+\.svg)\)", PAGES)
        by_hexmap = {name for name in shown if layer((CHECKOUT / "docs" / name).read_text(), "terrain")}
        self.assertEqual(set(commands), by_hexmap)
        for name, arguments in commands.items():
            self.assertEqual(hexmap(arguments).stdout, (CHECKOUT / "docs" / name).read_text(), name)


if __name__ == "__main__":
    unittest.main()
