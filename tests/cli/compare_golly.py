"""grid-life gives the cells that Golly's bgolly does."""
import base64
import itertools
import random
import subprocess
import unittest
from typing import Callable

import golly_cases as cases
from golly_cases import HENSEL_LETTERS, Rule, States
from program import Cells, ProgramTest, rle_cells

SIZES = ["5x7", "64x64", "63x65", "130x37", "37x130", "256x256", "517x301"]
RULES = ["B3/S23", "B36/S23", "B3678/S34678"]
EDGES = ["torus", "dead", "none"]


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


class EveryFamilyAndBoard(ProgramTest):
    """grid-life reaches Golly's states from a random pattern, and so does Golly from what grid-life saves midway."""
    BGOLLY = "bgolly"
    MIDWAY, END = 7, 20

    def golly(self, rule: Rule, name: str) -> States:
        """Only macrocell has a position. Golly's algorithms that lack it give the cells within their bounds."""
        theirs = self.folder / ("golly.mc" if rule.has_macrocell else "golly.rle")
        theirs.unlink(missing_ok=True)
        subprocess.run([self.BGOLLY, "-q", "-q", "-a", rule.algorithm, "-s", f"{self.folder}/", "-m", str(self.END),
                        "-o", theirs, self.folder / name], check=True, capture_output=True, timeout=120)
        return (cases.read_macrocell if rule.has_macrocell else cases.read_rle)(theirs.read_text())

    def compare(self, rule: Rule, start: str, flags: str = "") -> int:
        """Returns how many cells were compared."""
        (self.folder / "start.rle").write_text(start)
        (self.folder / "Random.rule").write_text(rule.file)
        theirs = self.golly(rule, "start.rle")
        ours = cases.read_rle(self.life(f"start.rle {flags} -g {self.END} -o -").stdout)
        self.assertTrue((ours if rule.has_macrocell else cases.from_corner(ours)) == theirs, "the runs differ")
        self.life(f"start.rle {flags} -g {self.MIDWAY} -o saved.rle -o saved.mc")
        for name in ["saved.rle", "saved.mc"] if rule.has_macrocell else ["saved.rle"]:
            self.assertTrue(self.golly(rule, name) == theirs, f"Golly sees other cells in {name}")
        return len(theirs)

    def compare_family(self, make_rule: Callable[[random.Random], Rule], boards: list[str]) -> None:
        lively = 0
        for seed, board in enumerate(boards):
            rng = random.Random(f"{make_rule.__name__} {seed}")
            rule, width = make_rule(rng), rng.choice([16, 31, 64, 70])
            height = width if board.startswith(":S") else rng.choice([16, 21, 66])
            suffix = board.format(w=width, h=height, shift=rng.choice(["+1", "+5", "-3"]))
            with self.subTest(seed=seed, rule=rule.text + suffix):
                lively += self.compare(rule, cases.soup(rng, rule, suffix, width, height)) > 0
        self.assertGreater(lively, len(boards) // 2, "too little is left to compare")

    def test_plain_rules(self) -> None:
        self.compare_family(cases.plain, cases.BOARDS)

    def test_b0_on_the_plane(self) -> None:
        self.compare_family(cases.b0, [""] * 6)

    def test_one_dimensional_rules(self) -> None:
        self.compare_family(cases.wolfram, cases.PLAIN_BOARDS + cases.ENDLESS_BOARDS)

    def test_generations(self) -> None:
        self.compare_family(cases.generations, cases.BOARDS + [""] * 3)

    def test_larger_than_life(self) -> None:
        self.compare_family(cases.larger_than_life, cases.PLAIN_BOARDS * 5)

    def test_rule_tables(self) -> None:
        self.compare_family(cases.table, cases.BOARDS + [""] * 3)

    def test_rule_trees(self) -> None:
        self.compare_family(cases.tree, cases.BOARDS)


if __name__ == "__main__":
    unittest.main()
