"""Editing a pattern before its run, and saying what it becomes."""
import json
import signal
import subprocess
import time
import unittest
from typing import Any

from program import FOREVER, Cells, ProgramTest, program_path, rle_cells


class ObjectTest(ProgramTest):
    def summary(self, arguments: str, text: str = "") -> Any:
        return json.loads(self.life(f"{arguments} --json", text).stdout)

    def cells(self, arguments: str, text: str = "") -> Cells:
        corner = self.summary(f"{arguments} -o out.rle", text)["bounds"]
        return {(x + corner["x"], y + corner["y"]) for x, y in rle_cells((self.folder / "out.rle").read_text())}


class Editing(ObjectTest):
    def test_each_transform_keeps_the_corner(self) -> None:
        for name, wanted in [("flip-x", "3o$2bo!"), ("flip-y", "o$3o!"), ("turn-right", "2o$bo$bo!"),
                             ("TURN-HALF", "2bo$3o!"), ("turn-left", "o$o$2o!"), ("flip-diagonal", "2o$o$o!"),
                             ("flip-antidiagonal", "bo$bo$2o!")]:
            self.assertEqual(self.cells(f"- --transform {name}", "#CXRLE Pos=5,-7\n3o$o!"),
                             {(x + 5, y - 7) for x, y in rle_cells(wanted)}, name)

    def test_edits_act_in_the_order_given(self) -> None:
        (self.folder / "a@b.rle").write_text("x = 4, y = 1, rule = B2/S:T8,8\n2b2o!")
        self.assertEqual(self.cells("- --paste a@b.rle@-20,1 --crop -19,0,20x2", "2o!"), {(0, 0), (-19, 1)})
        self.assertEqual(self.cells("- --crop -19,0,20x2 --paste a@b.rle@-20,1", "2o!"), {(0, 0), (-20, 1), (-19, 1)})
        self.assertEqual(self.summary("block --paste -@9,9", "x = 1, y = 1, rule = B2/S\no!")["rule"], "B3/S23")

    def test_a_soup_is_edited_too(self) -> None:
        for board in ("-s 20x20", "-s 20x20 --edges none"):
            whole = self.cells(f"--soup 50 {board}")
            self.assertEqual(self.cells(f"--soup 50 {board} --crop 1,2,5x6"),
                             {(x, y) for x, y in whole if 1 <= x < 6 and 2 <= y < 8})

    def test_a_bad_edit_names_its_cause(self) -> None:
        for arguments, status, cause in [
            ("glider --transform spin", 2, "flip-antidiagonal"), ("glider --paste block", 2, "glider@10,-5"),
            ("glider --paste block@1", 2, "a corner"), ("glider --paste block@1,2x", 2, "a corner"),
            ("glider --paste @1,2", 2, "a corner"), ("glider --crop 1,2", 2, "a size"),
            ("- --paste -@1,1", 2, "only once"), ("glider --paste lost.rle@1,1", 1, "lost.rle"),
            ("glider -s 10x10 --paste block@4,0", 1, "past the board"), ("glider --paste block@2^62,0", 1, "2^62"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.life(arguments, status=status).stderr)


class Settling(ObjectTest):
    def test_a_glider_is_named(self) -> None:
        found = self.summary("glider --transform flip-x --identify")
        self.assertEqual([found[key] for key in ("apgcode", "period", "dx", "dy", "speed")],
                         ["xq4_153", 4, -1, 1, "c/4 diagonal"])
        self.assertIn("xq4_153 (glider), speed c/4 diagonal", self.life("glider --identify").stdout)
        self.assertIsNone(self.summary("r-pentomino --identify")["apgcode"])

    def test_the_r_pentomino_leaves_its_published_ash(self) -> None:
        self.assertEqual(self.summary("r-pentomino --census")["census"],
                         {"xs4_33": 8, "xq4_153": 6, "xs6_696": 4, "xp2_7": 4, "xs5_253": 1, "xs7_2596": 1,
                          "xs6_356": 1})
        self.assertIn("25 objects\n      8  xs4_33 (block)\n", self.life("r-pentomino --census").stdout)
        self.assertEqual(self.summary("diehard --census")["census"], {})

    def test_a_glider_on_its_way_to_a_block_has_not_settled(self) -> None:
        self.assertGreater(self.summary("glider --paste block@2000,2000 --until-stable")["settled_at"], 7900)

    def test_a_gun_runs_to_the_limit_and_has_a_growth_period(self) -> None:
        self.assertIn('"stable": false, "settled_at": null, "period": null, "dx": null, "dy": null, '
                      '"growth_period": 30}', self.life("gosper-gun --until-stable -g 3000 --json").stdout)

    def test_a_bounded_board_settles_when_its_cells_repeat(self) -> None:
        found = self.summary("glider -s 12x12 --edges dead --identify --census")
        self.assertEqual((found["stable"], found["apgcode"], found["census"]), ("exact", "xs4_33", {"xs4_33": 1}))

    def test_sampling_does_not_change_the_answer(self) -> None:
        found = self.summary("r-pentomino --census -o a.csv")
        self.assertEqual(found, self.summary("r-pentomino --census"))
        rows = (self.folder / "a.csv").read_text().split()
        self.assertEqual((len(rows), rows[1 + 1103]), (found["generation"] + 2, "1103,116"))

    def test_running_out_of_time_saves_and_counts_nothing(self) -> None:
        done = self.life(f"gosper-gun --census --algorithm direct {FOREVER} --max-time 0.2 -o out.rle --json")
        self.assertIn("stopped by --max-time", done.stderr)
        self.assertIsNone(json.loads(done.stdout)["census"])
        self.assertEqual(self.summary("out.rle")["generation"], json.loads(done.stdout)["generation"])

    def test_ctrl_c_saves(self) -> None:
        command = f"gosper-gun --census --algorithm direct {FOREVER} --checkpoint-every 1000 -o out.rle".split()
        with subprocess.Popen([program_path(), *command], cwd=self.folder, text=True, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as process:
            while not (self.folder / "out.rle").exists() and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            errors = process.communicate(timeout=60)[1]
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertIn(f"saved generation {self.summary('out.rle')['generation']};", errors)


if __name__ == "__main__":
    unittest.main()
