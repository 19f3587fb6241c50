"""Where grid-life's patterns come from, and what it refuses to load."""
import json
import unittest
from typing import Any

from program import GLIDER, ProgramTest


class Classics(ProgramTest):
    def summary(self, arguments: str) -> Any:
        return json.loads(self.life(f"{arguments} --json").stdout)

    def test_each_listed_name_loads_with_its_published_population(self) -> None:
        published = {"block": 4, "blinker": 3, "pulsar": 48, "pentadecathlon": 12, "glider": 5, "lwss": 9,
                     "copperhead": 28, "gosper-gun": 36, "simkin-gun": 36, "r-pentomino": 5, "acorn": 7, "diehard": 7,
                     "replicator": 12}
        names = [line.split()[0] for line in self.life("--list").stdout.splitlines()]
        self.assertEqual({name: self.summary(name)["population"] for name in names}, published)

    def test_oscillators_and_ships_have_their_published_periods_and_speeds(self) -> None:
        for name, period, move in [("block", 1, [0, 0]), ("blinker", 2, [0, 0]), ("pulsar", 3, [0, 0]),
                                   ("pentadecathlon", 15, [0, 0]), ("glider", 4, [1, 1]), ("lwss", 4, [0, 2]),
                                   ("Copperhead", 10, [0, 1])]:
            found = self.summary(f"{name} --until-stable")
            self.assertEqual((found["stable"], found["settled_at"], found["period"]), ("exact", 0, period), name)
            self.assertEqual(sorted([abs(found["dx"]), abs(found["dy"])]), move, name)

    def test_guns_gain_a_glider_each_period(self) -> None:
        for name, period in [("gosper-gun", 30), ("simkin-gun", 120)]:
            early, late = (self.summary(f"{name} -g {n * period}")["population"] for n in (2, 12))
            self.assertEqual(late - early, 50, name)

    def test_methuselahs_last_as_long_as_published(self) -> None:
        for name, kind, generation in [("r-pentomino", "population", 1103), ("acorn", "population", 5206),
                                       ("diehard", "exact", 130)]:
            found = self.summary(f"{name} --until-stable")
            self.assertEqual((found["stable"], found["settled_at"]), (kind, generation), name)

    def test_the_replicator_doubles_in_12_generations(self) -> None:
        self.assertEqual(self.summary("replicator -g 12")["population"], 24)

    def test_a_file_wins_over_a_built_in_name(self) -> None:
        (self.folder / "acorn").write_text(GLIDER)
        self.assertEqual(self.summary("acorn")["population"], 5)

    def test_an_unknown_name_points_to_the_list(self) -> None:
        self.assertIn("--list", self.life("glyder", status=1).stderr)


class Choices(ProgramTest):
    def test_the_rule_and_size_replace_a_header_that_cannot_be_read(self) -> None:
        for rule, options, expected in [("Nonsense", "-r HighLife", "B36/S23"), ("B2/S:Q8,8", "-s 9x7", "B2/S:T9,7"),
                                        ("B9/S:P8,8", "-r B2/S", "B2/S:P8,8")]:
            text = f"x = 3, y = 1, rule = {rule}\n3o!"
            self.life("-", text, status=1)
            self.assertIn(f"rule = {expected}\n3o!", self.life(f"- {options} -o -", text).stdout)

    def test_a_bad_rule_option_is_named_as_the_fault(self) -> None:
        self.assertIn("--rule 'B9/S', column 2", self.life("- -r B9/S", GLIDER, status=1).stderr)

    def test_an_apgcode_argument_may_name_its_rule(self) -> None:
        self.assertIn("rule = B36/S23\n3o$2bo$bo!", self.life("xq4_153/b36s23 -o -").stdout)

    def test_a_checkpoint_goes_on_from_its_generation_on_its_torus(self) -> None:
        header = b"P4\n# libgrid checkpoint 1 generation=7 rule=B36/S23\n5 4\n"
        (self.folder / "run.pbm").write_bytes(header + bytes([0, 0b11001000, 0, 0]))  # a blinker across the seam
        self.assertEqual(self.life("run.pbm -g 1 -o -").stdout,
                         "#CXRLE Pos=-2,-2 Gen=8\nx = 1, y = 3, rule = B36/S23:T5,4\no$o$o!\n")


class Memory(ProgramTest):
    def test_what_passes_the_cap_is_refused_with_the_cap(self) -> None:
        for arguments, text in [("--soup 50 -s 9000x9000", ""), ("--soup 50 -s 9000x9000 --edges none", ""),
                                ("-", "1000000o!"), ("-", "o$" * 99999 + "!")]:
            done = self.life(f"{arguments} --max-memory 1.5M", text, status=1)
            self.assertIn("does not fit in memory: the limit is 1.5 MiB", done.stderr)

    def test_too_many_tiles_are_refused_without_using_the_memory(self) -> None:
        run = 64 * 40000  # 64 such runs take over 2 GiB, and one takes 42 MiB
        for name, text in [("thin", "o999999$4000000000o"),
                           ("staggered", "$".join(f"{row * run + 1}b{run}o" for row in range(64))),
                           ("overlapping", "$".join(f"{row * run + 1}b{2 * run}o" for row in range(64))),
                           ("dotted", "$".join(f"{row * run + 1}b" + "o63b" * 9000 for row in range(64)))]:
            (self.folder / name).write_text(text + "!")
            message, peak = self.refusal(f"{name} --max-memory 500M")
            self.assertIn("does not fit in memory", message)
            self.assertLess(peak, 200 * 10**6, name)

    def test_rows_that_share_tiles_are_counted_once(self) -> None:
        rows = "$".join(f"{row + 1}b{64 * 2000}o" for row in range(64))  # 2,001 tiles in each band that it meets
        self.life("- -j 1 --max-memory 3M", f"#CXRLE Pos=-77,-64\n{rows}!")
        self.life("- -j 1 --max-memory 3M", f"#CXRLE Pos=-77,-63\n{rows}!", status=1)

    def test_distance_costs_nothing(self) -> None:
        block_pair = "2o1000000000b2o$2o1000000000b2o!"
        self.assertIn("population 8", self.life("- -g 99 -j 1 --max-memory 1M", block_pair).stdout)


if __name__ == "__main__":
    unittest.main()
