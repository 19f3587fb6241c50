#!/usr/bin/env python3
"""Life and hex distances from Python, through ctypes. Usage: life_and_hexes.py [path/to/libgrid.so]"""
from __future__ import annotations

import ctypes.util
import sys
from contextlib import ExitStack
from ctypes import POINTER, c_bool, c_char, c_char_p, c_int, c_int32, c_int64, c_size_t, c_uint64, c_void_p


class Bitmap(ctypes.Structure):
    _fields_ = [("words", POINTER(c_uint64)), ("stride", c_size_t), ("width", c_int32), ("height", c_int32)]


class Error(ctypes.Structure):
    _fields_ = [("line", c_int64), ("column", c_int64), ("message", c_char * 256)]


class Hex(ctypes.Structure):
    _fields_ = [("q", c_int32), ("r", c_int32)]


class GridError(Exception):
    """A call failed. The text is libgrid's own."""


def load(path: str) -> ctypes.CDLL:
    """Open libgrid and declare the calls used here. Those that return a grid_status raise GridError on failure."""
    grid = ctypes.CDLL(path)

    def declare(name: str, result: type | None, *parameters: type) -> None:
        function = getattr(grid, name)
        function.restype, function.argtypes = result, parameters

    def declare_checked(name: str, *parameters: type) -> None:
        declare(name, c_int, *parameters)
        getattr(grid, name).errcheck = check

    def check(status: int, _function: object, arguments: tuple[object, ...]) -> None:
        if status == 0:  # GRID_OK
            return
        error = arguments[-1]  # a call that can say more takes a grid_error last
        if not isinstance(error, Error):
            raise GridError(grid.grid_status_text(status).decode())
        place = f"line {error.line}, column {error.column}: " if error.line else ""
        raise GridError(place + error.message.decode())

    bitmap, error, handle, new_handle = POINTER(Bitmap), POINTER(Error), c_void_p, POINTER(c_void_p)
    allocator = c_void_p  # always None here, which means malloc
    declare("grid_status_text", c_char_p, c_int)
    declare("grid_bitmap_get", c_bool, bitmap, c_int32, c_int32)
    declare("grid_bitmap_set", None, bitmap, c_int32, c_int32, c_bool)
    declare_checked("grid_life_step", bitmap, bitmap)
    declare_checked("grid_life_advance", handle, c_uint64)
    declare("grid_life_population", c_uint64, handle)
    declare("grid_life_destroy", None, handle)
    declare_checked("grid_pattern_parse", c_char_p, c_size_t, allocator, new_handle, error)
    declare_checked("grid_pattern_create_life", handle, allocator, new_handle, error)
    declare("grid_pattern_destroy", None, handle)
    declare("grid_hex_distance", c_int64, Hex, Hex)
    return grid


def empty_bitmap(width: int, height: int) -> Bitmap:
    """Make a bitmap that keeps its words alive, which the result of grid_bitmap_wrap() would not."""
    stride = (width + 63) // 64
    return Bitmap((c_uint64 * (stride * height))(), stride, width, height)


def draw_glider(grid: ctypes.CDLL, size: int, generations: int) -> str:
    """Step a glider on a torus, in memory that Python owns, and draw where it ends."""
    cells, spare = empty_bitmap(size, size), empty_bitmap(size, size)
    for x, y in (1, 0), (2, 1), (0, 2), (1, 2), (2, 2):
        grid.grid_bitmap_set(cells, x, y, True)
    for _ in range(generations):
        grid.grid_life_step(cells, spare)
        cells, spare = spare, cells
    return "\n".join("".join(".O"[grid.grid_bitmap_get(cells, x, y)] for x in range(size)) for y in range(size))


def population_after(grid: ctypes.CDLL, pattern_file: bytes, generations: int) -> int:
    """Run a pattern on the board that it names, or else on the unbounded plane, and count its cells."""
    pattern, life = c_void_p(), c_void_p()
    with ExitStack() as cleanup:
        grid.grid_pattern_parse(pattern_file, len(pattern_file), None, pattern, Error())
        cleanup.callback(grid.grid_pattern_destroy, pattern)
        grid.grid_pattern_create_life(pattern, None, life, Error())
        cleanup.callback(grid.grid_life_destroy, life)
        grid.grid_life_advance(life, generations)
        population: int = grid.grid_life_population(life)
    return population


def main() -> None:
    path = sys.argv[1] if len(sys.argv) > 1 else ctypes.util.find_library("grid")
    if path is None:
        sys.exit("libgrid was not found: install it, or give its path as the argument")
    try:
        grid = load(path)
    except OSError as error:
        sys.exit(str(error))

    print("A glider after 8 generations:", draw_glider(grid, size=6, generations=8), sep="\n")
    acorn = b"x = 7, y = 3\nbo$3bo$2o2b3o!"
    print("The acorn after 5206 generations:", population_after(grid, acorn, 5206), "cells")
    for q, r in (1, 0), (3, -1), (-2, -2):
        print(f"Steps from hex (0, 0) to ({q}, {r}):", grid.grid_hex_distance(Hex(0, 0), Hex(q, r)))
    try:
        population_after(grid, b"x = 3, y = 1, rule = B9/S23\n3o!", 1)
    except GridError as error:
        print("A bad rule raises GridError:", error)


if __name__ == "__main__":
    main()
