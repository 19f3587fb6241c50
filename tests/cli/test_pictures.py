"""grid-life's PNG and GIF files and its text drawings, decoded and compared with known cells."""
import math
import os
import random
import resource
import signal
import subprocess
import time
import unittest
from collections import Counter

from images import Image, read_gif, read_png
from program import Cells, ProgramTest, program_path, rle_cells

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
BLOCK = {(0, 0), (1, 0), (0, 1), (1, 1)}
BLINKER = {(0, 1), (1, 1), (2, 1)}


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


def next_generation(cells: Cells) -> Cells:
    """B3/S23 on the plane, cell by cell."""
    counts = Counter((x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
    return {cell for cell, count in counts.items() if count == 3 or (count == 2 and cell in cells)}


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

    def test_every_frame_of_a_soup_is_right(self) -> None:
        cells = scattered(500, 0, 40)
        for frame in self.gif("-g 30 --view 0,0,40x40 --scale 2", cells):
            self.assertEqual({(x // 2, y // 2) for x, y in frame.dark()},
                             {(x, y) for x, y in cells if 0 <= x < 40 and 0 <= y < 40})
            cells = next_generation(cells)

    def test_a_frame_stores_only_what_changed(self) -> None:
        frames = self.gif("-g 2 --view 0,0,50x40 --scale 1", BLOCK | moved(BLINKER, 20, 10))
        self.assertEqual([frame.stored for frame in frames], [(0, 0, 50, 40), (20, 10, 3, 3), (20, 10, 3, 3)])
        self.assertEqual(self.gif("-g 1", BLOCK)[1].stored[2:], (1, 1))

    def test_still_cells_between_changes_take_little_room(self) -> None:
        blocks = {cell for x, y in scattered(300, 1, 30) for cell in moved(BLOCK, 4 * x + 4, 4 * y + 4)}
        sizes = []
        for generations in (0, 10):
            self.gif(f"-g {generations} --scale 2", blocks | BLINKER | moved(BLINKER, 130, 130))
            sizes.append((self.folder / "a.gif").stat().st_size)
        self.assertLess(sizes[1], 5 * sizes[0])  # eleven whole frames would take about eleven times the room

    def test_with_no_generations_a_note_says_how_to_get_more_frames(self) -> None:
        self.assertIn("--loop", self.life("pulsar -o a.gif").stderr)
        self.assertEqual(self.life("pulsar -g 0 -o a.gif").stderr, "")

    def test_a_failed_write_keeps_the_old_file(self) -> None:
        self.check_failed_write_keeps_the_old_file("a.gif")


class Framing(PictureTest):
    FLEEING = BLOCK | moved(BLINKER, 10, 0) | moved(GLIDER, 300, 300)

    def test_the_default_view_has_a_margin(self) -> None:
        for image in self.png("--scale 1", GLIDER), self.gif("--scale 1", GLIDER)[0]:
            self.assertEqual((image.size, image.dark()), ((7, 7), moved(GLIDER, 2, 2)))

    def test_a_bounded_board_is_drawn_whole_with_no_margin(self) -> None:
        self.assertEqual(self.png("-s 700x700 --scale 1", self.FLEEING).size, (700, 700))

    def test_escaping_ships_are_left_out_with_a_note(self) -> None:
        image = self.png("--scale 1", self.FLEEING, "with 5 of the 12 live cells; --view all shows the whole 303x303")
        self.assertEqual((image.size, image.dark()), ((17, 6), moved(BLOCK | moved(BLINKER, 10, 0), 2, 2)))

    def test_view_all_is_exactly_the_bounds(self) -> None:
        image = self.png("--view ALL --scale 1", self.FLEEING)
        self.assertEqual((image.size, image.dark()), ((303, 303), self.FLEEING))

    def test_the_acorn_s_ash_lacks_only_its_13_gliders(self) -> None:
        self.life("acorn --until-stable --scale 1 -o ash.png")
        image = read_png((self.folder / "ash.png").read_bytes())
        self.assertEqual(len(image.dark()), 633 - 13 * 5)
        self.assertLess(max(image.size), 250)

    def test_a_gif_of_the_run_is_framed_on_the_start_and_the_ash(self) -> None:
        frames = self.gif("-g 1200 --every 600 --scale 1", BLOCK | moved(GLIDER, 10, 10))
        self.assertEqual([(frame.size, len(frame.dark())) for frame in frames],
                         [((17, 17), 9), ((17, 17), 4), ((17, 17), 4)])

    def test_ships_that_are_not_escaping_from_ash_stay_in(self) -> None:
        for name, cells in [("on its way in", BLOCK | moved(GLIDER, -300, -280)),
                            ("with no ash", GLIDER | moved(GLIDER, 300, 0))]:
            with self.subTest(name):
                self.assertEqual(len(self.png("--scale 1", cells).dark()), len(cells))
        self.assertEqual(self.life("gosper-gun -g 3000 -o a.png").stderr, "")

    def test_ash_is_framed_on_a_tube(self) -> None:
        self.assertEqual(self.png("-r B3/S23:T20,0 --scale 1", BLOCK | moved(GLIDER, 0, 300)).size, (20, 6))

    def test_ash_is_framed_under_a_rule_with_states(self) -> None:
        # In Star Wars, a plus sign is still, and a pair of cells with two pairs dying behind it is a ship.
        notes = self.life("- --scale 1 -o a.png", "x = 303, y = 3, rule = 345/2/4\n.A298.CBA$3A297.CBA$.A!").stderr
        self.assertIn("6 of the 11 live cells", notes)
        self.assertEqual(read_png((self.folder / "a.png").read_bytes()).size, (7, 7))


class Loop(PictureTest):
    def loop(self, arguments: str, note: str = "", text: str = "") -> list[Image]:
        self.assertIn(note, self.life(f"{arguments} --loop -o a.gif", text).stderr)
        frames = read_gif((self.folder / "a.gif").read_bytes())
        self.assertEqual(len({b"".join(frame.pixels) for frame in frames}), len(frames), "a frame is repeated")
        return frames

    def test_has_as_many_frames_as_the_published_period(self) -> None:
        for name, period in [("block", 1), ("blinker", 2), ("pulsar", 3), ("pentadecathlon", 15), ("glider", 4),
                             ("lwss", 4), ("copperhead", 10), ("gosper-gun", 30), ("r-pentomino", 2)]:
            with self.subTest(name):
                self.assertEqual(len(self.loop(f"{name} --scale 1", f"loops in {period} frame")), period)

    def test_an_oscillator_is_whole_at_every_phase(self) -> None:
        frames = self.loop("pentadecathlon --scale 1")
        self.assertEqual(sorted(frames[0].size), [9 + 4, 16 + 4])
        for frame, following in zip(frames, frames[1:] + frames[:1]):
            self.assertEqual(next_generation(frame.dark()), following.dark())

    def test_the_view_glides_with_a_ship(self) -> None:
        cells = GLIDER
        frames = self.loop("- --view -2,-2,8x8 --scale 4", "follows the ship", as_rle(GLIDER))
        for generation, frame in enumerate(frames):  # a cell in four generations is a pixel in each
            self.assertEqual(frame.size, (32, 32))
            self.assertEqual(frame.dark(), {(4 * (x + 2) + i - generation, 4 * (y + 2) + j - generation)
                                            for x, y in cells for i in range(4) for j in range(4)})
            cells = next_generation(cells)

    def test_a_ship_is_whole_and_clear_of_the_edges_in_every_direction(self) -> None:
        for turn in ("flip-x", "flip-y", "turn-half", "flip-diagonal"):
            for frame in self.loop(f"glider --transform {turn} --scale 4"):
                self.assertEqual(len(frame.dark()), 5 * 16)
                self.assertTrue(all(8 <= x < frame.size[0] - 8 and 8 <= y < frame.size[1] - 8 for x, y in frame.dark()))

    def test_the_part_of_a_gun_in_view_loops_once_its_stream_has_arrived(self) -> None:
        notes = self.life("gosper-gun --view 0,0,50x40 --scale 1 --loop -o a.gif").stderr
        first = int(notes.split("from generation ")[1])
        frames = read_gif((self.folder / "a.gif").read_bytes())
        self.assertEqual((len(frames), frames[0].size), (30, (50, 40)))
        cells = rle_cells(self.life("gosper-gun -o -").stdout)
        for generation in range(first + 60):
            if generation >= first:
                in_view = {(x, y) for x, y in cells if x < 50 and y < 40}
                self.assertEqual(frames[(generation - first) % 30].dark(), in_view)
            cells = next_generation(cells)

    def test_a_ship_goes_round_a_board_with_joined_edges(self) -> None:
        for board, frames in [("T8,8", 32), ("T8,6", 96), ("T8,0", 32), ("T0,8", 32), ("K8*,8", 64), ("P8,8", 1)]:
            with self.subTest(board):
                self.assertEqual(len(self.loop(f"glider -r B3/S23:{board} --scale 4")), frames)

    def test_every_keeps_the_loop_exact(self) -> None:
        for every, frames in [(5, 3), (2, 15), (15, 1)]:
            self.assertEqual(len(self.loop(f"pentadecathlon --every {every} --scale 1")), frames)

    def test_frames_that_differ_only_in_states_are_different(self) -> None:
        text = ("x = 1, y = 1, rule = Turn\nA!\n@RULE Turn\n@TABLE\nn_states:4\nneighborhood:hexagonal\n"
                "symmetries:none\n" + "".join(f"{state},0,0,0,0,0,0,{state % 3 + 1}\n" for state in (1, 2, 3)))
        self.assertEqual(len(self.loop("-", text=text)), 3)

    def test_a_ship_with_states_is_followed(self) -> None:
        self.assertEqual(len(self.loop("-", "follows", "x = 3, y = 2, rule = 345/2/4\nCBA$CBA!")), 1)

    def test_a_ship_of_hexagons_glides_by_half_its_step(self) -> None:
        # State 1 turns to 2, and state 2 moves to the cell below it as state 1.
        text = ("x = 1, y = 1, rule = Drop\nA!\n"
                "@RULE Drop\n@TABLE\nn_states:3\nneighborhood:hexagonal\nsymmetries:none\n"
                "1,0,0,0,0,0,0,2\n2,0,0,0,0,0,0,0\n0,2,0,0,0,0,0,1\n@COLORS\n0 255 255 255\n1 0 0 0\n2 0 0 99\n")
        first, second = self.loop("- --scale 16", "follows", text)
        self.assertGreater(len(first.dark()), 150)
        self.assertEqual(second.dark(), moved(first.dark(), 4, -7))  # a row is 14 pixels down, and 8 to the left

    def test_under_b0_the_loop_keeps_the_background(self) -> None:
        self.assertEqual(len(self.loop("- -r B0/S:T6,6", text=as_rle({(0, 0)}))), 2)

    def test_the_loop_starts_where_the_run_ends_and_changes_no_other_output(self) -> None:
        self.loop("glider -g 7 -o a.rle -o a.csv", "from generation 7")
        self.assertEqual((self.folder / "a.rle").read_text(), self.life("glider -g 7 -o -").stdout)
        self.assertEqual(len((self.folder / "a.csv").read_text().split()), 1 + 8)

    def test_what_does_not_repeat_keeps_the_old_file_and_saves_the_rest(self) -> None:
        (self.folder / "a.gif").write_text("old")
        done = self.life("--soup 40 -s 32x32 -r B2/S --loop -o a.gif -o a.rle", status=1)
        self.assertIn("no loop of up to 4096 frames", done.stderr)
        self.assertEqual((self.folder / "a.gif").read_text(), "old")
        self.assertCountEqual(os.listdir(self.folder), ["a.gif", "a.rle"])

    def test_the_search_obeys_the_memory_limit(self) -> None:
        done = self.life("r-pentomino -r B1/S1 --max-memory 1M --loop -o a.gif", status=1)
        self.assertIn("the limit is 1 MiB", done.stderr)

    def test_it_needs_a_gif(self) -> None:
        self.assertIn("--loop needs a GIF", self.life("glider --loop -o a.png", status=2).stderr)


def letters(state: int) -> str:
    """As Golly's help on RLE lists them."""
    live: list[str] = [first + last for first in ["", *"pqrstuvwxy"] for last in "ABCDEFGHIJKLMNOPQRSTUVWX"]
    return live[state - 1] if state else "."


def color(state: int) -> int:
    return 0x102030 if state == 0 else state << 16 | (255 - state) << 8 | 200


def with_states(rows: list[list[int]], count: int, board: str = "", shape: str = "Moore") -> str:
    """RLE from (0, 0), under a rule in which state 1 turns to 2 if it is alone, and whose colors are color()'s."""
    body = "$\n".join("".join(map(letters, row)) for row in rows)
    colors = "".join(f"{n} {color(n) >> 16} {color(n) >> 8 & 255} {color(n) & 255}\n" for n in range(count))
    return (f"#CXRLE Pos=0,0\nx = {len(rows[0])}, y = {len(rows)}, rule = Paint{board}\n{body}!\n@RULE Paint\n@TABLE\n"
            f"n_states:{count}\nneighborhood:{shape}\nsymmetries:none\n1,{'0,' * (8 if shape == 'Moore' else 6)}2\n"
            f"@COLORS\n{colors}")


class States(ProgramTest):
    def frames(self, options: str, text: str) -> list[list[list[int]]]:
        """The colors of the GIF's frames. The PNG must be the same as the last."""
        self.life(f"- -o a.png -o a.gif {options}", text)
        frames = [frame.colors() for frame in read_gif((self.folder / "a.gif").read_bytes())]
        self.assertEqual(read_png((self.folder / "a.png").read_bytes()).colors(), frames[-1])
        return frames

    def test_each_state_has_its_color_at_every_size_of_palette(self) -> None:
        for count in (3, 14, 15, 254, 255, 256):
            with self.subTest(count):
                [image] = self.frames(f"--view 0,0,{count}x1 --scale 6", with_states([list(range(count))], count))
                self.assertEqual(image[0][::6], [color(state) for state in range(count)])
                [line] = set(image[5] + image[0][5::6])
                self.assertEqual([state for state in range(count) if color(state) == line], [0] if count == 256 else [])

    def test_frames_follow_the_states(self) -> None:
        self.assertEqual(self.frames("-g 1 --view all --scale 1", with_states([[1]], 3)), [[[color(1)]], [[color(2)]]])

    def test_a_change_among_all_256_states_keeps_every_color(self) -> None:
        row = [1, 0, *range(2, 256), 0, 1]
        self.assertEqual(self.frames("-g 1 --view all --scale 1", with_states([row], 256))[1],
                         [[color(2 if state == 1 else state) for state in row]])

    def test_hexagons_have_their_colors(self) -> None:
        for count in (4, 256):
            [image] = self.frames("--view all --scale 20", with_states([[1, 2, count - 1]], count, shape="hexagonal"))
            self.assertEqual(image[11][10::20], [color(1), color(2), color(count - 1)])

    def test_states_keep_their_places_on_every_board(self) -> None:
        generator = random.Random(1)
        rows = [[generator.randrange(5) for _ in range(70)] for _ in range(70)]
        expected = [[color(rows[y][x] if 0 <= x < 70 and 0 <= y < 70 else 0) for x in range(-75, 75)]
                    for y in range(-73, 77)]
        for board in ("", ":T140,140", ":T0,140", ":P140,0", ":K140*,140", ":S140"):
            with self.subTest(board):
                [image] = self.frames("--view -75,-73,150x150 --scale 1", with_states(rows, 5, board))
                self.assertTrue(image == expected)

    def test_a_reduced_pixel_has_its_first_live_cell_s_color(self) -> None:
        text = with_states([[0, 0, 3] + [0] * 14, [2] + [0] * 15 + [4]], 5)
        [image] = self.frames("--view 0,0,20000x16", text)
        self.assertEqual(image[0][:3], [color(3), color(4), color(0)])

    def test_from_afar_a_live_pixel_has_the_color_of_state_1(self) -> None:
        [image] = self.frames(f"--view 0,0,{2**40}x1", with_states([[3]], 5))
        self.assertEqual(image[0][:2], [color(1), color(0)])

    def test_text_has_the_letters_of_rle(self) -> None:
        self.assertIn("A.X\n.B.\n", self.life("- --print", with_states([[1, 0, 24], [0, 2, 0]], 25)).stdout)
        self.assertIn(" A .pA\n XyO .\n", self.life("- --print", with_states([[1, 0, 25], [24, 255, 0]], 256)).stdout)


class EndlessBoards(PictureTest):
    def test_a_tube_is_drawn_whole_across_and_to_its_cells_along(self) -> None:
        margin = ["......"] * 2
        self.assertEqual(self.png("-r B3/S23:T6,0 --scale 1", GLIDER).rows,
                         margin + ["....#.", ".....#", "...###"] + margin)
        self.assertEqual(self.png("-r B3/S23:P0,6 --view all --scale 1", GLIDER).rows,
                         ["..."] * 3 + [".#.", "..#", "###"])

    def test_a_gif_of_a_tube_holds_the_whole_run(self) -> None:
        for board in ("T8,0", "T0,8"):
            frames = self.gif(f"-r B3/S23:{board} -g 60 --scale 1", GLIDER)
            self.assertEqual([len(frame.dark()) for frame in frames], [5] * 61)

    def test_an_empty_tube_gives_a_blank_picture(self) -> None:
        self.assertEqual(self.png("-r B3/S23:T8,0 -g 1", {(0, 0)}).dark(), set())

    def test_b0_shows_the_cells_that_differ_from_the_background(self) -> None:
        # Under B0/S, only the cell and its neighbors are dead in generation 1.
        self.assertEqual(self.png("-r B0/S -g 1 --view all --scale 1", {(0, 0)}).rows, ["###"] * 3)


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
