"""grid-hexgen as a user runs it. tests/checks/hexgen.sh compiles and runs the other languages."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

LANGUAGES = ["python", "cpp", "javascript", "typescript", "java", "csharp", "racket"]


def hexgen(*arguments: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([os.environ["GRID_HEXGEN"], *arguments], capture_output=True, text=True, check=False)


class HexgenTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def test_each_language_gets_two_files_in_a_new_folder_and_the_range_is_stated(self) -> None:
        for language in LANGUAGES:
            out = self.folder / "new" / language
            paths = [Path(line) for line in hexgen("--lang", language, "--out", str(out)).stdout.splitlines()]
            self.assertEqual(len(paths), 2)
            self.assertCountEqual(paths, out.iterdir())
            self.assertIn("2^28", paths[0].read_text())

    def test_python_passes_its_own_tests_and_gives_published_values(self) -> None:
        hexgen("--lang", "python", "-o", str(self.folder))
        subprocess.run([sys.executable, "test_hexes.py"], cwd=self.folder, capture_output=True, check=True)
        script = "from hexes import Hex; print([(h.q, h.r) for h in Hex(0, 0).line(Hex(1, -5))])"
        line = subprocess.check_output([sys.executable, "-c", script], cwd=self.folder, text=True)
        self.assertEqual(line, "[(0, 0), (0, -1), (0, -2), (1, -3), (1, -4), (1, -5)]\n")

    def test_python_places_tiles_as_tmxrasterizer_does(self) -> None:
        hexgen("--lang", "python", "-o", str(self.folder))
        script = """from hexes import *
layout = TiledMap(OffsetKind.ODD_R, 55, 64, 32).to_layout()
corners = layout.corners(Offset(38, 38).to_hex(OffsetKind.ODD_R))
print(min(corner.x for corner in corners), min(corner.y for corner in corners))"""
        corner = subprocess.check_output([sys.executable, "-c", script], cwd=self.folder, text=True)
        self.assertEqual(corner, "2052.0 1824.0\n")

    def test_python_names_the_choices_when_one_is_mistyped(self) -> None:
        hexgen("--lang", "python", "-o", str(self.folder))
        for call, choice in [
            ("Layout('flat', Point(1, 1), Point(0, 0))", "Orientation.FLAT"),
            ("ShapedLayout(Axis.Q, Point(1, 1), Point(0, 0), 0.5)", "Orientation.FLAT"),
            ("TiledMap('y', 32, 32, 16)", "OffsetKind.ODD_R"),
            ("Offset(1, 1).to_hex(None)", "OffsetKind.ODD_R"),
            ("Hex(1, 1).to_doubled(0)", "DoubledKind.DOUBLE_WIDTH"),
            ("Hex(1, 1).reflect(Hex(0, 0), 'q')", "Axis.Q"),
        ]:
            result = subprocess.run([sys.executable, "-c", "from hexes import *;" + call], cwd=self.folder,
                                    capture_output=True, text=True, check=False)
            self.assertRegex(result.stderr, "TypeError: expected one of .*" + choice)

    def test_bad_usage_names_the_cause_and_writes_nothing(self) -> None:
        out = ["--out", str(self.folder / "new")]
        for arguments, cause in [
            (out, "--lang"),
            (["--lang", "java"], "--out"),
            (["--lang", "java", "--out", ""], "--out"),
            (["--lang", "cobol", *out], "'cobol'"),
            (["--lang", "java", "extra", *out], "'extra'"),
            (["--fast", *out], "--fast"),
        ]:
            result = hexgen(*arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(cause, result.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_file_in_the_way_is_reported_and_kept(self) -> None:
        file = self.folder / "notes"
        file.write_text("kept")
        result = hexgen("--lang", "cpp", "--output", str(file))
        self.assertEqual((result.returncode, file.read_text()), (1, "kept"))
        self.assertIn(str(file), result.stderr)


if __name__ == "__main__":
    unittest.main()
