// Uses each tab as a person would. GRID_LIFE names the native grid-life.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { countPixels, near, nextFrame, pageTest, PHONE, reads } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const [MINT, AMBER, PINK, SEEN] = [0x5eead4, 0xfbbf24, 0xf472b6, 0x1d4f5e];
const R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!\n";

/** @type {(options: string, input?: string) => string} */
function native(options, input) {
    const words = [...options.split(" "), "-o", "-"];
    return execFileSync(process.env.GRID_LIFE ?? "grid-life", words, { input, encoding: "utf8", stdio: "pipe" });
}

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, text: string) => Promise<void>} */
async function paste(page, text) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.locator("#life-paste").press("ControlOrMeta+v");
}

/** @type {(page: Page, rule: string) => Promise<void>} */
async function setRule(page, rule) {
    await page.fill("#life-rule", rule);
    await press(page, "Set");
}

/** Runs a new board, and returns the saved file. @type {(page: Page, generations: number) => Promise<string>} */
async function runAndSave(page, generations) {
    await page.fill("#life-steps", `${generations}`);
    await press(page, "Step");
    await reads(page, "life-generation", `${generations}`);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
    return readFileSync(await download.path(), "utf8");
}

pageTest("a pasted pattern runs to grid-life's cells", "", async (page) => {
    await paste(page, R_PENTOMINO);
    await reads(page, "life-population", "5");
    assert.equal(await runAndSave(page, 1103), native("- -g 1103", R_PENTOMINO));
    await reads(page, "life-population", "116");
});

pageTest("soups run to grid-life's cells under each kind of rule", "", async (page) => {
    for (const [index, rule] of ["B3/S23", "B2/S34H", "B3678/S34678", "B2-a/S12", "345/2/4"].entries()) {
        await setRule(page, rule);
        await press(page, "Soup");
        const expected = native(`--soup 35 -s 512x512 --seed ${index + 1} -r ${rule} -g 300`);
        assert.ok((await runAndSave(page, 300)) === expected, `${rule} differs`);
    }
});

pageTest("a bad paste or rule names its fault and keeps the board", "", async (page) => {
    await paste(page, "x = 3, y = 3\nb2o$2o$b?o!");
    await reads(page, "life-error", /^Line 2, column 9: ./);
    await setRule(page, "NoSuchRule");
    await reads(page, "life-error", /NoSuchRule/);
    await paste(page, "x = 1, y = 1, rule = B3/S23:T1000000,1000000\no!");
    await reads(page, "life-error", /memory/);
    await press(page, "Step");
    await reads(page, "life-generation", "1");
    await reads(page, "life-population", "39");
});

const OWN_RULE = `@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n1,0,0,0,0,2
@COLORS\n1 10 200 30\n2 200 10 30\n`;

pageTest("every kind of rule and board runs to grid-life's cells", "", async (page) => {
    const patterns = [
        ["/2/3:K40*,20", "2A$2B!", "40 × 20 Klein bottle"],
        ["R2,C3,S2-5,B3-4", "3A$A.B!", "unbounded"],
        ["WireWorld", ".BAC$C3.C$.3C!", "unbounded"],
        ["B3/S23:T0,12", "b2o$2o$bo!", "∞ × 12 tube"],
        ["B013/S2", "b2o$2o$bo!", "unbounded"],
        ["Fade:S30", `A!\n${OWN_RULE}`, "30 × 30 sphere"],
    ];
    for (const [rule, cells, board] of patterns) {
        const text = `x = 5, y = 3, rule = ${rule}\n${cells}`;
        await paste(page, text);
        await reads(page, "life-generation", "0");
        await reads(page, "life-board", board);
        assert.equal(await runAndSave(page, 21), native("- -g 21", text), rule);
    }
});

pageTest("a pattern's own rule gives the colors, and serves a soup", "", async (page) => {
    await paste(page, `x = 2, y = 1, rule = Fade\nAB!\n${OWN_RULE}`);
    await reads(page, "life-population", "2");
    const first = await countPixels(page, "life-canvas", 0x0ac81e);
    assert.ok(first > 0);
    assert.equal(await countPixels(page, "life-canvas", 0xc80a1e), first);
    await setRule(page, "Fade:T64,32");
    await reads(page, "life-board", "64 × 32 torus");
    await press(page, "Soup");
    assert.match(await runAndSave(page, 1), /rule = Fade:T512,512[^]*@RULE Fade/);
});

pageTest("a click draws the chosen state, and erases it", "", async (page) => {
    assert.ok(await page.isHidden("#life-state"));
    await press(page, "Clear");
    await setRule(page, "WireWorld");
    await page.selectOption("#life-state", "1");
    await page.mouse.click(...(await near(page, "life-canvas")));
    await page.selectOption("#life-state", "3");
    await page.mouse.click(...(await near(page, "life-canvas")));
    assert.match(await runAndSave(page, 1), /\nC!/);
    await setRule(page, "B3/S23");
    await reads(page, "life-note", /press Clear/);
    await page.mouse.click(...(await near(page, "life-canvas")));
    await reads(page, "life-population", "0");
});

pageTest("the examples with more states open and run", "", async (page) => {
    await page.selectOption("#life-patterns", "brain");
    assert.ok((await runAndSave(page, 20)) === native("--soup 35 -s 512x512 --seed 1 -r /2/3 -g 20"));
    await page.selectOption("#life-patterns", "circuit");
    const cells = (await runAndSave(page, 72)).split("WireWorld")[1];
    await page.selectOption("#life-patterns", "circuit");
    assert.equal((await runAndSave(page, 108)).split("WireWorld")[1], cells, "both clocks repeat in 36 generations");
});

pageTest("a dropped file is loaded on the board that it names", "", async (page) => {
    const dataTransfer = await page.evaluateHandle(() => {
        const data = new DataTransfer();
        data.items.add(new File(["x = 3, y = 1, rule = B3/S23:T20,10\n3o!"], "blinker.rle"));
        return data;
    });
    await page.dispatchEvent("#life-canvas", "drop", { dataTransfer });
    await reads(page, "life-board", "20 × 10 torus");
    await reads(page, "life-population", "3");
});

pageTest("a drag draws an unbroken row, and a click erases a cell", "", async (page) => {
    await press(page, "Clear");
    assert.equal(await countPixels(page, "life-canvas", MINT), 0);
    await page.mouse.move(...(await near(page, "life-canvas")));
    await page.mouse.down();
    await page.mouse.move(...(await near(page, "life-canvas", 200)));
    await page.mouse.up();
    await page.mouse.click(...(await near(page, "life-canvas")));
    assert.ok((await countPixels(page, "life-canvas", MINT)) > 0);
    assert.match(await runAndSave(page, 1), /x = (\d+), y = 3.*\n\1o\$\1o\$\1o!/);
});

pageTest("under a hex rule, a click lands on the hexagon under it", "", async (page) => {
    await paste(page, "x = 1, y = 1, rule = B2/S34H\no!");
    await reads(page, "life-population", "1");
    await page.mouse.click(...(await near(page, "life-canvas", -126, 93)));
    await reads(page, "life-population", "2");
    const lit = await page.locator("#life-canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
        return canvas.getContext("2d")?.getImageData(canvas.width / 2 - 126, canvas.height / 2 + 93, 1, 1).data[1];
    });
    assert.equal(lit, (MINT >> 8) & 0xff);
});

pageTest("Run shows its speed, and Pause stops it", "", async (page) => {
    await press(page, "Run");
    await reads(page, "life-speed", /^[1-9]/);
    await press(page, "Pause");
    const generation = await page.innerText("#life-generation");
    await page.waitForTimeout(200);
    assert.equal(await page.innerText("#life-generation"), generation);
});

pageTest("a gun leaps 2^50 generations, is drawn, and is saved as macrocell", "", async (page) => {
    const saved = await runAndSave(page, 2 ** 50);
    assert.match(saved, /^\[M2\]/);
    await press(page, "Fit");
    const pixels = await countPixels(page, "life-canvas", MINT);
    assert.ok(pixels > 400 && pixels < 4000, `a diagonal line, not ${pixels} pixels`);
    for (let i = 0; i < 70; i++) await page.dispatchEvent("#life-in", "click");
    assert.ok((await countPixels(page, "life-canvas", MINT)) > 0, "the gliders are lost on the way in");
    await paste(page, saved);
    await reads(page, "life-generation", `${2 ** 50}`);
});

pageTest("a gzipped tree of 2^80 cells has its exact population", "", async (page) => {
    const nodes = Array.from({ length: 37 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}\n`);
    const buffer = gzipSync(`[M2]\n${"********$".repeat(8)}\n${nodes.join("")}`);
    await page.setInputFiles("#life-file", { name: "full.mc.gz", mimeType: "application/gzip", buffer });
    await reads(page, "life-population", `${2n ** 80n}`);
    assert.ok((await countPixels(page, "life-canvas", MINT)) > 100000);
});

pageTest("the speed doubles until the last generation", "", async (page) => {
    await paste(page, "3o!");
    await reads(page, "life-population", "3");
    await press(page, "Double speed");
    assert.equal(await page.inputValue("#life-rate"), "60");
    await press(page, "Run");
    for (let i = 0; i < 70; i++) await page.dispatchEvent("#life-faster", "click");
    await reads(page, "life-generation", `${2n ** 64n - 1n}`);
    await reads(page, "life-run", "Run");
});

pageTest("Ever faster passes a trillion generations, and can be paused", "", async (page) => {
    await page.selectOption("#life-rate", "Infinity");
    await press(page, "Run");
    await reads(page, "life-generation", /^\d{13}/);
    await press(page, "Pause");
    await reads(page, "life-speed", "0");
});

/** Where a pointy hex is drawn. The map is 26 corner radii high. */
async function hexAt(/** @type {Page} */ page, /** @type {number} */ q, /** @type {number} */ r) {
    const size = (0.96 * (await page.locator("#hex-canvas").evaluate((canvas) => canvas.clientHeight))) / 26;
    return near(page, "hex-canvas", size * Math.sqrt(3) * (q + r / 2), size * 1.5 * r);
}

pageTest("hovering over a hex gives its coordinates", "#hex", async (page) => {
    await page.mouse.move(...(await hexAt(page, 3, -5)));
    const forms = {
        axial: "3, -5", cube: "3, -5, 2", "odd-r": "0, -5", "even-r": "1, -5", "odd-q": "3, -4", "even-q": "3, -3",
        "double-width": "1, -5", "double-height": "3, -7", cell: "-2, -5",
    };
    for (const [form, text] of Object.entries(forms)) await reads(page, `hex-${form}`, text);
});

pageTest("a wall lengthens the path and blocks the view", "#hex", async (page) => {
    await press(page, "Clear walls");
    await reads(page, "hex-seen", "217 of 217");
    await page.mouse.click(...(await hexAt(page, -1, 1)));
    await reads(page, "hex-path", "none");
    await page.mouse.move(...(await hexAt(page, 1, 1)));
    await reads(page, "hex-distance", "4");
    await reads(page, "hex-path", "5");
    await reads(page, "hex-visible", "no");
    for (const [layer, color] of Object.entries({ line: PINK, path: AMBER, sight: SEEN })) {
        assert.ok((await countPixels(page, "hex-canvas", color)) > 0, layer);
        await page.uncheck(`#hex-show-${layer}`);
        assert.equal(await countPixels(page, "hex-canvas", color), 0, layer);
    }
});

pageTest("a game starts on Space, pauses, and ends in a crash", "?seed=7#asterisk", async (page) => {
    await page.keyboard.press("Space");
    await page.keyboard.press("p");
    await reads(page, "asterisk-state", /paused/i);
    await page.keyboard.down("Space");
    await reads(page, "asterisk-state", /game over/i);
    await reads(page, "asterisk-ticks", "100");
});

pageTest("a key held through a restart still climbs", "?seed=7#asterisk", async (page) => {
    await page.keyboard.down("Space");
    await page.keyboard.press("r");
    await reads(page, "asterisk-ticks", /^[1-9]\d/);
    // The line starts at (9, 120), and is yellow on a blue field.
    const [above, below] = await page.locator("#asterisk-canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
        return [115, 125].map((y) => canvas.getContext("2d")?.getImageData(14, y, 1, 1).data[0] ?? 0);
    });
    assert.ok(above > 150 && below < 150, `red is ${above} above and ${below} below`);
});

pageTest("each tab fits a phone and answers a finger", "", async (page) => {
    await press(page, "Clear");
    await page.tap("#life-canvas");
    await reads(page, "life-population", "1");
    await page.tap("#hex-link");
    await nextFrame(page);
    await page.tap("#hex-canvas");
    await reads(page, "hex-axial", "0, 0");
    await page.tap("#asterisk-link");
    await page.tap("#asterisk-canvas");
    await reads(page, "asterisk-ticks", /^[1-9]/);
    for (const tab of ["life", "hex", "asterisk"]) {
        await page.tap(`#${tab}-link`);
        await nextFrame(page);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    }
}, PHONE);
