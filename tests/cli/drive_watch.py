"""Uses grid-life --watch under tmux, and reads the cells back from the braille on the screen."""
import os
import re
import signal
import unittest

from program import Cells, ProgramTest, blocks, program_path, rle_cells
from tmux import UNKNOWN_SEQUENCES, Tmux

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
BRAILLE_BITS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]

# A row of states 1, 2 and 3, above a cell of state 3. The colors are red, dark blue and gray, on black.
STATES = """#CXRLE Pos=0,0\nx = 3, y = 2, rule = Paint\nABC$C!\n@RULE Paint\n@TABLE\nn_states:4\nneighborhood:Moore
symmetries:none\n@COLORS\n0 0 0 0\n1 255 0 0\n2 0 0 95\n3 238 238 238\n"""


class Watch(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "glider.rle").write_text("#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!\n")
        self.tmux = Tmux(self, self.folder)

    def dots(self) -> Cells:
        """From the corner of the 160x88 dots under the status line."""
        lines = self.tmux.screen().splitlines()[1:]
        return {(2 * column + x, 4 * row + y) for row, line in enumerate(lines) for column, character in enumerate(line)
                for bit, (x, y) in enumerate(BRAILLE_BITS) if ord(character) >> 8 == 0x28 and ord(character) >> bit & 1}

    def press(self, keys: str, expected: str) -> None:
        self.tmux.send(*keys.split())
        self.tmux.see(expected)

    def see_glider_at(self, left: int, top: int, size: int = 1) -> None:
        expected = {(left + size * x + i, top + size * y + j)
                    for x, y in GLIDER for i in range(size) for j in range(size)}
        self.tmux.until(lambda: self.dots() == expected)

    def start(self, options: str) -> int:
        """The glider is on standard input, whether or not the options read it."""
        return self.tmux.start(program_path(), f"--watch {options} <glider.rle", "q quit")

    def test_a_pattern_from_standard_input_steps_zooms_pans_and_is_saved(self) -> None:
        self.start("- -g 4 -o saved.rle")
        self.tmux.see("gen 4  pop 5  paused  zoom 2:1  at 1,1")
        self.see_glider_at(80, 44, size=2)
        self.press("o n n n n", "gen 8  pop 5  paused  zoom 1:1")
        self.see_glider_at(81, 45)
        self.press("Right Up", "at 22,-11")
        self.see_glider_at(60, 57)
        self.press("f", "zoom 2:1  at 3,3")
        self.press("q", "status 0")
        saved = (self.folder / "saved.rle").read_text()
        self.assertIn("Pos=2,2 Gen=8", saved)
        self.assertEqual(rle_cells(saved), GLIDER)
        self.tmux.assert_restored()

    def test_speed_changes_and_the_run_pauses_exactly_at_the_limit(self) -> None:
        self.start("- -g 1000003 --delay 1000")
        self.press("-", "0.5 gen/s")
        self.press("Space", "paused")
        self.press("+ " * 25 + "Space", "gen 1000003  pop 5  paused")

    def test_r_goes_back_to_the_start_as_often_as_asked(self) -> None:
        self.start("- -g 0 -o saved.rle")
        for _ in range(2):
            self.press("n n n n n", "gen 5  pop 5")
            self.press("r", "gen 0  pop 5  paused")
            self.see_glider_at(78, 42, size=2)
        self.press("n n n n q", "status 0")
        self.assertIn("Pos=1,1 Gen=4", (self.folder / "saved.rle").read_text())

    def test_a_board_with_no_room_for_a_copy_runs_but_cannot_be_reset(self) -> None:
        self.start("--soup 30 -s 4096x4096 -j 1 --max-memory 7M -g 1")
        self.tmux.see("gen 1 ")
        self.press("r", "no memory to reset")
        self.press("n", "gen 2 ")

    def test_t_keeps_a_ship_in_view_until_the_user_pans(self) -> None:
        for board in ("", ":T2000,2000", ":T40,0"):
            self.start(f"- -r B3/S23{board} -g 2000 --every 100 --delay 16 --view 0,0,60x40")
            self.tmux.see("gen 2000  pop 5  paused")
            self.press("t", "zoom 2:1  tracking")
            self.tmux.see(",501")
            self.press("r", "gen 0  pop 5  paused  zoom 2:1  tracking 1,1")
            self.press("Left", "zoom 2:1  at -9,1")
            self.press("q", "status 0")

    def test_tracking_zooms_out_as_the_pattern_grows_and_back_in(self) -> None:
        self.start("gosper-gun -g 0 --every 64")
        self.press("t Space", "zoom 1:4  tracking")
        self.press("Space r", "gen 0  pop 36  paused  zoom 2:1  tracking")
        self.tmux.until(lambda: len(self.dots()) == 36 * 4)

    def test_an_unknown_escape_sequence_does_nothing(self) -> None:
        self.start("- -g 4")
        self.tmux.see("gen 4  pop 5  paused  zoom 2:1  at 1,1")
        for generation, sequence in enumerate(UNKNOWN_SEQUENCES, start=5):
            self.tmux.send("-l", sequence + "n")
            self.tmux.see(f"gen {generation}  pop 5  paused  zoom 2:1  at 1,1")

    def test_a_signal_saves_while_the_terminal_is_stopped(self) -> None:
        process = self.start("- -o saved.rle >summary 2>&1")
        self.tmux.send("C-s")
        self.tmux.until(self.tmux.stays_still)
        os.kill(process, signal.SIGTERM)
        self.tmux.until((self.folder / "saved.rle").exists)
        self.tmux.send("C-q", "stty -g | cmp - modes && echo same modes | tr a-z A-Z", "Enter")
        self.tmux.see("SAME MODES")

    def test_a_bounded_board_has_an_outline(self) -> None:
        self.start("--soup 0 -s 100x60")
        ring = {(x, y) for x in range(29, 131) for y in range(11, 77) if x in (29, 130) or y in (11, 76)}
        self.tmux.until(lambda: self.dots() == ring)

    def test_a_tube_has_two_edges(self) -> None:
        self.start("- -r B3/S23:T100,0 -g 0")
        self.tmux.until(lambda: self.dots() >= {(x, y) for x in (29, 130) for y in range(88)})
        self.assertEqual(len(self.dots()), 2 * 88 + len(GLIDER))

    def start_states(self, environment: str) -> None:
        (self.folder / "states.rle").write_text(STATES)
        self.tmux.send(f"export {environment}", "Enter")
        self.start("states.rle -g 0")

    def shades(self) -> set[str]:
        """The codes of the colors under the status line and above the legend."""
        lines = self.tmux.call("capture-pane", "-p", "-e", "-S", "1", "-E", "22")
        return set(re.findall(r"\033\[([34]8;5;\d+|[34][0-7])m", lines))

    def test_states_have_the_nearest_of_256_colors(self) -> None:
        self.start_states("TERM=xterm-256color")
        self.tmux.until(lambda: {code[5:] for code in self.shades()} == {"16", "196", "17", "255"})
        self.press("o", "zoom 1:1")
        self.tmux.until(lambda: self.dots() == {(79, 43), (80, 43), (81, 43), (79, 44)})
        self.assertGreaterEqual(self.shades(), {"38;5;196", "38;5;17", "38;5;255", "48;5;16"})

    def test_with_8_colors_no_live_state_has_the_background_s(self) -> None:
        self.start_states("TERM=xterm")
        self.tmux.until(lambda: {code[1] for code in self.shades()} == {"0", "1", "4", "7"})

    def test_without_colors_states_are_dots_or_letters(self) -> None:
        for environment in ("TERM=vt100", "TERM=xterm-256color NO_COLOR=1"):
            self.start_states(environment)
            self.tmux.until(lambda: len(self.dots()) == 4 * 4)
            self.press("i", "A B C")
            self.assertNotRegex(self.tmux.call("capture-pane", "-p", "-e"), r"\033\[[34][0-8]")
            self.press("q", "status 0")

    def test_the_view_follows_the_size_of_the_terminal(self) -> None:
        self.start("- -g 4")
        self.tmux.call("resize-window", "-x", "2", "-y", "1")
        self.tmux.until(lambda: self.tmux.screen() == "ge\n")
        self.tmux.call("resize-window", "-x", "120", "-y", "40")
        self.see_glider_at(120, 76, size=2)
        self.assertIn("q quit", self.tmux.screen().splitlines()[39])

    def test_blocks_a_billion_apart_both_show(self) -> None:
        far = 10**9
        (self.folder / "far.rle").write_text(f"x = {far + 2}, y = {far + 3}\n2o$2o{far}${far}b2o${far}b2o!\n")
        self.start("far.rle")
        self.tmux.until(lambda: len(self.dots()) == 2)
        self.press("o " * 60 + "Left " * 200, "zoom 1:2^57  at -4611686018427387904,")

    def test_a_huge_soup_takes_keys_at_the_highest_speed(self) -> None:
        self.start("--soup 30 -s 16384x16384")
        self.press("+ " * 40 + "f", "zoom 1:256")
        self.press("Space", "paused")
        self.press("q", "status 0")

    def test_a_gun_speeds_up_to_2_to_the_60_and_is_drawn(self) -> None:
        self.start("gosper-gun -g 2^60")
        self.press("+ " * 70, f"gen {2**60}  pop ")
        self.press("f", "paused  zoom 1:2^52")
        self.tmux.until(lambda: len({y for _, y in self.dots()}) in (64, 65, 66))  # gliders fly a cell in 4 generations
        self.assertLessEqual(len({x - y for x, y in self.dots()}), 3)

    def test_the_end_of_the_plane_pauses_the_view(self) -> None:
        (self.folder / "far.rle").write_text(f"#CXRLE Pos={2**61},0\nbo$2bo$3o!")
        self.start("far.rle")
        self.press("+ " * 70, "pop 5  end of the plane")
        self.press("q", "status 0")

    def test_the_population_is_exact_past_64_bits(self) -> None:
        (self.folder / "blocks.mc").write_text(blocks(40))
        self.start("blocks.mc")
        self.tmux.see(f"pop {2**78}  ")

    def test_ctrl_c_does_not_wait_for_a_huge_rle(self) -> None:
        self.start("gosper-gun -g 2^36 --every 2^36 -o out.rle")
        self.tmux.see("paused")
        self.press("C-c", "status 1")
        self.assertIn(f"generation {2**36},", self.life("out.rle.mc").stdout)

    def test_the_time_limit_leaves_the_view_and_saves(self) -> None:
        self.start("- --max-time 2 -o saved.rle")
        self.tmux.see("status 0")
        self.assertEqual(len(rle_cells((self.folder / "saved.rle").read_text())), 5)

    def test_a_signal_restores_the_terminal_and_saves(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            os.kill(self.start(f"- -o {number.name}.rle"), number)
            self.tmux.see("status 0")
            self.tmux.assert_restored()
            self.assertEqual(len(rle_cells((self.folder / f"{number.name}.rle").read_text())), 5)

    def test_running_out_of_memory_restores_the_terminal_and_saves(self) -> None:
        self.start("--soup 50 -s 16x16 --edges none -r B1/S1 --max-memory 2M -o saved.rle")
        self.press("+ " * 10, "status 1")
        self.tmux.see("the limit is 2 MiB")
        self.tmux.assert_restored()
        self.assertTrue(rle_cells((self.folder / "saved.rle").read_text()))

    def test_a_result_too_large_for_its_format_is_kept_as_rle(self) -> None:
        (self.folder / "far.rle").write_text("2o99999b2o$2o99999b2o!")
        self.start("far.rle -o far.cells")
        self.press("n", "paused")
        self.press("q", "status 1")
        self.assertEqual(len(rle_cells((self.folder / "far.cells.rle").read_text())), 8)

    def test_without_a_terminal_it_says_so(self) -> None:
        self.assertIn("terminal", self.life("glider.rle --watch", status=1, start_new_session=True).stderr)


if __name__ == "__main__":
    unittest.main()
