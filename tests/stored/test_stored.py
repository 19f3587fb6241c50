"""What a release stored still opens, with the same meaning. Never change a sample or its expected result.

Each class takes its program's path from the environment. Give the class's name as the argument.
"""
import json
import os
import subprocess
import unittest
from pathlib import Path

SAMPLES = Path(__file__).resolve().with_name("1.0")
MPIRUN = SAMPLES.parents[2] / "tools" / "mpirun.sh"

# What each glider sample holds. Four generations move it one cell down and to the right.
GLIDER_LINES = ["#CXRLE Pos=-3,2 Gen=5000000000", "#N Glider", "#O The libgrid authors", "#C Saved by release 1.0",
                "x = 3, y = 3, rule = B36/S23:T20,16", "bo$2bo$3o!"]
MOVED_GLIDER = {"generation": 5000000004, "population": 5, "rule": "B36/S23",
                "bounds": {"x": -2, "y": 3, "width": 3, "height": 3}}

# From the formula in the comment of grid_bitmap_randomize(), for seed 7 and density 0.37.
SOUP_ROWS = [".OO..OO....O...O.O.....O..O.O.....O..OOOOOO....O.O.O..OO.......O.O..O.",
             "....O..O......O....OO..O....O..O.O........OO.OOO...O...OO..O.....O.OO.",
             "OO.....O.OO.OOOO...OOOOOO..OOO...OOOO....O...O......................O."]


class StoredTest(unittest.TestCase):
    def output(self, command: list[str], arguments: str) -> str:
        done = subprocess.run([*command, *arguments.split()], cwd=SAMPLES, text=True, capture_output=True,
                              stdin=subprocess.DEVNULL, timeout=120)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def assert_reports(self, command: list[str], arguments: str, expected: dict[str, object]) -> None:
        """A later release may add keys."""
        result = json.loads(self.output(command, f"{arguments} --json"))
        self.assertEqual({key: result[key] for key in expected}, expected)


def program(variable: str) -> str:
    return os.path.abspath(os.environ[variable])


class Life(StoredTest):
    def test_each_pattern_format_keeps_its_cells_place_generation_board_and_description(self) -> None:
        for extension in "rle", "cells", "lif", "mc":
            with self.subTest(extension):
                lines = self.output([program("GRID_LIFE")], f"glider.{extension} -o -").splitlines()
                self.assertEqual([line for line in lines if line in GLIDER_LINES], GLIDER_LINES)
                self.assert_reports([program("GRID_LIFE")], f"glider.{extension} -g 4", MOVED_GLIDER)

    def test_a_checkpoint_resumes(self) -> None:
        self.assert_reports([program("GRID_LIFE")], "glider.pbm -g 4", MOVED_GLIDER)

    def test_a_gzip_file_that_was_padded_with_empty_blocks_opens(self) -> None:
        probe = subprocess.run([program("GRID_LIFE"), "block", "-o", "missing/a.gz"], text=True, capture_output=True)
        if "without zlib" in probe.stderr:
            self.skipTest("built without zlib")
        self.assert_reports([program("GRID_LIFE")], "padded.cells.gz",
                            {"population": 280, "bounds": {"x": 0, "y": 0, "width": 500, "height": 140}})

    def test_a_seed_gives_the_same_soup(self) -> None:
        drawing = self.output([program("GRID_LIFE")], "--soup 37 --seed 7 -s 70x3 --print")
        self.assertEqual(drawing.splitlines()[:3], SOUP_ROWS)


class Families(StoredTest):
    """The files of release 1.1, and the cells that Golly 5.1 has for each at generation 74."""

    AT_74 = {
        "aging.rle aging.mc": ["x = 10, y = 10, rule = 345/2/200:K20*+1,16",
                               "2.2A$2.2B$.A2CA$.B2DB$AC2ECpE$BDCDFEDCBA$AC2E.EDCBA$.B3DCBA$2.CBCBA$2.AB!"],
        "drift.rle drift.mc": ["x = 4, y = 2, rule = Drift", "BCA$.B.C!"],
        "fall.cells fall.lif": ["x = 3, y = 3, rule = Fall", "bo$2bo$3o!"],
        "strobing.rle": ["x = 7, y = 3, rule = B013568/S01", "4bo$o3bo$2b2o2bo!"],
        "marks.rle": ["x = 5, y = 4, rule = LifeHistory:T0,12", ".B.DF$2BC$3BA$.3A!"],
        "larger.rle": ["x = 5, y = 5, rule = R2,C3,S3-6,B4-5,NN", ".4A$.A2BA$2AB.A$.A2BA$.4A!"],
    }

    def test_each_file_keeps_its_states_place_rule_and_board(self) -> None:
        for names, expected in self.AT_74.items():
            for name in names.split():
                with self.subTest(name):
                    start = 71 if name == "strobing.rle" else 70
                    saved = self.output([program("GRID_LIFE")], f"../1.1/{name} -o -")
                    self.assertIn(f"#CXRLE Pos=-3,2 Gen={start}\n", saved)
                    lines = self.output([program("GRID_LIFE")], f"../1.1/{name} -g {74 - start} -o -").splitlines()
                    cells = "".join(line for line in lines if not line.startswith("#"))
                    self.assertEqual(cells[:cells.index("!") + 1], "".join(expected))


class Asterisk(StoredTest):
    def test_a_replay_meets_the_same_levels_and_ends_in_the_same_crash(self) -> None:
        self.assert_reports([program("GRID_ASTERISK")], "--headless --replay seed-7.replay",
                            {"seed": 7, "level": 75, "ticks": 22336, "cause": "obstacle"})


class Checkpoint(StoredTest):
    def test_a_checkpoint_resumes(self) -> None:
        self.assert_reports([str(MPIRUN), "3", program("GRID_LIFE_MPI")], "glider.pbm -g 4", MOVED_GLIDER)


class Census(StoredTest):
    SAMPLE = "../census-1/two-ranges.json"

    def test_version_1_opens_whole(self) -> None:
        self.assert_reports([program("GRID_CENSUS")], self.SAMPLE,
                            {key: value for key, value in json.loads((SAMPLES / self.SAMPLE).read_bytes()).items()
                             if key != "version"})

    def test_version_1_resumes_with_the_soups_that_it_began_with(self) -> None:
        resumed = self.output([program("GRID_CENSUS")], f"{self.SAMPLE} --soups 12 --json")
        afresh = self.output([program("GRID_CENSUS")], "--seed 007é -r B36/S23 --symmetry C2_4 --soups 12 --json")
        self.assertEqual(resumed, afresh)


if __name__ == "__main__":
    unittest.main()
