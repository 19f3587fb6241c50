// Small screens and fingers.
import assert from "node:assert/strict";
import { inBoth, inChromium, PHONE, PHONE_ON_ITS_SIDE } from "./browser.js";
import { MINT } from "./visitor.js";

const MAIN_CONTROLS = {
    life: ["canvas", "run", "rate", "step", "soup", "clear", "save", "patterns", "rule", "undo", "fit", "generation"],
    hex: ["canvas", "walls", "show-line", "clear", "distance"],
    asterisk: ["canvas", "restart", "pause", "level"],
};

for (const screen of [PHONE, PHONE_ON_ITS_SIDE]) {
    const { width, height } = screen;
    inBoth(`at ${width}x${height}, each tab's picture, main controls and errors are on the screen`, async (user) => {
        for (const [tab, controls] of Object.entries(MAIN_CONTROLS)) {
            await user.click(`${tab}-link`);
            for (const control of controls) assert.ok(await user.canSee(`${tab}-${control}`), `${tab}-${control}`);
            const size = await user.page.$eval("html", (root) => [root.scrollWidth, root.scrollHeight]);
            assert.deepEqual(size, [width, height]);
        }
        await user.click("life-link");
        await user.paste("3o?", "life-paste");
        await user.reads("life-error", /./);
        assert.ok(await user.canSee("life-error"));
    }, { screen: { width, height } });
}

inBoth("a finger draws, and a pinch zooms without drawing", async (user) => {
    await user.click("life-clear");
    await user.tap("life-canvas");
    await user.reads("life-population", "1");
    const before = await user.countPixels("life-canvas", MINT);
    await user.pinch("life-canvas", 30, 90);
    const growth = Math.sqrt((await user.countPixels("life-canvas", MINT)) / before);
    assert.ok(growth > 2.7 && growth < 3.4, `the cell grew ${growth} times, where the fingers spread 3 times`);
    await user.reads("life-population", "1");
    const finger = await user.page.touchscreen.touchStart(...(await user.near("life-canvas", -60, -60)));
    await finger.move(...(await user.near("life-canvas", 60, -60)));
    await finger.end();
    await user.reads("life-population", /^[67]$/);
}, { screen: { width: PHONE.width, height: PHONE.height } });

inChromium("a hex soup opens with hexagons that can be seen", async (user) => {
    await user.setRule("B2/S34H");
    await user.tap("life-soup");
    // Hexagons have smooth edges, in shades that the squares and dots of a far view never have.
    const shades = await user.page.$eval("canvas#life-canvas", (canvas) => {
        return new Set(new Uint32Array(canvas.getContext("2d")?.getImageData(0, 0, 200, 200).data.buffer ?? [])).size;
    });
    assert.ok(shades > 10, `only ${shades} shades`);
}, { screen: PHONE });
