// Changing a Life board: drawing, rules, soups, Clear and Undo.
import assert from "node:assert/strict";
import { inBoth, inChromium } from "./browser.js";
import { native } from "./native.js";
import { MINT } from "./visitor.js";

const OWN_RULE = `@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n1,0,0,0,0,2
@COLORS\n1 10 200 30\n2 200 10 30\n`;

inBoth("soups run to grid-life's cells under each kind of rule", async (user) => {
    for (const [index, rule] of ["B3/S23", "B2/S34H", "B3678/S34678", "B2-a/S12", "345/2/4"].entries()) {
        await user.setRule(rule);
        await user.click("life-soup");
        const expected = native(`--soup 35 -s 512x512 --seed ${index + 1} -r ${rule} -g 300`);
        assert.ok((await user.stepAndSave(300)) === expected, `${rule} differs`);
    }
});

inChromium("Soup fills the board that was chosen", async (user) => {
    for (const [index, suffix] of ["T100,60", "P90,70", "K80*,50"].entries()) {
        await user.click("life-clear");
        await user.setRule(`B3/S23:${suffix}`);
        await user.click("life-soup");
        assert.equal(await user.stepAndSave(9), native(`--soup 35 --seed ${index + 1} -r B3/S23:${suffix} -g 9`));
    }
    await user.setRule("B3/S23:T0,50");
    await user.click("life-soup");
    await user.reads("life-board", "∞ × 50 tube");
    await user.reads("life-population", /^\d{4}$/);
    await user.setRule("B3/S23:P0,0");
    await user.reads("life-board", "unbounded");
});

inChromium("every kind of rule and board runs to grid-life's cells, and comes back with Undo", async (user) => {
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
        await user.paste(text);
        await user.reads("life-generation", "0");
        await user.reads("life-board", board);
        await user.step(21);
        await user.click("life-clear");
        await user.click("life-undo");
        assert.equal(await user.save(), native("- -g 21", text), rule);
    }
});

inChromium("a pattern's own rule gives the colors, and serves a soup", async (user) => {
    await user.paste(`x = 2, y = 1, rule = Fade\nAB!\n${OWN_RULE}`);
    await user.reads("life-population", "2");
    const first = await user.countPixels("life-canvas", 0x0ac81e);
    assert.ok(first > 0);
    assert.equal(await user.countPixels("life-canvas", 0xc80a1e), first);
    await user.setRule("Fade:T64,32");
    await user.click("life-soup");
    assert.match(await user.stepAndSave(1), /rule = Fade:T64,32[^]*@RULE Fade/);
});

inChromium("a refused rule leaves its box, and the rule in force is always shown", async (user) => {
    await user.setRule("b36s23");
    await user.reads("life-rule-in-force", "B36/S23");
    for (const [rule, fault] of [["NoSuchRule", /NoSuchRule/], ["B3/S23:T4,4", /4x4/]]) {
        await user.setRule(`${rule}`);
        await user.reads("life-error", fault);
        await user.reads("life-rule", "B36/S23");
    }
    await user.fill("life-rule", "B2/S");
    await user.reads("life-rule-in-force", "B36/S23");
    await user.reads("life-population", "36");
});

inChromium("a click draws the chosen state, and erases it", async (user) => {
    assert.ok(!(await user.canSee("life-state")));
    await user.click("life-clear");
    await user.setRule("WireWorld");
    for (const state of ["1", "3"]) {
        await user.choose("life-state", state);
        await user.click("life-canvas");
    }
    assert.match(await user.stepAndSave(1), /\nC!/);
    await user.setRule("B3/S23");
    await user.reads("life-error", /press Clear/);
    await user.click("life-canvas");
    await user.reads("life-population", "0");
});

inChromium("the examples with more states open and run", async (user) => {
    const cellsOf = (/** @type {string} */ file) => file.slice(file.indexOf("\nx = "));
    await user.choose("life-patterns", "brain");
    await user.reads("life-name", "Brian's Brain");
    assert.ok(cellsOf(await user.stepAndSave(20)) === cellsOf(native("--soup 35 -s 512x512 --seed 1 -r /2/3 -g 20")));
    await user.choose("life-patterns", "circuit");
    const cells = cellsOf(await user.stepAndSave(72));
    await user.choose("life-patterns", "circuit");
    assert.equal(cellsOf(await user.stepAndSave(108)), cells, "both clocks repeat in 36 generations");
});

inBoth("a drag draws an unbroken row, and a click erases a cell", async (user) => {
    await user.click("life-clear");
    assert.equal(await user.countPixels("life-canvas", MINT), 0);
    await user.drag(await user.near("life-canvas"), await user.near("life-canvas", 200));
    await user.click("life-canvas");
    assert.ok((await user.countPixels("life-canvas", MINT)) > 0);
    assert.match(await user.stepAndSave(1), /x = (\d+), y = 3.*\n\1o\$\1o\$\1o!/);
});

inChromium("under a hex rule, a click lands on the hexagon under it", async (user) => {
    await user.paste("x = 1, y = 1, rule = B2/S34H\no!");
    await user.reads("life-population", "1");
    await user.click("life-canvas", -126, 93);
    await user.reads("life-population", "2");
    assert.equal(await user.colorAt("life-canvas", -126, 93), MINT);
});

inChromium("after Clear, a cell is large enough to draw, on the plane and on a torus", async (user) => {
    for (const reason of [() => user.clickOften("life-out", 40), () => user.click("life-soup")]) {
        await reason();
        await user.click("life-clear");
        await user.click("life-canvas");
        await user.reads("life-population", "1");
        assert.ok((await user.countPixels("life-canvas", MINT)) >= 8 * 8);
    }
});

inBoth("Undo takes back each kind of change in turn", async (user) => {
    const changes = [
        () => user.click("life-canvas", 0, 200),
        () => user.step(7),
        () => user.setRule("B36/S23:T99,99"),
        () => user.click("life-soup"),
        () => user.paste("3o!"),
        () => user.choose("life-patterns", "brain"),
        () => user.click("life-clear"),
    ];
    const readings = () => Promise.all(["generation", "population", "rule", "board", "name"].map((id) => user.text(`life-${id}`)));
    const history = [];
    for (const change of changes) {
        history.unshift(await readings());
        await change();
        assert.notDeepEqual(await readings(), history[0]);
    }
    for (const [index, expected] of history.entries()) {
        await (index % 2 ? user.control("z") : user.click("life-undo"));
        await user.nextFrame();
        assert.deepEqual(await readings(), expected);
    }
    assert.ok(await user.page.$("#life-undo:disabled"));
});
