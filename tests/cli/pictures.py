"""Readers of GIF and PNG, written from their specifications, with no code of the program's."""

import io
import struct
import zlib
from dataclasses import dataclass, field


@dataclass
class Animation:
    size: tuple[int, int]
    repeats: bool = False
    delays: list[int] = field(default_factory=list)  # in hundredths of a second
    frames: list[bytes] = field(default_factory=list)  # RGB, each as it is seen


def _read_blocks(stream: io.BytesIO) -> bytes:
    return b"".join(iter(lambda: stream.read(stream.read(1)[0]), b""))


def _unpack(least_bits: int, data: bytes) -> bytes:
    """LZW."""
    clear = 1 << least_bits
    roots = [bytes([index]) for index in range(clear)] + [b"", b""]
    table, last, at, pieces = roots[:], b"", 0, []
    while True:
        bits = min(len(table).bit_length(), 12)
        assert at + bits <= 8 * len(data), "the data has no end code"
        code = int.from_bytes(data[at // 8 : at // 8 + 3], "little") >> at % 8 & (1 << bits) - 1
        at += bits
        if code == clear + 1:
            return b"".join(pieces)
        if code == clear:
            table, last = roots[:], b""
            continue
        piece = last + last[:1] if code == len(table) else table[code]
        if last:
            table.append(last + piece[:1])
        pieces.append(last := piece)


def read_gif(data: bytes, decodes: bool = True) -> Animation:
    """For one with local colour maps, whose frames are each drawn over the last."""
    stream = io.BytesIO(data)
    magic, width, height, flags = struct.unpack("<6sHHB2x", stream.read(13))
    assert (magic, flags & 0x80) == (b"GIF89a", 0)
    gif, screen, transparent = Animation((width, height)), bytearray(3 * width * height), None
    while (mark := stream.read(1)) != b";":
        if mark == b"!":
            label, body = stream.read(1), _read_blocks(stream)
            gif.repeats |= body == b"NETSCAPE2.0\1\0\0"
            if label == b"\xf9":
                flags, delay, index = struct.unpack("<BHB", body)
                assert flags >> 2 & 7 == 1
                transparent = index if flags & 1 else None
                gif.delays.append(delay)
            continue
        left, top, across, down, flags = struct.unpack("<4HB", stream.read(9))
        assert (mark, flags & 0xC0) == (b",", 0x80)
        assert left + across <= width and top + down <= height
        colours = [stream.read(3) for _ in range(2 << (flags & 7))]
        least_bits, packed = stream.read(1)[0], _read_blocks(stream)
        if decodes:
            indexes = _unpack(least_bits, packed)
            assert len(indexes) == across * down
            for place, index in enumerate(indexes):
                if index != transparent:
                    at = 3 * ((top + place // across) * width + left + place % across)
                    screen[at : at + 3] = colours[index]
            gif.frames.append(bytes(screen))
    assert stream.read() == b""
    return gif


def _predict(method: int, left: int, above: int, corner: int) -> int:
    if method == 4:
        return min((left, above, corner), key=lambda near: abs(left + above - corner - near))
    return (0, left, above, (left + above) // 2)[method]


def read_png(data: bytes) -> bytes:
    """The pixels of one in 8-bit RGB."""
    width, depth, kind = struct.unpack(">I4xBB", data[16:26])
    assert (depth, kind) == (8, 2)
    packed, at = b"", 8
    while at < len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8 : at + 8 + length] if name == b"IDAT" else b""
        at += 12 + length
    stream, rows = io.BytesIO(zlib.decompress(packed)), [bytearray(3 + 3 * width)]
    while method := stream.read(1):
        row, above = bytearray(3) + stream.read(3 * width), rows[-1]
        for x in range(3, len(row)):
            row[x] = row[x] + _predict(method[0], row[x - 3], above[x], above[x - 3]) & 255
        rows.append(row)
    return b"".join(row[3:] for row in rows[1:])
