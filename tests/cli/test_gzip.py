"""Gzipped files, read and written by grid-life."""
import gzip
import resource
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
        self.load(packed[:1], status=1)
        for size in range(2, len(packed)):
            self.assertIn("cut short", self.load(packed[:size], status=1).stderr)
        self.assertIn("damaged", self.load(packed[:-8] + bytes(4) + packed[-4:], status=1).stderr)

    def test_a_cut_where_the_text_fills_a_buffer_is_refused(self) -> None:
        for power in range(12, 19):
            for size in 2**power, 2**power + 9:
                packed = gzip.compress(GLIDER.encode().ljust(size))
                self.assertIn("cut short", self.load(packed[:-8], status=1).stderr, size)

    def test_damage_is_named_even_where_it_spoils_the_text(self) -> None:
        stored = gzip.compress(GLIDER.encode() + b" " * MIB, compresslevel=0)
        self.assertIn("gzip data is damaged", self.load(stored.replace(b"2bo", b"2?o"), status=1).stderr)

    def test_text_opens_however_well_it_packs(self) -> None:
        packed = gzip.compress(GLIDER.encode()) + gzip.compress(b" " * MIB) * 40
        self.assertEqual(rle_cells(self.load(packed).stdout), rle_cells(GLIDER))

    def test_the_limit_on_cells_is_max_memory(self) -> None:
        (self.folder / "in").write_bytes(gzip.compress(b"o63b" * 200000 + b"!"))
        self.assertIn("population 200000,", self.life("in --max-memory 1G").stdout)
        self.assertIn("the limit is 20 MiB, which --max-memory sets", self.life("in --max-memory 20M", status=1).stderr)

    def test_a_large_regular_pattern_opens(self) -> None:
        blocks = (b"2o2b" * 1024 + b"$\n") * 2 + b"2$"
        (self.folder / "blocks").write_bytes(gzip.compress(blocks * 1024 + b"!"))
        self.assertIn(f"population {4 * 1024 * 1024},", self.life("blocks").stdout)

    def test_what_it_writes_is_as_small_as_gzip_makes_it(self) -> None:
        for name in "a.cells.gz", "a.rle.gz":
            summary = self.life(f"- -o {name}", "o2bo990bo$" * 3000 + "!").stdout
            self.assertEqual(self.life(name).stdout, summary)
            packed = (self.folder / name).read_bytes()
            self.assertLess(len(packed), 1.1 * len(gzip.compress(gzip.decompress(packed), compresslevel=4)))

    def test_a_failed_write_gives_its_cause_and_leaves_the_old_file(self) -> None:
        self.life("glider -o old.rle.gz")
        for size in "300x300", "40x40":  # the second fails only as the file is closed
            done = self.life(f"--soup 50 -s {size} -o old.rle.gz", status=1,
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)))
            self.assertIn("cannot write old.rle.gz: File too large", done.stderr)
            self.assertIn("population 5,", self.life("old.rle.gz").stdout)


if __name__ == "__main__":
    unittest.main()
