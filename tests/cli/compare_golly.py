"""grid-life gives the cells that Golly's bgolly does."""
import base64
import itertools
import random
import subprocess
import unittest

from program import Cells, ProgramTest, rle_cells

SIZES = ["5x7", "64x64", "63x65", "130x37", "37x130", "256x256", "517x301"]
RULES = ["B3/S23", "B36/S23", "B3678/S34678"]
EDGES = ["torus", "dead", "none"]
HENSEL_LETTERS = {1: "ce", 2: "cekain", 3: "cekainyqjr", 4: "cekainyqjrtwz", 5: "cekainyqjr", 6: "cekain", 7: "ce"}


def random_map(bits: int, seed: int) -> str:
    """A MAP rule without B0, which is the first bit."""
    table = random.Random(seed).getrandbits(bits - 1).to_bytes(bits // 8, "big")
    return "MAP" + base64.b64encode(table).decode().rstrip("=")


class SameAsGolly(ProgramTest):
    def golly(self, generations: int) -> Cells:
        """Runs start.rle. Golly's RLE has no position, so these are the cells within their bounds."""
        theirs = self.folder / "golly.rle"
        theirs.unlink(missing_ok=True)
        subprocess.run(["bgolly", "-q", "-q", "-m", str(generations), "-o", theirs, self.folder / "start.rle"],
                       check=True, capture_output=True, timeout=120)
        return rle_cells(theirs.read_text())

    def compare(self, generations: int, may_die: bool = False) -> None:
        ours = rle_cells(self.life(f"start.rle -g {generations} -o -").stdout)
        self.assertTrue(ours or may_die, "nothing is left to compare")
        self.assertEqual(len(ours ^ self.golly(generations)), 0, "cells differ")

    def compare_rules(self, rules: list[str], edges: list[str], generations: int) -> None:
        for seed, (rule, kind) in enumerate(itertools.product(rules, edges)):
            with self.subTest(rule=rule, edges=kind):
                self.life(f"--soup 50 --seed {seed} -s 131x70 --edges {kind} -o start.rle")
                start = self.folder / "start.rle"
                start.write_text(start.read_text().replace("B3/S23", rule))  # as typed, not as grid-life prints it
                self.compare(generations)

    def test_hexagonal_and_von_neumann_rules(self) -> None:
        self.compare_rules(["B2/S34H", "B245/S3H", "B13/S0156H", "B2/S013V", "B13/S024V", "B34/S123V"], EDGES, 40)

    def test_isotropic_rules(self) -> None:
        self.compare_rules(["B3/S2-i34q", "B2-a/S12", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"], EDGES, 60)

    def test_each_hensel_letter_alone(self) -> None:
        classes = [f"{count}{letter}" for count, letters in HENSEL_LETTERS.items() for letter in letters]
        self.compare_rules([f"B{name}/S" for name in classes] + [f"B/S{name}" for name in classes], EDGES, 1)

    def test_map_rules_of_each_size(self) -> None:
        self.compare_rules([random_map(bits, seed) for bits in (32, 128, 512) for seed in range(3)], EDGES, 20)

    def test_b0_where_golly_shows_the_true_states(self) -> None:
        """That is on a torus, at even generations, and without survival among all neighbors."""
        self.compare_rules(["B013/S2", "B0124/S1357", "B02-a3/S23", "B02/S13H", "B01/S2V"], ["torus"], 30)

    def test_b0_with_s8_which_golly_complements(self) -> None:
        """Golly runs this rule as its complement, Life. So the true states are the complement of Life's."""
        self.life("--soup 50 -s 67x40 -r B0123478/S01234678 -o true.rle")
        self.write_complement("true.rle", "start.rle")
        self.life("true.rle -g 31 -o true.rle")
        self.write_complement("true.rle", "end.rle")
        self.assertEqual(rle_cells(self.life("end.rle -o -").stdout), self.golly(31))

    def write_complement(self, source: str, target: str) -> None:
        rows = self.life(f"{source} --print").stdout.splitlines()[:-1]
        cells = "$\n".join(rows).translate(str.maketrans(".O", "ob"))
        size = f"{len(rows[0])},{len(rows)}"
        header = f"x = {len(rows[0])}, y = {len(rows)}, rule = B0123478/S01234678:T{size}"
        (self.folder / target).write_text(f"{header}\n{cells}!\n")

    def test_soups_on_every_shape_of_board(self) -> None:
        for seed, (size, edges, rule) in enumerate(itertools.product(SIZES, EDGES, RULES)):
            with self.subTest(size=size, edges=edges, rule=rule):
                self.life(f"--soup 45 --seed {seed} -s {size} --edges {edges} -r {rule} -o start.rle")
                self.compare(3 if size == SIZES[0] else 100, may_die=size == SIZES[0])

    def test_placement_which_dead_edges_reveal(self) -> None:
        heads = ["x = 3, y = 3", "x = 6, y = 8", "#CXRLE Pos=-7,2\nx = 3, y = 3"]
        for head, board in itertools.product(heads, ["16,16", "17,15", "20,23"]):
            with self.subTest(head=head, board=board):
                (self.folder / "start.rle").write_text(f"{head}, rule = B3/S23:P{board}\nb2o$2o$bo!\n")
                self.compare(60, may_die=True)


if __name__ == "__main__":
    unittest.main()
