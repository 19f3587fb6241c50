// Patterns that are typed, pasted, dropped, opened and saved.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { inBoth, inChromium } from "./browser.js";
import { native, R_PENTOMINO } from "./native.js";
import { MINT } from "./visitor.js";

inBoth("a pasted pattern runs to grid-life's cells", async (user) => {
    await user.paste(R_PENTOMINO, "life-paste");
    await user.reads("life-population", "5");
    assert.equal(await user.stepAndSave(1103), native("- -g 1103", R_PENTOMINO));
    await user.reads("life-population", "116");
});

inBoth("typed text is loaded, and stays in the box while it has a fault", async (user) => {
    await user.page.type("#life-paste", "x=3,y=1\n3o?");
    await user.click("life-load");
    await user.reads("life-error", /^Line 2, column 3: ./);
    await user.page.focus("#life-paste");
    await user.page.keyboard.press("Backspace");
    await user.page.keyboard.type("!");
    await user.click("life-load");
    await user.reads("life-population", "3");
    await user.reads("life-paste", "");
});

inBoth("Ctrl+V loads a pattern whichever control has the focus", async (user) => {
    for (const [index, id] of ["life-draw", "life-steps", "life-rule", "life-fit"].entries()) {
        await user.paste(`${index + 1}o!`, id);
        await user.reads("life-population", `${index + 1}`);
    }
    await user.copy("9o!");
    await user.page.focus("#life-patterns");
    await user.control("v");
    await user.reads("life-population", "9");
});

inChromium("a pasted number or rule goes into its own box", async (user) => {
    for (const [id, text] of [["life-steps", "101"], ["life-rule", "B36/S23"]]) {
        await user.fill(id, "");
        await user.paste(text, id);
        await user.reads(id, text);
    }
    await user.reads("life-population", "36");
});

inChromium("a paste that is bad, or has no live cell, names its fault and keeps the board", async (user) => {
    await user.paste("x = 3, y = 3\nb2o$2o$b?o!");
    await user.reads("life-error", /^Line 2, column 9: ./);
    await user.paste("x = 1, y = 1, rule = B3/S23:T1000000,1000000\no!");
    await user.reads("life-error", /memory/);
    for (const text of ["x = 3, y = 3\n3b!", "....", "x = 0, y = 0, rule = B2/S\n!"]) {
        await user.click("life-error");
        await user.reads("life-error", "");
        await user.paste(text);
        await user.reads("life-error", /no live cell/);
    }
    await user.step(1);
    await user.reads("life-population", "39");
});

inChromium("a file with no live cell opens, and Undo takes it back", async (user) => {
    await user.open("empty.rle", "x = 0, y = 0, rule = B3/S23:T20,10\n!");
    await user.reads("life-board", "20 × 10 torus");
    await user.reads("life-note", /no live cell/);
    await user.click("life-undo");
    await user.reads("life-population", "36");
});

inBoth("Save keeps the name, author and comments until the board is cleared", async (user) => {
    const text = `#N <b>Ünï</b>\n#O A. Author\n#C One.\n#C Two.\n${R_PENTOMINO}`;
    await user.paste(text);
    await user.reads("life-name", "<b>Ünï</b>");
    await user.setRule("B36/S23");
    const saved = await user.stepAndSave(4);
    assert.match(saved, /#N <b>Ünï<\/b>\n#O A. Author\n#C One.\n#C Two.\n/);
    assert.equal(saved, native("- -r B36/S23 -g 4", text));
    await user.click("life-clear");
    assert.doesNotMatch(await user.save(), /#[NO]|One/);
    await user.click("life-undo");
    assert.equal(await user.save(), saved);
});

inChromium("a dropped file is loaded on the board that it names, from any tab", async (user) => {
    await user.page.$eval("#hex-canvas", (canvas) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["x = 3, y = 1, rule = B3/S23:T20,10\n3o!"], "blinker.rle"));
        canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    await user.reads("life-board", "20 × 10 torus");
    await user.reads("life-population", "3");
}, { address: "#hex" });

inBoth("a gzipped tree of 2^80 cells has its exact population", async (user) => {
    const nodes = Array.from({ length: 37 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}\n`);
    await user.open("full.mc.gz", gzipSync(`[M2]\n${"********$".repeat(8)}\n${nodes.join("")}`));
    await user.reads("life-population", `${2n ** 80n}`);
    assert.ok((await user.countPixels("life-canvas", MINT)) > 100000);
    await user.click("life-clear");
    await user.reads("life-population", "0");
    await user.click("life-undo");
    await user.reads("life-population", `${2n ** 80n}`);
});
