"""compare_tiled.py LIBGRID.so: compares where libgrid and tmxrasterizer put each tile of many maps.

Each tile's image is one pixel, whose color holds its column and row. Tiled draws an image from the bottom-left corner
of its cell, so the picture shows where that corner is.
"""

import ctypes
import itertools
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

SIDE = 51  # of each map, in tiles; those on the rim are not compared, since Tiled may crop their pixels
KINDS = [("y", "odd"), ("y", "even"), ("x", "odd"), ("x", "even")]  # in the order of grid_hex_offset_kind
SHAPES = [*itertools.product((32, 33), (28, 29), (14, 15)), (55, 64, 32), (32, 32, 15), (16, 16, 1), (21, 13, 0),
          (12, 12, 12)]

Places = dict[tuple[int, int], tuple[float, float]]


class Tiles(NamedTuple):
    axis: str
    stagger: str
    width: int
    height: int
    side: int


class Pair(ctypes.Structure):
    """A grid_hex or a grid_hex_offset."""
    _fields_ = [("first", ctypes.c_int32), ("second", ctypes.c_int32)]


class Layout(ctypes.Structure):
    _fields_ = [("numbers", ctypes.c_double * 5), ("orientation", ctypes.c_int32)]


class Box(ctypes.Structure):
    _fields_ = [(name, ctypes.c_double) for name in ("left", "top", "right", "bottom")]


def run(*command: str) -> str:
    return subprocess.run(command, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, check=True, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=60).stdout


def drawn_corners(tiles: Tiles, folder: Path) -> Places:
    colors = bytes(part for row in range(SIDE) for col in range(SIDE) for part in (255, col, row))
    (folder / "tiles.ppm").write_bytes(b"P6 %d %d 255\n" % (SIDE, SIDE) + colors)
    (folder / "map.tmx").write_text(f"""<?xml version="1.0"?>
        <map version="1.8" orientation="hexagonal" width="{SIDE}" height="{SIDE}" tilewidth="{tiles.width}"
             tileheight="{tiles.height}" hexsidelength="{tiles.side}" staggeraxis="{tiles.axis}"
             staggerindex="{tiles.stagger}">
          <tileset firstgid="1" name="dots" tilewidth="1" tileheight="1"><image source="tiles.ppm"/></tileset>
          <layer name="all" width="{SIDE}" height="{SIDE}">
            <data encoding="csv">{",".join(str(i + 1) for i in range(SIDE * SIDE))}</data>
          </layer>
        </map>""")
    run("tmxrasterizer", "--no-smoothing", str(folder / "map.tmx"), str(folder / "map.ppm"))
    _, size, _, pixels = (folder / "map.ppm").read_bytes().split(b"\n", 3)
    corners: Places = {}
    for dot in re.finditer(b"\xff(.)(.)", pixels, re.DOTALL):
        y, x = divmod(dot.start() // 3, int(size.split()[0]))
        corners[ord(dot[1]), ord(dot[2])] = x, y + 1
    return corners


def computed_cells(grid: ctypes.CDLL, tiles: Tiles) -> dict[tuple[int, int], Box]:
    kind = KINDS.index((tiles.axis, tiles.stagger))
    layout = grid.grid_hex_layout_from_tiled(kind, *map(ctypes.c_double, (tiles.width, tiles.height, tiles.side)))
    inner = range(1, SIDE - 1)
    hexes = {at: grid.grid_hex_from_offset(Pair(*at), kind) for at in itertools.product(inner, inner)}
    return {at: grid.grid_hex_pixel_bounds(ctypes.byref(layout), ctypes.byref(hex), ctypes.c_size_t(1))
            for at, hex in hexes.items()}


def main() -> None:
    grid = ctypes.CDLL(os.path.abspath(sys.argv[1]))
    grid.grid_hex_layout_from_tiled.restype = Layout
    grid.grid_hex_from_offset.restype = Pair
    grid.grid_hex_pixel_bounds.restype = Box
    version = run("tiled", "--version").split()[-1]  # tmxrasterizer has a version of its own
    is_old = tuple(map(int, version.split("."))) < (1, 10, 1)

    maps = [Tiles(*kind, *shape) for kind in KINDS for shape in SHAPES]
    # Tiled 1.10.1 changed how an odd side length is drawn. Only rows of even height kept their places.
    comparable = [t for t in maps if not is_old or t.side % 2 == 0 or (t.axis == "y" and t.height % 2 == 0)]
    for tiles in comparable:
        with tempfile.TemporaryDirectory() as folder:
            drawn = drawn_corners(tiles, Path(folder))
        for at, cell in computed_cells(grid, tiles).items():
            # Before that release, a cell's height was the tile's, rounded down to even.
            corner = cell.left, cell.top + tiles.height // 2 * 2 if is_old else cell.bottom
            if drawn.get(at) != corner:
                sys.exit(f"{tiles}: Tiled {version} draws tile {at} from {drawn.get(at)}, but libgrid from {corner}.")
    print(f"The tiles of {len(comparable)} maps are where Tiled {version} draws them.")
    if is_old:
        print(f"{len(maps) - len(comparable)} more maps, with odd side lengths, need Tiled 1.10.1 or later.")


if __name__ == "__main__":
    main()
