"""Runs examples/python against the library that GRID_LIBRARY names."""
import os
import subprocess
import sys
import unittest
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "examples/python/life_and_hexes.py"


def run(library):
    return subprocess.run([sys.executable, "-B", SCRIPT, library], capture_output=True, text=True)


class Example(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        result = run(os.environ["GRID_LIBRARY"])
        result.check_returncode()
        cls.output = result.stdout

    def test_a_glider_moves_two_cells_in_eight_generations(self):
        self.assertIn("......\n......\n...O..\n....O.\n..OOO.\n......\n", self.output)

    def test_the_acorn_ends_with_its_published_population(self):
        self.assertIn("after 5206 generations: 633 cells\n", self.output)

    def test_hexes_pass_by_value(self):
        for line in "(1, 0): 1\n", "(3, -1): 3\n", "(-2, -2): 4\n":
            self.assertIn(line, self.output)

    def test_a_failure_carries_its_place(self):
        self.assertRegex(self.output, r"GridError: line 1, column 23: \w")

    def test_a_missing_library_is_named(self):
        result = run("no-such-libgrid.so")
        self.assertEqual(result.returncode, 1)
        self.assertIn("no-such-libgrid.so", result.stderr)
        self.assertNotIn("Traceback", result.stderr)


if __name__ == "__main__":
    unittest.main()
