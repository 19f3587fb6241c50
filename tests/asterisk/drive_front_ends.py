"""Plays grid-asterisk with synthetic input: the window under Xvfb and xdotool, and the terminal view under tmux."""
import json
import os
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from tmux import UNKNOWN_SEQUENCES, Tmux, wait_until

PROGRAM = os.path.abspath(os.environ["GRID_ASTERISK"])


class FrontEnd(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.score = self.folder / "grid-asterisk/score"
        self.environment = {"PATH": os.environ["PATH"], "XDG_STATE_HOME": folder.name}

    def call(self, *command: str) -> str:
        return subprocess.run(command, env=self.environment, cwd=self.folder, stdout=subprocess.PIPE,
                              encoding="utf-8", timeout=60).stdout


class Window(FrontEnd):
    def launch(self, *command: str) -> "subprocess.Popen[str]":
        process = subprocess.Popen(command, env=self.environment, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def setUp(self) -> None:
        super().setUp()
        server = self.launch("Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-noreset", "-nolisten", "tcp")
        assert server.stdout
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        self.game = self.launch(PROGRAM, "--seed", "1", "--json", "--record", "game", "--name", "a:b")
        self.see("Level 1")
        self.send("search --name Asterisk: windowfocus --sync mousemove 320 240")

    def send(self, command: str) -> str:
        return self.call("xdotool", *command.split())

    def title(self) -> str:
        return self.send("search --name Asterisk: getwindowname")

    def see(self, title: str) -> None:
        wait_until(lambda: title in self.title(), self.title)

    def assert_ends_by(self, cause: str) -> None:
        self.see("Game over")
        self.send("key q")
        self.assert_ended_by(cause)

    def assert_ended_by(self, cause: str) -> None:
        result = self.game.communicate(timeout=30)[0]
        self.assertEqual((self.game.returncode, json.loads(result)["cause"]), (0, cause))
        self.assertEqual(self.call(PROGRAM, "--headless", "--replay", "game", "--json"), result)
        self.assertEqual(self.score.read_text(), "grid-asterisk score 1\nlevel 1\nname a:b\n")

    def test_holding_space_climbs(self) -> None:
        self.send("keydown space")
        self.assert_ends_by("ceiling")

    def test_holding_the_mouse_button_climbs(self) -> None:
        self.send("mousedown 1")
        self.assert_ends_by("ceiling")

    def test_a_game_paused_and_restarted_dives_with_nothing_held(self) -> None:
        self.send("key space key p")
        self.see("Paused")
        self.send("key r")
        self.assert_ends_by("floor")

    def test_a_hangup_ends_the_game_as_quitting_does(self) -> None:
        self.send("key space")
        self.see("Game over")
        self.game.send_signal(signal.SIGHUP)
        self.assert_ended_by("floor")


class Terminal(FrontEnd):
    def setUp(self) -> None:
        super().setUp()
        self.tmux = Tmux(self, self.folder, **self.environment)

    def start(self, options: str = "--terminal") -> int:
        return self.tmux.start(PROGRAM, f"--seed 1 {options}", "Press Space to start")

    def press(self, keys: str, expected: str) -> None:
        self.tmux.send(*keys.split())
        self.tmux.see(expected)

    def test_up_climbs_and_down_dives_in_braille_when_there_is_no_display(self) -> None:
        self.start("")
        self.tmux.see("\u2809" * 60)
        self.press("Up", "Hit the ceiling")
        self.press("Up Down", "Hit the floor")
        self.press("q", "cause floor")
        self.tmux.assert_restored()

    def test_the_mouse_button_climbs_until_it_is_released(self) -> None:
        self.start()
        terminal_type = self.tmux.call("show", "-gv", "default-terminal").strip()
        sgr = "[<" in self.call("tput", "-T", terminal_type, "kmous")
        press, release = ("\033[<0;9;9M", "\033[<0;9;9m") if sgr else ("\033[M ))", "\033[M#))")
        self.tmux.send("-l", press)
        self.tmux.see("Hit the ceiling")
        self.tmux.send("-l", release + press + release)
        self.tmux.see("Hit the floor")
        self.press("q", "cause floor")

    def test_escape_quits_and_an_unknown_escape_sequence_does_not(self) -> None:
        self.start()
        self.tmux.send("-l", "".join(UNKNOWN_SEQUENCES))
        self.press("Up", "Hit the ceiling")
        self.press("Escape", "cause ceiling")

    def test_a_signal_ends_the_wait_for_a_reader_of_the_replay(self) -> None:
        os.mkfifo(self.folder / "pipe")
        game = self.start("--terminal --record pipe")
        self.press("Up", "Hit the ceiling")
        os.kill(game, signal.SIGTERM)
        self.tmux.see("cannot write pipe: nothing was reading it")
        self.tmux.see("status 1")

    def test_each_signal_restores_the_terminal(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            os.kill(self.start(), number)
            self.tmux.assert_restored()

    def test_suspending_restores_the_terminal_and_pauses(self) -> None:
        self.start()
        self.press("Up", "Record 1")
        self.tmux.send("C-z")
        self.tmux.assert_restored()
        self.press("fg Enter", "Paused")
        self.press("q", "cause quit")

    def test_a_record_is_on_the_disk_once_it_is_on_the_screen(self) -> None:
        game = self.start("--terminal --name Ada")
        self.press("Up", "Record 1")
        os.kill(game, signal.SIGKILL)
        self.assertEqual(self.score.read_text(), "grid-asterisk score 1\nlevel 1\nname Ada\n")

    def test_a_record_that_cannot_be_saved_is_reported_only_after_the_game(self) -> None:
        self.score.parent.symlink_to("nowhere")
        self.start("--terminal 2>errors")
        self.press("Up", "Record 1")
        self.assertEqual((self.folder / "errors").read_text(), "")
        self.press("q", "status 1")
        self.assertEqual((self.folder / "errors").read_text().count("cannot write"), 1)

    def test_a_damaged_score_gives_a_note_and_is_kept(self) -> None:
        self.score.parent.mkdir()
        self.score.write_bytes(b"\xff:12:\0")
        self.start()
        self.press("Up", "Record 1")
        self.press("q", "cause quit")
        self.tmux.see("it is kept")
        self.assertEqual(self.score.read_bytes(), b"\xff:12:\0")


if __name__ == "__main__":
    unittest.main()
