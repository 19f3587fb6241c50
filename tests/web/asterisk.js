// The Asterisk tab.
import assert from "node:assert/strict";
import { inBoth, inChromium, PHONE } from "./browser.js";

const SEED_7 = { address: "?seed=7#asterisk" };

inBoth("a game starts on Space, pauses, and ends in a crash", async (user) => {
    await user.page.keyboard.press(" ");
    await user.page.keyboard.press("p");
    await user.reads("asterisk-state", /paused/i);
    await user.page.keyboard.down(" ");
    await user.reads("asterisk-state", /game over/i);
    await user.reads("asterisk-ticks", "100");
}, SEED_7);

inChromium("a key held through a restart still climbs", async (user) => {
    await user.page.keyboard.down(" ");
    await user.page.keyboard.press("r");
    await user.reads("asterisk-ticks", /^[1-9]\d/);
    // The line starts at (9, 120) of 320x240, and is yellow on a blue field.
    const [above, below] = await Promise.all([-5, 5].map(async (dy) => (await user.colorAt("asterisk-canvas", -146, dy)) >> 16));
    assert.ok(above > 150 && below < 150, `red is ${above} above and ${below} below`);
}, SEED_7);

inBoth("a seed keeps all of its 64 bits, in every game", async (user) => {
    await user.reads("asterisk-seed", "18446744073709551615");
    await user.page.keyboard.press(" ");
    await user.click("asterisk-restart");
    await user.reads("asterisk-ticks", /^[1-9]/);
    await user.reads("asterisk-seed", "18446744073709551615");
}, { address: "?seed=18446744073709551615#asterisk" });

for (const seed of ["18446744073709551616", "7up"]) {
    inChromium(`the seed ${seed} is refused`, (user) => user.reads("asterisk-error", /whole number/), {
        address: `?seed=${seed}#asterisk`,
    });
}

inChromium("a phone is told to use a finger, and a finger starts the game", async (user) => {
    const help = await user.text("asterisk-tab");
    assert.match(help, /finger/);
    assert.doesNotMatch(help, /Space|mouse|pauses/);
    await user.reads("asterisk-prompt", /Tap to start/);
    await user.tap("asterisk-canvas");
    await user.reads("asterisk-prompt", /Tap to play again/);
}, { ...SEED_7, screen: PHONE });
