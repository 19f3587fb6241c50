"""Decoding palette PNGs and GIFs from their specifications, with none of the libraries that wrote them."""
import io
import struct
import zlib
from dataclasses import dataclass
from functools import cached_property


@dataclass
class Image:
    """`pixels` has rows of indexes into `palette`, which has three bytes for each color."""

    pixels: list[bytes]
    palette: bytes
    delay_ms: int = 0
    stored: tuple[int, ...] = ()  # the left, top, width and height of the part that a GIF's frame holds

    @cached_property
    def rows(self) -> list[str]:
        """Each row as text: '#' for a dark pixel, '.' for a white one, and '+' for a gray."""
        marks = "".join("#" if green < 128 else "." if green == 255 else "+" for green in self.palette[1::3])
        return [row.translate(marks.ljust(256).encode()).decode() for row in self.pixels]

    def colors(self) -> list[list[int]]:
        """Each pixel as 0xRRGGBB."""
        return [[int.from_bytes(self.palette[3 * index:3 * index + 3], "big") for index in row] for row in self.pixels]

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    def dark(self) -> set[tuple[int, int]]:
        return {(x, y) for y, row in enumerate(self.rows) if "#" in row for x, mark in enumerate(row) if mark == "#"}


def read_png(data: bytes) -> Image:
    assert data.startswith(b"\x89PNG\r\n\x1a\n")
    stream = io.BytesIO(data[8:])
    chunks: dict[bytes, bytes] = {}
    while b"IEND" not in chunks:
        size, name = struct.unpack(">I4s", stream.read(8))
        body = stream.read(size)
        assert stream.read(4) == struct.pack(">I", zlib.crc32(name + body))
        chunks[name] = chunks.get(name, b"") + body
    assert not stream.read()
    width, height, depth, color_type = struct.unpack_from(">IIBB", chunks[b"IHDR"])
    assert color_type == 3
    unpacked = [bytes(byte >> shift & (1 << depth) - 1 for shift in range(8 - depth, -1, -depth))
                for byte in range(256)]
    pixels, stride = zlib.decompress(chunks[b"IDAT"]), 1 + (width * depth + 7) // 8
    assert len(pixels) == stride * height and not any(pixels[::stride]), "rows are whole and not filtered"
    lines = (pixels[start + 1:start + stride] for start in range(0, len(pixels), stride))
    return Image([b"".join(unpacked[byte] for byte in line)[:width] for line in lines], chunks[b"PLTE"])


def read_blocks(stream: io.BytesIO) -> bytes:
    return b"".join(iter(lambda: stream.read(stream.read(1)[0]), b""))


def expand_lzw(root_bits: int, data: bytes) -> bytes:
    clear = 1 << root_bits
    roots = [bytes([code]) for code in range(clear)] + [b"", b""]
    table, previous, out, position = roots[:], b"", bytearray(), 0
    while True:
        bits = min(len(table).bit_length(), 12)
        assert position + bits <= 8 * len(data)
        code = int.from_bytes(data[position // 8:position // 8 + 3], "little") >> position % 8 & (1 << bits) - 1
        position += bits
        if code == clear + 1:
            return bytes(out)
        if code == clear:
            table, previous = roots[:], b""
            continue
        entry = table[code] if code < len(table) else previous + previous[:1]
        if previous:
            table.append(previous + entry[:1])
        out += entry
        previous = entry


def read_gif(data: bytes) -> list[Image]:
    """Expects an endless loop of frames that are painted over each other, and gives each as a viewer shows it."""
    stream = io.BytesIO(data)
    signature, width, height, flags = struct.unpack("<6sHHBxx", stream.read(13))
    assert signature == b"GIF89a"
    palette = stream.read(3 * (2 << (flags & 7)))
    assert stream.read(2) == b"!\xff" and read_blocks(stream) == b"NETSCAPE2.0\1\0\0"
    frames: list[Image] = []
    screen = [bytes(width)] * height
    while (start := stream.read(2)) != b";":
        assert start == b"!\xf9"
        control, ticks, clear = struct.unpack("<BHB", read_blocks(stream))
        assert control >> 1 == 2, "a frame stays on the screen, and waits for no input"
        mark, left, top, across, down, flags = struct.unpack("<cHHHHB", stream.read(10))
        assert (mark, flags) == (b",", 0) and 0 < across <= width - left and 0 < down <= height - top
        assert frames or (across, down, control & 1) == (width, height, 0), "the first frame covers the last"
        pixels = expand_lzw(stream.read(1)[0], read_blocks(stream))
        assert len(pixels) == across * down
        screen = screen[:]
        for y in range(down):
            old, new = screen[top + y], pixels[y * across:(y + 1) * across]
            if control & 1:
                new = bytes(below if index == clear else index for below, index in zip(old[left:], new))
            screen[top + y] = old[:left] + new + old[left + across:]
        frames.append(Image(screen, palette, 10 * ticks, (left, top, across, down)))
    return frames
