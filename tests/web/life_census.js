// The census of the Life board.
import assert from "node:assert/strict";
import { inBoth, inChromium } from "./browser.js";
import { R_PENTOMINO } from "./native.js";

inBoth("the census of the R-pentomino's ash is the published one", async (user) => {
    await user.paste(R_PENTOMINO);
    await user.click("life-census");
    await user.reads("life-census-summary", "Generation 0 has 0 objects, and 5 cells in parts that were not seen to repeat.");
    await user.step(1103);
    await user.reads("life-census-summary", "Generation 1103 has 25 objects.");
    const rows = (await user.text("life-census-rows")).trim().split("\n").map((row) => row.split("\t").join(", "));
    assert.deepEqual(rows.sort(), [
        "1, boat, still life",
        "1, loaf, still life",
        "1, ship, still life",
        "4, beehive, still life",
        "4, blinker, period 2",
        "6, glider, c/4 diagonal ship",
        "8, block, still life",
    ]);
});

inChromium("the census finds a long period", async (user) => {
    await user.paste("9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!"); // the queen bee shuttle
    await user.click("life-census");
    await user.reads("life-census-rows", /^1\t.*\tperiod 30\s*$/);
});

inChromium("the page says which rules and boards have no census", async (user) => {
    await user.click("life-census");
    for (const [rule, reason] of [["/2/3", /two-state/], ["B013/S2", /B0/], ["B3/S23:K40*,20", /board|torus/]]) {
        await user.paste(`x = 2, y = 2, rule = ${rule}\n2o$2o!`);
        await user.reads("life-census-summary", /^There is no census: /);
        await user.reads("life-census-summary", reason);
        await user.reads("life-census-rows", "");
    }
    await user.choose("life-patterns", "gosper-gun");
    await user.step(2 ** 40);
    await user.reads("life-census-summary", /no census .* million/);
});

inBoth("the page answers during a slow census, and an edit abandons it", async (user) => {
    await user.setRule("B3/S23:T1600,1600");
    await user.click("life-soup");
    await user.click("life-census");
    await user.page.evaluate(() => new Promise((done) => setTimeout(done, 700)));
    await user.nextFrame();
    assert.equal(await user.text("life-census-summary"), "Counting…");
    await user.choose("life-patterns", "glider");
    await user.reads("life-census-summary", "Generation 0 has 1 object.");
});
