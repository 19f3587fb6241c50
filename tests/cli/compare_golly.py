"""grid-life gives the cells that Golly's bgolly does."""
import itertools
import subprocess
import unittest

from program import ProgramTest, rle_cells

SIZES = ["5x7", "64x64", "63x65", "130x37", "37x130", "256x256", "517x301"]
RULES = ["B3/S23", "B36/S23", "B3678/S34678"]


class SameAsGolly(ProgramTest):
    def compare(self, generations: int) -> None:
        """Both run start.rle. Golly's RLE has no position, so this compares the cells within their bounds."""
        theirs = self.folder / "golly.rle"
        theirs.unlink(missing_ok=True)
        subprocess.run(["bgolly", "-q", "-q", "-m", str(generations), "-o", theirs, self.folder / "start.rle"],
                       check=True, capture_output=True, timeout=120)
        ours = self.life(f"start.rle -g {generations} -o -").stdout
        self.assertEqual(len(rle_cells(ours) ^ rle_cells(theirs.read_text())), 0, "cells differ")

    def test_soups_on_every_shape_of_board(self) -> None:
        for seed, (size, edges, rule) in enumerate(itertools.product(SIZES, ["torus", "dead"], RULES)):
            with self.subTest(size=size, edges=edges, rule=rule):
                self.life(f"--soup 45 --seed {seed} -s {size} --edges {edges} -r {rule} -o start.rle")
                self.compare(3 if size == SIZES[0] else 100)

    def test_placement_which_dead_edges_reveal(self) -> None:
        heads = ["x = 3, y = 3", "x = 6, y = 8", "#CXRLE Pos=-7,2\nx = 3, y = 3"]
        for head, board in itertools.product(heads, ["16,16", "17,15", "20,23"]):
            with self.subTest(head=head, board=board):
                (self.folder / "start.rle").write_text(f"{head}, rule = B3/S23:P{board}\nb2o$2o$bo!\n")
                self.compare(60)


if __name__ == "__main__":
    unittest.main()
