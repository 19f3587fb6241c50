"""Compares libgrid with pygame.mask on seeded masks. Usage: compare_pygame.py path/to/libgrid.so"""
import ctypes
import random
import sys
import unittest
from ctypes import POINTER, byref, c_bool, c_double, c_int32, c_int64, c_size_t, c_uint64

from pygame.mask import Mask

MOORE = 0
TURN_HALF = 3
YES = c_bool(True)

grid = ctypes.CDLL(sys.argv.pop(1))
grid.grid_bitmap_find.restype = grid.grid_bitmap_centroid.restype = c_bool
grid.grid_bitmap_outline.restype = c_uint64


class Bitmap(ctypes.Structure):
    _fields_ = [("words", POINTER(c_uint64)), ("stride", c_size_t), ("width", c_int32), ("height", c_int32)]

    def __init__(self, width, height):
        stride = (width + 63) // 64
        super().__init__((c_uint64 * (stride * height))(), stride, width, height)

    def cells(self):
        return [(x, y) for y in range(self.height) for x in range(self.width)
                if self.words[y * self.stride + x // 64] >> x % 64 & 1]


class Region(ctypes.Structure):
    _fields_ = [("first", c_int64 * 2), ("bounds", c_int64 * 4), ("area", c_uint64), ("centroid", c_double * 2)]


def cells_of(mask):
    width, height = mask.get_size()
    return [(x, y) for y in range(height) for x in range(width) if mask.get_at((x, y))]


def make_pair(chance, width, height):
    """Returns the same noise or discs as a Mask and as a Bitmap."""
    bitmap, mask = Bitmap(width, height), Mask((width, height))
    if chance.random() < 0.6:
        density = c_double(chance.choice([0, 0.02, 0.2, 0.4, 0.5, 0.7, 1]))
        grid.grid_bitmap_randomize(byref(bitmap), c_int64(0), c_int64(0), density, c_uint64(chance.getrandbits(64)))
    else:
        for i in range(12):
            grid.grid_bitmap_fill_disc(byref(bitmap), chance.randrange(width), chance.randrange(height),
                                       chance.randrange(2 + width // 5), c_bool(i % 3 < 2))
    for cell in bitmap.cells():
        mask.set_at(cell)
    return mask, bitmap


class SameAsPygame(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        chance = random.Random(1)
        # pygame 2.1.2 crashes when it looks for regions in a mask that is one cell wide.
        sizes = [(chance.choice([2, 3, 7, 63, 64, 65, 130]), chance.randint(1, 40)) for _ in range(150)]
        cls.pairs = [make_pair(chance, *size) for size in sizes + [(256, 256)] * 8]

    def setUp(self):
        self.chance = random.Random(2)

    def assert_same(self, status, bitmap, mask):
        self.assertEqual(status, 0)
        self.assertTrue(bitmap.cells() == cells_of(mask), f"the cells differ, at size {mask.get_size()}")

    def test_regions(self):
        for mask, bitmap in self.pairs:
            rects, parts = mask.get_bounding_rects(), mask.connected_components()
            spare, regions, count = Bitmap(*mask.get_size()), (Region * len(rects))(), c_uint64()
            status = grid.grid_bitmap_regions(byref(bitmap), YES, MOORE, byref(spare), regions, c_size_t(len(rects)),
                                              byref(count))
            self.assertEqual((status, count.value), (0, len(rects)))
            self.assertTrue([tuple(r.bounds) for r in regions] == [tuple(r) for r in rects], "the bounds differ")
            self.assertTrue([r.area for r in regions] == [part.count() for part in parts], "the areas differ")
            for region, part in list(zip(regions, parts))[:3]:
                self.assertEqual(tuple(map(int, region.centroid)), part.centroid())
                self.assert_same(grid.grid_bitmap_flood_fill(byref(bitmap), *region.first, MOORE, byref(spare)),
                                 spare, part)

    def test_largest_region(self):
        for mask, bitmap in self.pairs:
            largest = Bitmap(*mask.get_size())
            status = grid.grid_bitmap_largest_region(byref(bitmap), YES, MOORE, byref(largest))
            # pygame 2.1.2's connected_component() sometimes misses the largest of those that it lists.
            parts = mask.connected_components()
            self.assert_same(status, largest, max(parts, key=Mask.count, default=mask))

    def test_centroid(self):
        for mask, bitmap in self.pairs:
            mean = (c_double * 2)()
            grid.grid_bitmap_centroid(byref(bitmap), mean)
            self.assertEqual((int(mean[0]), int(mean[1])), mask.centroid())

    def test_outline(self):
        for mask, bitmap in self.pairs:
            expected, first, length = mask.outline(), (c_int64 * 2)(), 0
            cells = (c_int64 * 2 * len(expected))()
            if grid.grid_bitmap_find(byref(bitmap), first):
                length = grid.grid_bitmap_outline(byref(bitmap), *first, MOORE, cells, c_size_t(len(cells)))
            self.assertEqual(length, len(expected))
            self.assertTrue([tuple(cell) for cell in cells] == expected, "the outlines differ")

    def test_scale(self):
        for mask, bitmap in self.pairs:
            size = self.chance.randint(1, 400), self.chance.randint(1, 2 * bitmap.height)
            scaled, matrix = Bitmap(*size), (size[0] / bitmap.width, 0, 0.5, 0, size[1] / bitmap.height, 0.5)
            status = grid.grid_bitmap_warp(byref(bitmap), (c_double * 6)(*matrix), byref(scaled))
            self.assert_same(status, scaled, mask.scale(size))

    def test_convolve(self):
        for mask, bitmap in self.pairs:
            size = self.chance.randint(1, 9), self.chance.randint(1, 9)
            other, brush = make_pair(self.chance, *size)
            expected = mask.convolve(other)
            turned, grown = Bitmap(*size), Bitmap(*expected.get_size())
            grid.grid_bitmap_transform(byref(brush), TURN_HALF, byref(turned))
            self.assert_same(grid.grid_bitmap_dilate(byref(bitmap), byref(turned), 0, 0, byref(grown)), grown, expected)

    def test_overlap_mask(self):
        for mask, bitmap in self.pairs:
            other_mask, other = self.chance.choice(self.pairs)
            at = self.chance.randint(-other.width, bitmap.width), self.chance.randint(-other.height, bitmap.height)
            shared = Bitmap(*mask.get_size())
            status = grid.grid_collide_mask(byref(bitmap), 0, 0, byref(other), *at, byref(shared))
            self.assert_same(status, shared, mask.overlap_mask(other_mask, at))


if __name__ == "__main__":
    unittest.main()
