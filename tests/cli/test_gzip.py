"""Gzipped files, read and written by grid-life."""
import gzip
import unittest
from typing import Any

from program import GLIDER, ProgramTest, rle_cells

MIB = 2**20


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


if __name__ == "__main__":
    unittest.main()
