// The Asterisk tab's events, for ../asterisk_tab.c.
import { c, element, input, onClick, withBytes } from "./page.js";

// play_input, of examples/asterisk/play.h.
const Input = { CLIMB: 0, DIVE: 1, PAUSE: 2, LEAVE: 3, RESTART: 4 };
const CLIMB_KEYS = [" ", "ArrowUp"];

const tab = element("asterisk-tab", HTMLElement);
const canvas = element("asterisk-canvas", HTMLCanvasElement);

/** The keys and pointers that are down. @type {Set<string | number>} */
const held = new Set();

/** @param {string | number} control */
function press(control) {
    held.add(control);
    c.asterisk_take(Input.CLIMB);
}

/** @param {string | number} control */
function release(control) {
    if (held.delete(control) && !held.size) c.asterisk_take(Input.DIVE);
}

/** A new game dives, unless a control is still held. */
function restart() {
    c.asterisk_take(Input.RESTART);
    if (held.size) c.asterisk_take(Input.CLIMB);
}

function leave() {
    held.forEach(release);
    c.asterisk_take(Input.LEAVE);
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
    const onControl = event.target instanceof HTMLInputElement || event.target instanceof HTMLButtonElement;
    if (tab.hidden || onControl || event.ctrlKey || event.metaKey || event.altKey) return;
    if (CLIMB_KEYS.includes(event.key)) event.preventDefault();
    if (event.repeat) return;
    if (CLIMB_KEYS.includes(event.key)) press(event.key);
    if (event.key.toLowerCase() === "p") c.asterisk_take(Input.PAUSE);
    if (event.key.toLowerCase() === "r") restart();
}

function start() {
    const seed = new URLSearchParams(location.search).get("seed") ?? "";
    const touch = matchMedia("(pointer: coarse)").matches;
    withBytes(seed, (text) => c.asterisk_start(text, Date.now(), input("asterisk-autopilot").checked, touch));
}

/** Hands the keys back to the game after a click. @type {(id: string, action: () => void) => void} */
function onControl(id, action) {
    onClick(id, () => {
        action();
        canvas.focus({ preventScroll: true });
    });
}

/** @returns {import("./page.js").Tab} */
export function startAsterisk() {
    start();
    addEventListener("keydown", takeKey);
    addEventListener("keyup", (event) => release(event.key));
    canvas.addEventListener("pointerdown", (event) => press(event.pointerId));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("pointerup", (event) => release(event.pointerId));
    addEventListener("pointercancel", (event) => release(event.pointerId));
    addEventListener("blur", leave);
    onControl("asterisk-pause", () => c.asterisk_take(Input.PAUSE));
    onControl("asterisk-restart", restart);
    onControl("asterisk-autopilot", start);
    return { frame: c.asterisk_frame, leave };
}
