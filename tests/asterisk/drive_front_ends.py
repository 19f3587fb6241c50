"""Plays grid-asterisk with synthetic input: the window under Xvfb and xdotool, and the terminal view under tmux."""
import json
import os
import shlex
import signal
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path

PROGRAM = os.path.abspath(os.environ["GRID_ASTERISK"])


class FrontEnd(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.score = self.folder / "grid-asterisk/score"
        self.environment = {"PATH": os.environ["PATH"], "XDG_STATE_HOME": folder.name, "SHELL": "/bin/sh"}

    def call(self, *command: str) -> str:
        return subprocess.run(command, env=self.environment, cwd=self.folder, stdout=subprocess.PIPE,
                              encoding="utf-8", timeout=60).stdout

    def wait_for(self, text: str, read: Callable[[], str]) -> None:
        deadline = time.monotonic() + 30
        while text not in (seen := read()):
            self.assertLess(time.monotonic(), deadline, f"no '{text}' in:\n{seen}")
            time.sleep(0.02)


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

    def see(self, title: str) -> None:
        self.wait_for(title, lambda: self.send("search --name Asterisk: getwindowname"))

    def assert_ends_by(self, cause: str) -> None:
        self.see("Game over")
        self.send("key q")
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


class Terminal(FrontEnd):
    def tmux(self, *command: str) -> str:
        return self.call("tmux", "-u", "-f", "/dev/null", "-S", "socket", *command)

    def see(self, text: str) -> None:
        self.wait_for(text, lambda: self.tmux("capture-pane", "-p", "-J"))

    def setUp(self) -> None:
        super().setUp()
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-i")
        self.addCleanup(self.tmux, "kill-server")

    def start(self, options: str = "--terminal") -> int:
        """Starts the game from the shell, and returns its process id."""
        game = f"echo $$ >pid; exec {shlex.quote(PROGRAM)} --seed 1 {options}"
        self.tmux("send-keys", f"clear; stty -g >modes; sh -c {shlex.quote(game)}", "Enter")
        self.see("Press Space to start")
        return int((self.folder / "pid").read_text())

    def quit_with(self, cause: str) -> None:
        self.tmux("send-keys", "q")
        self.see(f"cause {cause}")

    def assert_restored(self) -> None:
        flags = "#{alternate_on} #{cursor_flag} #{mouse_any_flag}"
        self.wait_for("0 1 0", lambda: self.tmux("display-message", "-p", flags))
        self.tmux("send-keys", "clear; stty -g | cmp - modes && echo same-$?", "Enter")
        self.see("same-0")

    def test_up_climbs_and_down_dives_in_braille_when_there_is_no_display(self) -> None:
        self.start("")
        self.see("\u2809" * 60)
        self.tmux("send-keys", "Up")
        self.see("Hit the ceiling")
        self.tmux("send-keys", "Up", "Down")
        self.see("Hit the floor")
        self.quit_with("floor")
        self.assert_restored()

    def test_the_mouse_button_climbs_until_it_is_released(self) -> None:
        self.start()
        sgr = "[<" in self.call("tput", "-T", self.tmux("show", "-gv", "default-terminal").strip(), "kmous")
        press, release = ("\033[<0;9;9M", "\033[<0;9;9m") if sgr else ("\033[M ))", "\033[M#))")
        self.tmux("send-keys", "-l", press)
        self.see("Hit the ceiling")
        self.tmux("send-keys", "-l", release + press + release)
        self.see("Hit the floor")
        self.quit_with("floor")

    def test_each_signal_restores_the_terminal(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            os.kill(self.start(), number)
            self.assert_restored()

    def test_suspending_restores_the_terminal_and_pauses(self) -> None:
        self.start()
        self.tmux("send-keys", "Up")
        self.see("Record 1")
        self.tmux("send-keys", "C-z")
        self.assert_restored()
        self.tmux("send-keys", "fg", "Enter")
        self.see("Paused")
        self.quit_with("quit")

    def test_a_damaged_score_gives_a_note_and_is_kept(self) -> None:
        self.score.parent.mkdir()
        self.score.write_bytes(b"\xff:12:\0")
        self.start()
        self.tmux("send-keys", "Up")
        self.see("Record 1")
        self.quit_with("quit")
        self.see("it is kept")
        self.assertEqual(self.score.read_bytes(), b"\xff:12:\0")


if __name__ == "__main__":
    unittest.main()
