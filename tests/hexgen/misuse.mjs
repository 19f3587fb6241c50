// misuse.mjs MODULE: the generated JavaScript refuses a mistyped choice, and its hexes have keys for a Map.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { Hex, Layout, Orientation, Point, TiledMap } = await import(pathToFileURL(process.argv[2]).href);
const point = new Point(1, 1);
const hex = new Hex(0, 0);

assert.throws(() => new Layout(Orientation.FLAT, point, point), /Orientation.Flat, but got undefined/);
assert.throws(() => new Layout("Flat", point, point), /but got "Flat"/);
assert.throws(() => new TiledMap("y", 32, 32, 16), /OffsetKind.OddR/);
assert.throws(() => hex.toOffset("odd-r"), /OffsetKind.OddR/);
assert.throws(() => hex.toDoubled(), /DoubledKind.DoubleWidth/);
assert.throws(() => hex.reflect(hex, "x"), /Axis.Q/);
assert.ok(new Layout("flat", point, point).equals(new Layout(Orientation.Flat, point, point)));

const units = new Map(hex.range(12).map((at) => [at.key(), at]));
assert.equal(units.size, 1 + 3 * 12 * 13);
assert.ok(units.get(new Hex(-11, 1).key()).equals(new Hex(-11, 1)));
assert.equal(new Hex(-0, 0).key(), hex.key());
