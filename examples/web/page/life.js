// The Life tab's events, for ../life_tab.c.
import { showCensus } from "./life_census.js";
import { connectFiles, isTextField } from "./life_files.js";
import { c, element, input, onClick, onSubmit, resize, withBytes } from "./page.js";
import { onPointer, position } from "./pointer.js";

const BUTTON_ZOOM = 1.5;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const PRIMARY_BUTTON = 1;
const SLOWEST_RATE = 0.5;
const FASTEST_RATE = 2 ** 70;
const LONGEST_PLAIN_RATE = 1e7;

const BRAIN = `#N Brian's Brain
#C A cell fires when two of its neighbors do, and then rests for a generation.
x = 0, y = 0, rule = /2/3
!`;

const CIRCUIT = `#N WireWorld circuit
#C Two clocks, of periods 18 and 12, feed an exclusive-or gate.
#C State 3 is wire, state 1 is an electron's head, and state 2 is its tail.
x = 32, y = 9, rule = WireWorld
.BA6C$C8.6C$.8C6.C$14.4C$14.C2.15C$14.4C$5.2CBAC5.C$4.C5.5C$5.5C!`;

const tab = element("life-tab", HTMLElement);
const canvas = element("life-canvas", HTMLCanvasElement);
const patterns = element("life-patterns", HTMLSelectElement);
const rate = element("life-rate", HTMLSelectElement);
const state = element("life-state", HTMLSelectElement);
const undo = element("life-undo", HTMLButtonElement);

/**
 * Multiplies the speed, which then shows as an entry of its own. From "Ever faster", it starts at the speed reached.
 * @param {number} factor
 */
function scaleRate(factor) {
    const chosen = Number(rate.value);
    const present = Number.isFinite(chosen) ? chosen : Number(element("life-speed", HTMLElement).textContent);
    const value = Math.min(Math.max(present * factor, SLOWEST_RATE), FASTEST_RATE);
    const text = value < LONGEST_PLAIN_RATE ? value.toLocaleString("en-US") : value.toExponential(1);
    const option = element("life-own-rate", HTMLOptionElement);
    Object.assign(option, { value, text: `${text} a second`, hidden: false, selected: true });
}

/** @param {string} name The value of an entry in the list of examples. */
function openExample(name) {
    if (name === "brain") withBytes(BRAIN, c.life_open_soup);
    else if (name === "circuit") withBytes(CIRCUIT, (text, size) => c.life_load(text, size, false));
    else withBytes(name, c.life_open);
}

/** Ctrl+Z is the board's, except where there is typed text to undo. @param {KeyboardEvent} event */
function takeKey(event) {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (tab.hidden || !isUndo || isTextField(event.target)) return;
    event.preventDefault();
    c.life_undo();
}

/** Keeps the list of states in step with the rule, and shows the color of the chosen one. */
function showStates() {
    const live = c.life_state_count() - 1;
    if (state.length !== live) {
        state.replaceChildren(...Array.from({ length: live }, (_, i) => new Option(`State ${i + 1}`, `${i + 1}`)));
        state.hidden = live === 1;
    }
    state.style.borderLeftColor = `#${c.life_state_color(Number(state.value)).toString(16).padStart(6, "0")}`;
}

function connectEdits() {
    patterns.addEventListener("change", () => {
        openExample(patterns.value);
        patterns.value = "";
    });
    onClick("life-soup", () => c.life_soup());
    onClick("life-clear", () => c.life_clear());
    onClick("life-undo", () => c.life_undo());
    addEventListener("keydown", takeKey);
    onSubmit("life-rule-form", () => withBytes(input("life-rule").value, c.life_set_rule));
}

/** @type {import("./pointer.js").TakePointer} */
function takePointer(phase, x, y, event) {
    const movesView = input("life-move").checked || event.buttons !== PRIMARY_BUTTON;
    c.life_pointer(phase, x, y, movesView, Number(state.value));
}

/** @type {import("./pointer.js").TakePinch} */
function takePinch(factor, x, y, dx, dy) {
    c.life_pan(dx, dy);
    c.life_zoom(factor, x, y);
}

function connectView() {
    onPointer(canvas, takePointer, takePinch);
    canvas.addEventListener("wheel", (event) => {
        event.preventDefault();
        c.life_zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), ...position(canvas, event));
    });
    // The view's middle is a whole pixel. Half a pixel beside it would be a great many cells in a view from afar.
    const zoom = (/** @type {number} */ factor) => c.life_zoom(factor, canvas.width >> 1, canvas.height >> 1);
    onClick("life-in", () => zoom(BUTTON_ZOOM));
    onClick("life-out", () => zoom(1 / BUTTON_ZOOM));
    onClick("life-fit", () => c.life_fit());
}

/** @returns {import("./page.js").Tab} */
export function startLife() {
    withBytes("gosper-gun", c.life_open);
    connectEdits();
    connectFiles();
    connectView();
    onClick("life-run", () => c.life_toggle());
    onClick("life-slower", () => scaleRate(1 / 2));
    onClick("life-faster", () => scaleRate(2));
    onSubmit("life-step-form", () => c.life_step(input("life-steps").valueAsNumber));
    return {
        frame(elapsedMs) {
            showStates();
            const resized = resize(canvas);
            const density = canvas.width / canvas.clientWidth;
            c.life_frame(canvas.width, canvas.height, density, resized, Number(rate.value), elapsedMs);
            undo.disabled = !c.life_can_undo();
            showCensus();
        },
    };
}
