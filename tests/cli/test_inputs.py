"""Where grid-life's patterns come from, and what it refuses to load."""
import gzip
import json
import unittest
from typing import Any

from program import GLIDER, ProgramTest, rle_cells

MIB = 2**20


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


class Gzip(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.need("zlib", "glider -o probe.gz")

    def load(self, packed: bytes, status: int = 0) -> Any:
        (self.folder / "in").write_bytes(packed)
        return self.life("in -o -", status=status)

    def test_members_and_padding_read_as_one_text(self) -> None:
        text = GLIDER.encode()
        for packed in (gzip.compress(text), gzip.compress(text[:27]) + gzip.compress(text[27:]) + bytes(99)):
            self.assertEqual(rle_cells(self.load(packed).stdout), rle_cells(GLIDER))

    def test_a_large_file_is_written_packed_and_read_from_standard_input(self) -> None:
        plain = self.life("--soup 50 -s 1500x1500 -o - -o soup.RLE.gz").stdout
        self.assertEqual(gzip.decompress((self.folder / "soup.RLE.gz").read_bytes()).decode(), plain)
        with open(self.folder / "soup.RLE.gz", "rb") as packed:
            self.assertEqual(self.life("- -o -", None, stdin=packed).stdout, plain)

    def test_every_cut_and_a_wrong_checksum_are_refused(self) -> None:
        packed = gzip.compress(GLIDER.encode())
        for size in range(1, len(packed)):
            self.assertIn("cut short", self.load(packed[:size], status=1).stderr)
        self.assertIn("damaged", self.load(packed[:-8] + bytes(4) + packed[-4:], status=1).stderr)

    def test_unpacking_stops_at_the_limit(self) -> None:
        packed = gzip.compress(GLIDER.encode()) + gzip.compress(b" " * MIB) * 33
        self.assertIn("limit of 32 MiB", self.load(packed, status=1).stderr)

    def test_a_bomb_of_real_cells_is_refused_at_the_memory_limit_for_gzip(self) -> None:
        header = b"x = 0, y = 0\n"
        for start, unit, mebibytes in [(header, b"o$" * 31 + b"\n", 30), (header, b"ob", 15), (header, b"o63b", 1),
                                       (b"!Name\n", b"O\n", 30), (b"[M2]\n", b"*$\n", 30)]:
            packed = gzip.compress(start) + gzip.compress(unit * (MIB // len(unit))) * mebibytes
            (self.folder / "bomb").write_bytes(packed)
            self.assertIn("over 160 MiB of memory", self.life("bomb --max-memory 4G", status=1).stderr, unit)

    def test_a_large_regular_pattern_opens(self) -> None:
        blocks = (b"2o2b" * 1024 + b"$\n") * 2 + b"2$"
        (self.folder / "blocks").write_bytes(gzip.compress(blocks * 1024 + b"!"))
        self.assertIn(f"population {4 * 1024 * 1024},", self.life("blocks").stdout)

    def test_what_it_wrote_opens_however_well_it_packs(self) -> None:
        much_text, many_tiles = "o5990bo$" * 6000 + "!", "o63b" * 200000 + "!"
        for name, text in [("a.cells.gz", much_text), ("a.rle.gz", many_tiles), ("a.mc.gz", many_tiles)]:
            summary = self.life(f"- --max-memory 1G -o {name}", text).stdout
            self.assertEqual(self.life(f"{name} --max-memory 1G").stdout, summary)
            packed = (self.folder / name).read_bytes()
            self.assertLess(len(gzip.decompress(packed)), 16 * len(packed))

    def test_the_limit_for_gzip_spares_a_board_and_a_lightly_packed_file(self) -> None:
        for text, options in [(b"o$" * 9999 + b"!", "-s 28000x28000"), (b"11000000o!", "")]:
            (self.folder / "in").write_bytes(gzip.compress(text))
            self.life(f"in --max-memory 1G {options}")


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
