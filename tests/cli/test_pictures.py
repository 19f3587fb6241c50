"""grid-life's PNG and GIF files, decoded and compared with known cells."""
import math
import os
import random
import resource
import signal
import subprocess
import time
import unittest

from images import Image, read_gif, read_png
from program import Cells, ProgramTest, program_path

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}


def as_rle(cells: Cells) -> str:
    columns, rows = zip(*cells)
    left, top = min(columns), min(rows)
    lines = [f"#CXRLE Pos={left},{top}", f"x = {max(columns) - left + 1}, y = {max(rows) - top + 1}"]
    at_x, at_y = left, top
    for y, x in sorted(zip(rows, columns)):
        if y > at_y:
            lines.append(f"{y - at_y}$")
            at_x = left
        lines.append(f"{x - at_x}bo" if x > at_x else "o")
        at_x, at_y = x + 1, y
    return "\n".join(lines) + "!\n"


def moved(cells: Cells, dx: int, dy: int) -> Cells:
    return {(x + dx, y + dy) for x, y in cells}


def scattered(count: int, low: int, high: int) -> Cells:
    generator = random.Random(1)
    return {(generator.randrange(low, high), generator.randrange(low, high)) for _ in range(count)}


class PictureTest(ProgramTest):
    def png(self, options: str, cells: Cells, note: str = "") -> Image:
        self.assertIn(note, self.life(f"- -o a.png {options}", as_rle(cells)).stderr)
        return read_png((self.folder / "a.png").read_bytes())

    def gif(self, options: str, cells: Cells) -> list[Image]:
        self.life(f"- -o a.gif {options}", as_rle(cells))
        return read_gif((self.folder / "a.gif").read_bytes())

    def check_failed_write_keeps_the_old_file(self, name: str) -> None:
        (self.folder / name).write_text("old")
        done = self.life(f"--soup 50 -s 512x512 -o {name}", status=1,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertEqual(done.stderr.count(f"cannot write {name}: File too large"), 1, done.stderr)
        self.assertEqual({file.name: file.read_text() for file in self.folder.iterdir()}, {name: "old"})


class Png(PictureTest):
    def test_shows_the_last_generation(self) -> None:
        self.assertEqual(self.png("-g 4 --view 0,0,5x4 --scale 1", GLIDER).rows, [".....", "..#..", "...#.", ".###."])

    def test_a_cell_is_a_square_of_the_scale(self) -> None:
        self.assertEqual(self.png("--view 0,0,3x1 --scale 2", GLIDER).rows, ["..##.."] * 2)

    def test_large_cells_have_lines_between_them(self) -> None:
        self.assertEqual(self.png("--view 0,0,2x1 --scale 6", GLIDER).rows, [".....+#####+"] * 5 + ["+" * 12])

    def test_a_small_pattern_is_enlarged_by_default(self) -> None:
        self.assertEqual(len(self.png("", GLIDER).dark()), len(GLIDER) * 15 * 15)

    def test_an_empty_plane_gives_a_blank_picture(self) -> None:
        self.assertEqual(self.png("-g 1", {(0, 0)}).dark(), set())

    def test_the_view_is_in_file_coordinates_on_every_board(self) -> None:
        cells = scattered(3000, -100, 100)
        expected = {(x, y) for x, y in moved(cells, 71, 67) if 0 <= x < 150 and 0 <= y < 131}
        for board in ("", "-r B3/S23:T201,300", "-r B3/S23:P9000,200"):
            with self.subTest(board):
                self.assertEqual(self.png(f"{board} --view -71,-67,150x131 --scale 1", cells).dark(), expected)

    def test_a_huge_view_shrinks_and_loses_no_cell(self) -> None:
        cells = scattered(2000, -9000, 9000) | scattered(2000, -70, 70)
        image = self.png("--view -9003,-9005,20000x19000", cells, "a pixel stands for 16x16")
        self.assertEqual(image.size, (1250, 1188))
        self.assertEqual(image.dark(), {(x // 16, y // 16) for x, y in moved(cells, 9003, 9005)})

    def test_cells_a_billion_apart_both_show(self) -> None:
        self.assertEqual(len(self.png("", {(0, 0), (10**9, 10**9)}, "too many for a picture").dark()), 2)

    def test_a_scale_that_is_too_large_is_lowered(self) -> None:
        self.assertEqual(self.png("--view 0,0,4096x1 --scale 100", GLIDER, "the scale is 4").size, (16384, 4))

    def test_a_hexagonal_rule_has_six_neighbors_at_equal_distances(self) -> None:
        def center(cell: tuple[int, int]) -> complex:
            pixels = self.png("-r B2/S34H --view -1,-1,3x3 --scale 60", {cell}).dark()
            self.assertAlmostEqual(len(pixels) / (59 * 59 * math.sqrt(3) / 2), 1, delta=0.02)
            return sum(complex(x, y) for x, y in pixels) / len(pixels)

        middle = center((0, 0))
        for turn, cell in enumerate([(1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1)]):
            angle = turn * math.pi / 3
            self.assertLess(abs(center(cell) - middle - 60 * complex(math.cos(angle), math.sin(angle))), 0.5, cell)

    def test_the_smallest_hexagons_lose_no_cell(self) -> None:
        cells = scattered(300, 0, 30)
        self.assertEqual(len(self.png("-r B2/S34H --view 0,0,30x30 --scale 1", cells).dark()), len(cells))

    def test_a_failed_write_keeps_the_old_file(self) -> None:
        self.check_failed_write_keeps_the_old_file("a.png")


class Gif(PictureTest):
    def test_has_a_frame_for_each_generation_asked_for(self) -> None:
        frames = self.gif("-g 12 --every 4 --view 0,0,8x8 --scale 1", GLIDER)
        self.assertEqual([frame.dark() for frame in frames], [moved(GLIDER, i, i) for i in range(4)])

    def test_the_default_view_holds_the_whole_run(self) -> None:
        self.assertEqual([len(frame.dark()) for frame in self.gif("-g 100 --scale 1", GLIDER)], [5] * 101)

    def test_the_delay_is_rounded_to_what_browsers_play(self) -> None:
        for asked, written in ((250, 250), (47, 50), (1, 20)):
            self.assertEqual({frame.delay_ms for frame in self.gif(f"-g 1 --delay {asked}", GLIDER)}, {written})

    def test_a_busy_frame_has_every_cell(self) -> None:
        cells = scattered(30000, 0, 300)
        self.assertEqual(self.gif("--view 0,0,300x300 --scale 1", cells)[0].dark(), cells)

    def test_a_failed_write_keeps_the_old_file(self) -> None:
        self.check_failed_write_keeps_the_old_file("a.gif")


class Signals(ProgramTest):
    def is_writing(self) -> bool:
        try:
            return any(path.stat().st_size for path in self.folder.glob(".grid-*"))
        except FileNotFoundError:  # just renamed
            return True

    def interrupt(self, arguments: str, number: int) -> str:
        """Sends the signal once a temporary file has begun to fill, and returns the notes."""
        with subprocess.Popen([program_path(), *arguments.split()], cwd=self.folder, text=True,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            try:
                while process.poll() is None and not self.is_writing():
                    time.sleep(0.01)
                process.send_signal(number)
                notes = process.communicate(timeout=120)[1]
            finally:
                process.kill()
        self.assertEqual(process.returncode, -number, notes)
        return notes

    def test_a_huge_frame_is_dropped_and_the_other_outputs_are_saved(self) -> None:
        start = "--soup 50 -s 1000x1500 -r B2/S34H"
        for name, number in [("drawn.png", signal.SIGINT), ("drawn.gif", signal.SIGTERM)]:
            (self.folder / name).write_text("old")
            notes = self.interrupt(f"{start} --scale 9 -o {name} -o out.rle -o out.csv", number)
            self.assertIn(f"{name} was not written", notes)
            self.assertEqual((self.folder / name).read_text(), "old")
            self.assertEqual((self.folder / "out.rle").read_text(), self.life(f"{start} -o -").stdout)
            self.assertRegex((self.folder / "out.csv").read_text(), r"\n0,\d+\n$")
            self.assertCountEqual(os.listdir(self.folder), [name, "out.rle", "out.csv"])
            for path in list(self.folder.iterdir()):
                path.unlink()

    def test_small_pictures_are_still_saved(self) -> None:
        notes = self.interrupt("blinker -s 9x9 --scale 2 -g 1000000000000 -o drawn.gif -o end.png", signal.SIGINT)
        self.assertNotIn("not written", notes)
        self.assertCountEqual(os.listdir(self.folder), ["drawn.gif", "end.png"])


if __name__ == "__main__":
    unittest.main()
