// The hex explorer.
import assert from "node:assert/strict";
import { inBoth, inChromium, PHONE } from "./browser.js";

const [AMBER, PINK, SEEN] = [0xfbbf24, 0xf472b6, 0x1d4f5e];
const HEX_TAB = { address: "#hex" };

/**
 * Returns where a pointy hex is drawn. The map is 26 corner radii high.
 * @type {(user: import("./visitor.js").Visitor, q: number, r: number) => Promise<[number, number]>}
 */
async function hexAt(user, q, r) {
    const size = (0.96 * (await user.page.$eval("#hex-canvas", (canvas) => canvas.clientHeight))) / 26;
    return user.near("hex-canvas", size * Math.sqrt(3) * (q + r / 2), size * 1.5 * r);
}

inChromium("hovering over a hex gives its coordinates", async (user) => {
    await user.page.mouse.move(...(await hexAt(user, 3, -5)));
    const forms = {
        axial: "3, -5", cube: "3, -5, 2", "odd-r": "0, -5", "even-r": "1, -5", "odd-q": "3, -4", "even-q": "3, -3",
        "double-width": "1, -5", "double-height": "3, -7", cell: "-2, -5",
    };
    for (const [form, text] of Object.entries(forms)) await user.reads(`hex-${form}`, text);
}, HEX_TAB);

inChromium("a wall lengthens the path and blocks the view", async (user) => {
    await user.click("hex-clear");
    await user.reads("hex-seen", "217 of 217");
    await user.page.mouse.click(...(await hexAt(user, -1, 1)));
    await user.reads("hex-path", "none");
    await user.page.mouse.move(...(await hexAt(user, 1, 1)));
    await user.reads("hex-distance", "4");
    await user.reads("hex-path", "5");
    await user.reads("hex-visible", "no");
    for (const [layer, color] of Object.entries({ line: PINK, path: AMBER, sight: SEEN })) {
        assert.ok((await user.countPixels("hex-canvas", color)) > 0, layer);
        await user.click(`hex-show-${layer}`);
        assert.equal(await user.countPixels("hex-canvas", color), 0, layer);
    }
}, HEX_TAB);

inBoth("a quick drag builds a wall with no hole, and removes all of it", async (user) => {
    await user.click("hex-clear");
    const [offTheMap, left, right] = [await hexAt(user, -8, -1), await hexAt(user, -7, -1), await hexAt(user, 9, -1)];
    await user.drag(offTheMap, right);
    await user.page.mouse.move(...(await hexAt(user, 2, -4)));
    await user.reads("hex-axial", "2, -4");
    await user.reads("hex-path", "none");
    await user.drag(left, right);
    await user.reads("hex-seen", "217 of 217");
}, HEX_TAB);

inChromium("a pinch builds no wall, and a tap builds one", async (user) => {
    await user.tap("hex-clear");
    await user.pinch("hex-canvas", 60, 30);
    await user.reads("hex-seen", "217 of 217");
    await user.tap("hex-canvas");
    await user.reads("hex-axial", "0, 0");
    await user.reads("hex-path", "none");
}, { ...HEX_TAB, screen: PHONE });
