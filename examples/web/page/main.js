// Shows the tab that the address names, and gives it the frames.
import { startAsterisk } from "./asterisk.js";
import { startHex } from "./hex.js";
import { startLife } from "./life.js";
import { c, element } from "./page.js";

const tabs = new Map([
    ["life", startLife()],
    ["hex", startHex()],
    ["asterisk", startAsterisk()],
]);
let shown = "life";

function showTab() {
    tabs.get(shown)?.leave?.();
    shown = tabs.has(location.hash.slice(1)) ? location.hash.slice(1) : "life";
    for (const name of tabs.keys()) {
        element(`${name}-tab`, HTMLElement).hidden = name !== shown;
        element(`${name}-link`, HTMLElement).ariaCurrent = name === shown ? "page" : null;
    }
}

/** @type {(before: number, now: number) => void} */
function frame(before, now) {
    tabs.get(shown)?.frame(Math.floor(now) - Math.floor(before));
    requestAnimationFrame((next) => frame(now, next));
}

for (const error of document.querySelectorAll(".error")) error.addEventListener("click", () => error.replaceChildren());
addEventListener("hashchange", showTab);
showTab();
c.page_start();
requestAnimationFrame((now) => frame(now, now));
