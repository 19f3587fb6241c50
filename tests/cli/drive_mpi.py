"""grid-life-mpi, whose path is in the environment as GRID_LIFE_MPI, against grid-life."""
import os
import re
import signal
import subprocess
import time
import unittest
from pathlib import Path

from program import FOREVER, GLIDER, Cells, ProgramTest, rle_cells

MPIRUN = Path(__file__).resolve().parents[2] / "tools" / "mpirun.sh"
HEADER = re.compile(rb"P4\n# libgrid checkpoint 1 generation=(\d+) rule=\S+\n(\d+) (\d+)\n")


def command(ranks: int, arguments: str, first: str = ":") -> list[str]:
    """Each rank runs the shell command `first` before the program."""
    program = os.path.abspath(os.environ["GRID_LIFE_MPI"])
    return [str(MPIRUN), str(ranks), "sh", "-c", f'{first}; exec "$@"', "sh", program, *arguments.split()]


class MpiTest(ProgramTest):
    def mpi(self, ranks: int, arguments: str, status: int = 0, first: str = ":") -> "subprocess.CompletedProcess[str]":
        done = subprocess.run(command(ranks, arguments, first), cwd=self.folder, text=True, capture_output=True,
                              stdin=subprocess.DEVNULL, timeout=120)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def header(self, name: str) -> "re.Match[bytes]":
        header = HEADER.match(self.read(name))
        assert header, f"{name} is not a checkpoint"
        return header

    def image_cells(self, name: str) -> Cells:
        """The black pixels of a checkpoint, padding included, in file coordinates."""
        header = self.header(name)
        width, height, rows = int(header[2]), int(header[3]), header.string[header.end():]
        pitch = (width + 7) // 8
        self.assertEqual(len(rows), pitch * height)
        return {(i % pitch * 8 + bit - width // 2, i // pitch - height // 2)
                for i, byte in enumerate(rows) if byte for bit in range(8) if byte << bit & 0x80}

    def assert_same(self, ranks: int, arguments: str, reference: str = "") -> None:
        """The cells and the summary equal grid-life's for `reference`, or else for the same arguments."""
        expected = self.life(f"{reference or arguments} --json -o -")
        corner = re.search(r"Pos=(-?\d+),(-?\d+)", expected.stdout)
        left, top = map(int, corner.groups()) if corner else (0, 0)
        summary = self.mpi(ranks, f"{arguments} --json -o out.pbm").stdout
        self.assertEqual(summary.splitlines(), expected.stderr.splitlines()[-1:])
        self.assertFalse(self.image_cells("out.pbm") ^ {(left + x, top + y) for x, y in rle_cells(expected.stdout)})


class Results(MpiTest):
    def test_every_rank_count_gives_the_cells_of_grid_life(self) -> None:
        for ranks in 1, 2, 3, 5:
            for size in "131x331", "67x7":
                with self.subTest(ranks=ranks, size=size):
                    self.assert_same(ranks, f"--soup 40 --seed 9 -s {size} -g 150")

    def test_every_kind_of_rule_crosses_the_bands(self) -> None:
        for rule in "B0123478/S01234678", "B03/S23", "B2/S34H", "B13/S012V", "B2-a/S12", "B1/S1":
            with self.subTest(rule):
                self.assert_same(3, f"--soup 30 -r {rule}:T75,200 -g 131")

    def test_a_halo_larger_than_one_message_arrives_whole(self) -> None:
        arguments = "--soup 40 -s 140001x131 -g 70 -j 2"
        self.assertEqual(self.mpi(2, arguments).stdout, self.life(arguments).stdout)

    def test_a_pattern_file_runs_where_grid_life_puts_it(self) -> None:
        (self.folder / "glider.rle").write_text(GLIDER)
        self.assert_same(5, "glider.rle -s 21x23 -g 70")

    def test_a_built_in_name_or_an_apgcode_runs_as_in_grid_life(self) -> None:
        for name in "Gosper-Gun", "xq4_153/b36s23":
            self.assert_same(3, f"{name} -s 2^6x5e1 -g 1e2")
        self.assertEqual(self.mpi(2, "--list").stdout, self.life("--list").stdout)

    def test_an_empty_board_has_no_bounds(self) -> None:
        self.assert_same(2, "--soup 100 -s 9x9 -g 1")


class Checkpoint(MpiTest):
    def test_a_run_resumes_on_any_number_of_ranks(self) -> None:
        soup = "--soup 40 -s 131x103 -r B36/S23"
        self.mpi(3, f"{soup} -g 50 -o out.pbm --checkpoint-every 16")
        for turn, ranks in enumerate((5, 1, 2), start=2):
            self.assert_same(ranks, "out.pbm -g 50", f"{soup} -g {50 * turn}")

    def test_grid_life_continues_a_checkpoint(self) -> None:
        for soup in "--soup 40 -s 131x103 -r B36/S23", "--soup 40 -s 64x30 -r B013/S2":
            self.mpi(3, f"{soup} -g 51 -o out.pbm")
            self.assertEqual(self.life("out.pbm -g 49 -o -").stdout, self.life(f"{soup} -g 100 -o -").stdout)

    def test_options_replace_a_rule_or_a_board_that_cannot_be_read(self) -> None:
        for text in ("x = 3, y = 3, rule = Unheard:Q9\nbo$2bo$3o!",
                     "P1\n# libgrid checkpoint 1 generation=0 rule=Unheard\n5 5\n00000 00100 00010 01110 00000\n"):
            (self.folder / "in").write_text(text)
            self.assert_same(2, "in -r HighLife -s 5x5 -g 3", "glider -r B36/S23 -s 5x5 -g 3")

    def test_an_ordinary_image_loads_as_life_at_generation_0(self) -> None:
        (self.folder / "glider.rle").write_text("#CXRLE Pos=-2,-2\n" + GLIDER)
        for image in (b"P4 # drawn by hand\n5\t5\n\x47\x27\xe7\x07\x07",
                      b"P1\n5 5\n0 1 0 0 0\n00100 11100\n00000\n00000\n"):
            (self.folder / "in.pbm").write_bytes(image)
            self.assert_same(3, "in.pbm -g 3", "glider.rle -s 5x5 -g 3")

    def test_a_long_path_or_a_colon_works_under_both_kinds_of_mpi_io(self) -> None:
        expected = self.life("acorn -s 64x64 -g 20").stdout
        for choice in "ompio", "^ompio":  # the other is ROMIO, whose name has its version
            for path in (f"{'a' * 240}/b.pbm", f"{'c' * 250}/" * 9 + "d" * 251 + ".pbm", "12:30/a.pbm", "ufs:a.pbm"):
                with self.subTest(choice=choice, path=path[:20]):
                    (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
                    first = f"export OMPI_MCA_io={choice}"
                    self.mpi(2, f"acorn -s 64x64 -g 9 --checkpoint-every 5 -o {path}", first=first)
                    self.assertEqual(self.mpi(2, f"{path} -g 11", first=first).stdout, expected)

    def test_a_failed_write_leaves_the_last_checkpoint_whole(self) -> None:
        self.mpi(2, "--soup 40 -s 16384x8192 -o run.pbm")
        before = self.read("run.pbm")
        stop_at_12_mib = "ulimit -f 24576"
        done = self.mpi(2, "run.pbm -g 1 -o run.pbm", 1, stop_at_12_mib)
        self.assertIn("rank 1 cannot write run.pbm", done.stderr)
        self.assertTrue(self.read("run.pbm") == before)
        self.assertEqual(os.listdir(self.folder), ["run.pbm"])

    def signal_ranks(self, number: int) -> None:
        for pid in self.read("pids").split():
            os.kill(int(pid), number)

    def stop_during_a_later_write(self) -> None:
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            time.sleep(0.003)
            if (self.folder / "run.pbm").exists():
                self.signal_ranks(signal.SIGSTOP)
                time.sleep(0.05)
                if any(0 < draft.stat().st_size < len(self.read("run.pbm")) for draft in self.folder.glob(".grid-*")):
                    return
                self.signal_ranks(signal.SIGCONT)
        self.fail("no half-written checkpoint was seen")

    def test_a_kill_during_a_write_leaves_the_last_checkpoint_whole(self) -> None:
        soup = "--soup 40 -s 8192x8191"
        endless = command(2, f"{soup} {FOREVER} -o run.pbm --checkpoint-every 1", "echo $$ >>pids")
        with subprocess.Popen(endless, cwd=self.folder, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            try:
                self.stop_during_a_later_write()
            finally:
                self.signal_ranks(signal.SIGKILL)
        saved = int(self.header("run.pbm")[1])
        self.assertEqual(self.mpi(3, "run.pbm -g 5").stdout, self.life(f"{soup} -g {saved + 5}").stdout)


class Refusal(MpiTest):
    def assert_refused(self, arguments: str, status: int, cause: str) -> None:
        with self.subTest(cause):
            done = self.mpi(3, arguments, status)
            self.assertIn(cause, done.stderr)
            self.assertEqual((done.stdout, done.stderr.count("grid-life-mpi: ")), ("", 1))

    def test_a_bad_request_is_reported_once(self) -> None:
        self.assert_refused("--soup 50 -s 9x2", 1, "3 ranks need a row each")
        self.assert_refused("--soup 50 -r B3/S23:P9,9", 1, "dead edges")
        self.assert_refused("--soup 50 -r B3/S23:K9*,9", 1, "the board is :K9*,9")
        self.assert_refused("glider -r B3/S23:T0,9", 1, "the board is :T0,9")
        for rule in "345/2/4", "R2,C2,S3-5,B3-4", "Unheard":
            self.assert_refused(f"--soup 50 -s 9x9 -r {rule}", 1, "only two-state rules of the 3x3 block")
        self.assert_refused("--soup 50 -s 9x9 -r B9", 1, "--rule 'B9'")
        self.assert_refused("--soup 50 -s 2000000000x2000000000", 1, "out of memory")
        self.assert_refused(f"--soup 50 -s 9x9 {FOREVER} -o nowhere/a.pbm", 1, "cannot write nowhere/a.pbm")
        self.assert_refused("missing.pbm", 1, "cannot read missing.pbm")
        self.assert_refused("glyder -s 9x9", 1, "--list shows")
        (self.folder / "link.pbm").symlink_to("/dev/stdout")
        self.assert_refused("glider -s 9x9 -o link.pbm", 1, "not a regular file")
        self.assert_refused("--soup 50", 2, "needs a size")
        self.assert_refused("--soup 50 -s 9x9 -o a.rle", 2, "must end in .pbm")
        self.assert_refused("--soup 50 -s 9x9 --checkpoint-every 5", 2, "needs --output")

    def test_a_bad_file_is_reported_once(self) -> None:
        checkpoint = "P4\n# libgrid checkpoint {}\n8 3\nabc".format
        for text, cause in (("P4\n8 3\nab", "cut short"), ("P4\n8 3\nabcd", "longer than its header"),
                            ("P4\n8 4294967299\nabc", "a width and a height"), ("P5\n1 3 255\nabc", "black and white"),
                            ("P4\n16 3\nabcdef", "only on a torus of that size"),
                            ("P1\n8 3\n" + "0" * 23 + "2", "rank 2 cannot read in: a pixel"),
                            (checkpoint("2 generation=1 rule=B3/S23"), "version is unknown"),
                            (checkpoint("1 generation=-1 rule=B3/S23"), "damaged"),
                            (checkpoint("1 generation=1 rule=B9"), "the checkpoint's rule"),
                            (checkpoint("1 generation=1 rule=345/2/4"), "only two-state rules"),
                            ("x = 2, y = 1, rule = WireWorld\nAC!", "only two-state rules"),
                            (checkpoint(f"1 generation={2**64 - 1} rule=B3/S23"), "pass its limit"),
                            ("x = 9, y = 1\n9o!", "does not fit")):
            (self.folder / "in").write_text(text)
            self.assert_refused("in -s 8x3 -g 1", 1, cause)

    def test_help_is_printed_once(self) -> None:
        self.assertEqual(self.mpi(2, "--help").stdout.count("Usage:"), 1)


if __name__ == "__main__":
    unittest.main()
