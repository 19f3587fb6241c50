"""grid-life as its users run it."""
import json
import os
import resource
import unittest

from program import FOREVER, GLIDER, ProgramTest, rle_cells

BOXED_GLIDER = "x = 3, y = 3, rule = B3/S23:P8,8\nbo$2bo$3o!\n"


def half_soup_cell(seed: int, x: int, y: int) -> bool:
    """The hash that bitmap.h documents. At 50%, only the top bit of a cell's number counts."""
    z = 0
    for n in (seed, y, x // 64, 0):
        z = (z + (n + 1) * 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        z ^= z >> 31
    return not z >> x % 64 & 1


class Running(ProgramTest):
    def test_json_gives_the_summary_in_file_coordinates(self) -> None:
        summary = json.loads(self.life("- -s 20x20 -g 8 --json", GLIDER).stdout)
        bounds = {"x": 1, "y": 1, "width": 3, "height": 3}
        self.assertEqual(summary, {"generation": 8, "population": 5, "rule": "B3/S23", "bounds": bounds})

    def test_an_empty_board_has_null_bounds(self) -> None:
        self.assertIsNone(json.loads(self.life("- -s 5x5 -g 1 --json", "o!").stdout)["bounds"])

    def test_options_override_the_files_board_and_rule(self) -> None:
        for options, rule in [("", "B3/S23:P8,8"), ("-r 23/36", "B36/S23:P8,8"), ("-r Life:T9", "B3/S23:T9,9"),
                              ("-s 7x6", "B3/S23:T7,6"), ("-r Life:P9 -s 7x6", "B3/S23:T7,6"),
                              ("--edges torus", "B3/S23:T8,8"), ("-s 7x6 --edges dead", "B3/S23:P7,6")]:
            with self.subTest(options):
                self.assertIn(f"rule = {rule}\n", self.life(f"- -o - {options}", BOXED_GLIDER).stdout)

    def test_options_override_a_header_that_cannot_be_read(self) -> None:
        for header, options in ("Unheard", "-r HighLife -s 8x8"), ("B36/S23:Q9", "-s 8x8"):
            text = f"x = 3, y = 3, rule = {header}\nbo$2bo$3o!\n"
            self.life("-", text, status=1)
            self.assertIn("rule = B36/S23:T8,8\nbo$2bo$3o!", self.life(f"- -o - {options}", text).stdout)

    def test_an_apgcode_may_end_in_its_rule(self) -> None:
        summary = json.loads(self.life("xq4_153/b36s23 --json").stdout)
        self.assertEqual((summary["population"], summary["rule"]), (5, "B36/S23"))

    def test_every_draws_the_first_each_kth_and_the_last(self) -> None:
        flat, upright = "...\nOOO\n...\n\n", ".O.\n.O.\n.O.\n\n"
        self.assertEqual(self.life("- -s 3x3 --edges dead -g 3 --print --every 2", "3o!").stdout,
                         f"generation 0\n{flat}generation 2\n{flat}generation 3\n{upright}"
                         "generation 3, population 3, bounds 1x3 at 0,-1, rule B3/S23, 3x3 with dead edges\n")

    def test_a_soup_is_the_documented_hash(self) -> None:
        for width, height, option, seed in [(70, 5, "", 1), (3, 4200, "--seed 9", 9), (262200, 1, "--seed 0", 0)]:
            rows = self.life(f"--soup 50 {option} -s {width}x{height} --print").stdout.splitlines()
            for y in range(height):
                for x in range(max(0, width - 200), width):
                    self.assertEqual(rows[y][x] == "O", half_soup_cell(seed, x, y), (x, y))

    def test_a_saved_run_resumes_to_the_same_file_on_any_threads(self) -> None:
        for rule in ("B3/S23:T301,200", "B36/S23:P130,67", "B013/S2:T40,41"):
            self.life(f"--soup 35 -r {rule} -g 31 -o half.rle")
            self.assertEqual(self.life("half.rle -g 30 -j 3 -o -").stdout,
                             self.life(f"--soup 35 -r {rule} -g 61 -j 1 -o -").stdout)


class Unbounded(ProgramTest):
    def test_a_file_with_no_board_runs_as_published(self) -> None:
        for cells, generations, population in [("b2o$2o$bo!", 1103, 116), ("bo$3bo$2o2b3o!", 5206, 633)]:
            summary = json.loads(self.life(f"- -g {generations} --json", cells).stdout)
            self.assertEqual(summary["population"], population)

    def test_edges_none_drops_the_board_and_print_draws_the_bounds(self) -> None:
        self.assertEqual(self.life("- --edges none -g 400 --print", BOXED_GLIDER).stdout,
                         ".O.\n..O\nOOO\ngeneration 400, population 5, bounds 3x3 at 100,100, rule B3/S23\n")
        self.assertEqual(self.life("- -g 1 --print", "o!").stdout, "generation 1, population 0, rule B3/S23\n")

    def test_size_gives_only_the_soup(self) -> None:
        self.assertEqual(self.life("--soup 100 -s 3x1 --edges none -g 1 -o -").stdout,
                         "#CXRLE Pos=1,-1 Gen=1\nx = 1, y = 3, rule = B3/S23\no$o$o!\n")

    def test_position_and_generation_survive_a_save_and_a_load(self) -> None:
        for x, y in [(-70, -3), (2**62 - 9999, 9999 - 2**62), (-2**40 - 1, 2**33)]:
            self.life("- -g 401 -o half.rle", f"#CXRLE Pos={x},{y} Gen={2**63}\n{GLIDER}")
            self.assertEqual(self.life("half.rle -g 399 -o -").stdout,
                             f"#CXRLE Pos={x + 200},{y + 200} Gen={2**63 + 800}\n"
                             "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n")

    def test_a_huge_drawing_is_refused_after_the_result_is_saved(self) -> None:
        done = self.life("- --print -o far.rle", f"o{2**40}${2**40}bo!", status=1)
        self.assertIn(f"spans {2**40 + 1}x{2**40 + 1} cells", done.stderr)
        self.assertEqual(rle_cells((self.folder / "far.rle").read_text()), {(0, 0), (2**40, 2**40)})


class Saving(ProgramTest):
    def test_standard_output_gets_only_the_pattern(self) -> None:
        done = self.life("- -s 9x9 -g 4 -o - --json", GLIDER)
        self.assertEqual(done.stdout, "#CXRLE Pos=0,0 Gen=4\n#N Glider\nx = 3, y = 3, rule = B3/S23:T9,9\nbo$2bo$3o!\n")
        self.assertEqual(json.loads(done.stderr)["generation"], 4)

    def test_a_file_is_replaced_through_a_link_with_its_permissions(self) -> None:
        target = self.folder / "glider.rle"
        target.write_text(BOXED_GLIDER)
        target.chmod(0o640)
        (self.folder / "link.rle").symlink_to(target)
        self.life("link.rle -g 40 -o link.rle")
        self.assertEqual(rle_cells(target.read_text()), {(0, 0), (0, 1), (1, 0), (1, 1)})
        self.assertEqual(target.stat().st_mode & 0o777, 0o640)

    def test_a_failed_write_leaves_the_old_file_and_no_other(self) -> None:
        (self.folder / "old.rle").write_text(GLIDER)
        done = self.life("--soup 50 -s 300x300 -o old.rle", status=1,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)))
        self.assertIn("cannot write old.rle: File too large", done.stderr)
        self.assertEqual((self.folder / "old.rle").read_text(), GLIDER)
        self.assertEqual(os.listdir(self.folder), ["old.rle"])

    def test_an_unwritable_standard_output_is_a_failure(self) -> None:
        with open(os.devnull) as read_only:
            for options in ("", "-o -"):
                done = self.life(f"- {options}", BOXED_GLIDER, status=1, stdout=read_only)
                self.assertIn("standard output", done.stderr)


class Complaining(ProgramTest):
    def test_bad_input_exits_1_with_the_cause(self) -> None:
        for arguments, text, cause in [
            ("missing.rle", "", "cannot read missing.rle: No such file"),
            (".", "", "Is a directory"),
            ("-", "999999999999999o!", "does not fit in memory"),
            ("--soup 50 -s 2000000000x2000000000 --edges none", "", "does not fit in memory"),
            ("-", f"#CXRLE Pos={9 - 2**62},0\no!", "end of the plane"),
            ("- -g 4000", f"#CXRLE Pos={2**62 - 500},0\n{GLIDER}", "end of the plane"),
            ("- -s 9x9", "x = 1, y = 1\noq!", "standard input:2:2: unexpected 'q'"),
            ("- -s 2x9", GLIDER, "3x3, and does not fit on a 2x9 board"),
            ("- -s 9x9", "999999999999999o!", "does not fit"),
            ("- -s 9x9 -r B39/S23", GLIDER, "column 3"),
            ("- -s 9x9 -g 1", f"#CXRLE Gen={2**64 - 1}\no!", "limit"),
            (f"--soup 50 -s 999x999 {FOREVER} -o nowhere/out.rle", "", "cannot write nowhere/out.rle"),
        ]:
            with self.subTest(arguments):
                done = self.life(arguments, text, status=1)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_bad_usage_exits_2_and_names_the_option(self) -> None:
        for arguments, cause in [
            ("", "pattern file"), ("a b", "unexpected 'b'"), ("- --soup 5", "not both"), ("--soup 5", "needs a size"),
            ("- -g", "-g needs a value"), ("- -g -1", "--generations"), ("- -g 1e-3", "--generations"),
            (f"- -g {2**64}", "--generations"), ("- -s 0x5", "--size"), ("- -s 5", "--size"), ("- -j x", "--threads"),
            ("--soup 101", "--soup"), ("--soup nan", "--soup"), ("- --seed 1", "--soup"),
            ("- --edges x", "--edges takes torus, dead or none, not 'x'"),
            ("- --every 2", "--print"), ("- --print --every 0", "--every"), ("- -o a.doc", ".doc"),
            ("- --edges dead", "needs a size"), ("--soup 5 --edges none", "needs a size"),
            ("- --view 1,2,3x4", "--view needs"), ("- --print --view 1,2", "--view"), ("- --scale 2", "PNG"),
            ("- --delay 5", "GIF"), ("- --max-memory 5X", "--max-memory"), ("- --max-memory 0", "--max-memory"),
            ("- --watch --until-stable", "--watch"), ("- -o a.rle -o a.rle", "twice"),
            ("- --nope", "--nope"), ("- -z", "-z"), ("- --json=1", "--json takes no value"),
            ("- --json -zq", "unknown option -z"), ("- --output=", "--output needs a name"),
            ("--soup 0x10", "--soup"), ("--soup +5", "--soup"), ("--soup 1e1", "--soup"), ("--soup 1.2.3", "--soup"),
            ("--soup .", "--soup"), ("- --max-memory 1e99", "--max-memory"), ("- --max-memory 0x1G", "--max-memory"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.life(arguments, GLIDER, status=2).stderr)

    def test_notes_go_to_standard_error(self) -> None:
        done = self.life("- -s 9x9 --json", "x = 3, y = 3\nbo$2bo")
        self.assertIn("cut short", done.stderr)
        self.assertEqual(json.loads(done.stdout)["population"], 2)


if __name__ == "__main__":
    unittest.main()
