// Run, Step and the speed.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { inBoth, inChromium } from "./browser.js";
import { MINT } from "./visitor.js";

/** @param {import("./visitor.js").Visitor} user */
async function assertPaused(user) {
    await user.reads("life-run", "Run");
    await user.reads("life-speed", "0");
    const generation = await user.text("life-generation");
    await sleep(200);
    assert.equal(await user.text("life-generation"), generation);
}

inChromium("Run shows its speed, and Pause stops it", async (user) => {
    await user.click("life-run");
    await user.reads("life-speed", /^[1-9]/);
    await user.reads("life-run", "Pause");
    await user.click("life-run");
    await assertPaused(user);
});

inBoth("a long Step shows that it is under way, and can be stopped", async (user) => {
    await user.click("life-soup");
    await user.fill("life-steps", "1e12");
    await user.click("life-step");
    await user.reads("life-progress", /^Stepping, with 9\d{11} generations to go/);
    await user.reads("life-speed", /^[1-9]/);
    await user.reads("life-run", "Stop");
    await user.click("life-run");
    await user.reads("life-progress", "");
    await assertPaused(user);
});

inChromium("a gun leaps 2^50 generations, is drawn, and is saved as macrocell", async (user) => {
    const saved = await user.stepAndSave(2 ** 50);
    assert.match(saved, /^\[M2\][^]*Gosper/);
    await user.click("life-fit");
    const pixels = await user.countPixels("life-canvas", MINT);
    assert.ok(pixels > 400 && pixels < 4000, `a diagonal line, not ${pixels} pixels`);
    await user.clickOften("life-in", 70);
    assert.ok((await user.countPixels("life-canvas", MINT)) > 0, "the gliders are lost on the way in");
    await user.click("life-clear");
    await user.paste(saved);
    await user.reads("life-generation", `${2 ** 50}`);
});

inChromium("the speed doubles until the last generation", async (user) => {
    await user.paste("3o!");
    await user.reads("life-population", "3");
    await user.click("life-faster");
    await user.reads("life-rate", "60");
    await user.click("life-run");
    await user.clickOften("life-faster", 70);
    await user.reads("life-generation", `${2n ** 64n - 1n}`);
    await user.reads("life-run", "Run");
});

inChromium("Ever faster passes a billion generations, and can be paused", async (user) => {
    await user.choose("life-rate", "Infinity");
    await user.click("life-run");
    await user.reads("life-generation", /^\d{10}/);
    await user.click("life-run");
    await assertPaused(user);
});
