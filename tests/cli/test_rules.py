"""grid-life with rules that are not plain, rule files, and Golly's other boards."""
import json
import os
import unittest
from typing import Any

from program import ProgramTest

SHIP = "x = 2, y = 2, rule = /2/3\n2A$2B!\n"  # under Brian's Brain, it moves up a cell in each generation


def drift(name: str, neighbors: str) -> str:
    """A rule file in which a lone cell moves away from the side that is 1 in `neighbors`, which run N, E, S, W."""
    return (f"@RULE {name}\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n"
            f"0,{neighbors},1\n1,0,0,0,0,0\n")


DOWN, LEFT, UP, RIGHT = "1,0,0,0", "0,1,0,0", "0,0,1,0", "0,0,0,1"


class RulesTest(ProgramTest):
    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text)

    def summary(self, arguments: str, text: str = "") -> Any:
        return json.loads(self.life(f"{arguments} --json", text).stdout)

    def corner(self, arguments: str, text: str = "") -> tuple[int, int]:
        bounds = self.summary(arguments, text)["bounds"]
        return bounds["x"], bounds["y"]

    def assert_refused(self, arguments: str, *causes: str, text: str = "", status: int = 1) -> None:
        with self.subTest(arguments):
            message = self.life(arguments, text, status).stderr
            for cause in causes:
                self.assertIn(cause, message)
            self.assertNotIn("grid_", message)


class RuleFiles(RulesTest):
    DOT = "x = 1, y = 1, rule = Drift\no!\n"

    def test_the_order_of_the_search(self) -> None:
        self.write("here/dot.rle", self.DOT)
        (self.folder / "first").mkdir()
        run = "here/dot.rle --rules first --rules second/ -g 5"
        for path, way, corner in (("second", DOWN, (0, 5)), ("first", LEFT, (-5, 0)), ("here", UP, (0, -5))):
            self.write(f"{path}/Drift.rule", drift("Drift", way))
            self.assertEqual(self.corner(run), corner)
        self.write("here/dot.rle", self.DOT + drift("Drift", RIGHT))
        self.assertEqual(self.corner(run), (5, 0))

    def test_the_rule_flag_finds_a_file_for_any_source(self) -> None:
        self.write("rules/Drift.rule", drift("Drift", RIGHT))
        self.write("rules/dot.rle", "o!")
        self.assertEqual(self.corner("rules/dot.rle -r Drift -g 5"), (5, 0))
        self.assertEqual(self.corner("- -r Drift --rules rules -g 5", "o!"), (5, 0))
        for source in "glider", "xq4_153", "--soup 50 -s 9x9":
            self.assertEqual(self.summary(f"{source} -r Drift --rules rules")["rule"], "Drift")

    def test_a_pasted_file_may_use_the_rule_beside_the_main_one(self) -> None:
        self.write("here/dot.rle", self.DOT)
        self.write("here/Drift.rule", drift("Drift", UP))
        self.assertEqual(self.summary("here/dot.rle --paste -@9,9 -g 3", self.DOT)["population"], 2)

    def test_a_name_stays_within_the_folders(self) -> None:
        self.write("Drift.rule", drift("Drift", UP))
        for name in "../Drift", f"{self.folder}/Drift", "..\\Drift":
            self.write("here/dot.rle", self.DOT.replace("Drift", name))
            self.assert_refused("here/dot.rle --rules here")
            self.assert_refused(f"glider --rules here -r {name}", "--rule")
        self.assert_refused("-", "unknown rule", text=self.DOT)

    def test_each_fault_is_named(self) -> None:
        self.write("dot.rle", self.DOT)
        self.assert_refused("dot.rle", "dot.rle:1:", "Drift.rule", "--rules")
        self.assert_refused("glider -r Drift", "--rule 'Drift'", "--rules")
        self.assert_refused("glider --rules nowhere", "nowhere: No such file")
        self.assert_refused("glider --rules dot.rle", "dot.rle is a file")
        self.assert_refused("glider --rules=", "needs a name", status=2)
        os.mkfifo(self.folder / "Drift.rule")
        self.assert_refused("dot.rle", "cannot read ./Drift.rule: not a regular file")
        self.assertEqual(self.summary("dot.rle -r Life")["population"], 1)
        (self.folder / "Drift.rule").unlink()
        (self.folder / "Drift.rule").symlink_to("Drift.rule")
        self.assert_refused("dot.rle", "cannot read ./Drift.rule: Too many levels")
        self.write("bad/Drift.rule", drift("Drift", "0,0,7,0"))
        self.assert_refused("glider -r Drift --rules bad", "Drift.rule, line 6")

    def test_a_name_that_would_break_the_json_is_refused(self) -> None:
        self.write('It"s.rule', drift('It"s', UP))
        self.assert_refused('glider -r It"s --rules . --json', "must be one word")


class States(RulesTest):
    def test_marks_are_kept_only_if_asked_for(self) -> None:
        blinker = "x = 3, y = 1, rule = LifeHistory\n3A!"
        self.assertEqual(self.summary("- -g 1", blinker)["population"], 3)
        self.assertEqual(self.summary("- -g 1 --keep-marks", blinker)["population"], 5)
        self.assertEqual(self.summary("blinker -r LifeSuper -g 1 --keep-marks")["population"], 5)

    def test_a_saved_run_goes_on_under_each_algorithm(self) -> None:
        for name, algorithm in ("a.rle", "direct"), ("a.mc", "hashlife"):
            self.life(f"- -g 30 --checkpoint-every 7 --algorithm {algorithm} -o {name}", SHIP)
            self.assertEqual(self.corner(f"{name} -g 12"), (0, -42))

    def test_edits_keep_the_states(self) -> None:
        self.write("ship.rle", SHIP)
        self.assertEqual(self.corner("ship.rle --transform turn-right -g 10"), (10, 0))
        self.assertEqual(self.corner("ship.rle --paste ship.rle@20,0 --crop 10,0,20x9 -g 10"), (20, -10))

    def test_what_cannot_be_done_is_refused_before_the_run(self) -> None:
        self.write("ship.rle", SHIP)
        for name in "a.cells", "a.lif":
            self.assert_refused(f"ship.rle -g 5 -o a.rle -o {name}", name, "only two states")
        self.assert_refused("ship.rle --census -o a.rle", "--census", "more than two states")
        self.assertEqual(os.listdir(self.folder), ["ship.rle"])
        self.assert_refused("glider --paste ship.rle@9,9", "--paste ship.rle@9,9", "state")
        self.assert_refused("ship.rle -r Life", "state")
        self.assert_refused("glider -r R2,C2,S3-5,B3-4 --algorithm hashlife", "range above 1")
        self.assert_refused("glider -r R2,C2,S3-5,B3-4:K20*,20", "range above 1")
        self.assert_refused("glider -r JvN29", "JvN29")
        self.assert_refused("--soup 50 -s 4000x4000 -r /2/200 --max-memory 8M", "does not fit in memory")

    def test_a_ship_is_identified_with_no_apgcode(self) -> None:
        found = self.summary("- --identify", SHIP)
        self.assertEqual([found[key] for key in ("stable", "period", "dx", "dy", "apgcode", "speed")],
                         ["exact", 1, 0, -1, None, "c orthogonal"])


class Boards(RulesTest):
    def test_the_summary_names_another_board_by_its_suffix(self) -> None:
        for suffix in ":T0,20", ":P20,0", ":T20+3,10", ":K20*,10", ":C20,10", ":S20":
            self.assertEqual(self.summary(f"glider -r Life{suffix} -g 4")["board"], suffix)
        self.assertIn("rule B3/S23, board :S20\n", self.life("glider -r Life:S20").stdout)

    def test_a_soup_fills_its_board_or_a_square_of_a_tube(self) -> None:
        for suffix, bounds in (":K20*,10", [-10, -5, 20, 10]), (":T0,9", [-4, -4, 9, 9]), (":P8,0", [-4, -4, 8, 8]):
            self.assertEqual(list(self.summary(f"--soup 100 -r Life{suffix}")["bounds"].values()), bounds)

    def test_size_and_edges_replace_the_board(self) -> None:
        self.assertIn("30x30 torus", self.life("glider -r Life:T0,20 -s 30x30").stdout)
        self.assertIn("20x10 with dead edges", self.life("glider -r Life:K20*,10 --edges dead").stdout)
        self.assertTrue(self.life("glider -r Life:T0,20 --edges none").stdout.endswith("rule B3/S23\n"))
        self.assert_refused("glider -r Life:T0,20 --edges dead", "endless side", status=2)

    def test_a_paste_may_be_anywhere_along_a_tube(self) -> None:
        self.assertEqual(self.corner("glider -r Life:T0,20 --paste block@-5000,-10"), (-5000, -10))
        self.assert_refused("glider -r Life:T0,20 --paste block@0,9", "20 rows from -10")
        self.assert_refused("glider -r Life:P20,0 --paste block@-11,0", "20 columns from -10")

    def test_what_another_board_lacks_is_refused(self) -> None:
        self.assert_refused("glider -r Life:S20 --census", "--census", "on a board other than")
        self.assert_refused("glider -r Life:T0,20 --algorithm hashlife", "--edges none")

    def test_golly_inverts_b0_only_on_a_bounded_board(self) -> None:
        for suffix, inverts in ("", False), (":T0,20", False), (":K20*,20", True):
            self.assertEqual("inverts" in self.life(f"glider -r B03/S23{suffix} -g 1 -o a.rle").stderr, inverts)


if __name__ == "__main__":
    unittest.main()
