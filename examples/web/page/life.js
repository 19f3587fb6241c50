// The Life tab's events, for ../life_tab.c.
import { c, element, emitted, input, onClick, onPointer, position, resize, show, textAt, withBytes } from "./page.js";

const BUTTON_ZOOM = 1.5;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const PRIMARY_BUTTON = 1;
const SLOWEST_RATE = 0.5;
const FASTEST_RATE = 2 ** 70;
const LONGEST_PLAIN_RATE = 1e7;

// Two clocks, of periods 18 and 12, feed an exclusive-or gate.
const CIRCUIT = `x = 32, y = 9, rule = WireWorld
.BA6C$C8.6C$.8C6.C$14.4C$14.C2.15C$14.4C$5.2CBAC5.C$4.C5.5C$5.5C!`;

const tab = element("life-tab", HTMLElement);
const canvas = element("life-canvas", HTMLCanvasElement);
const patterns = element("life-patterns", HTMLSelectElement);
const rate = element("life-rate", HTMLSelectElement);
const state = element("life-state", HTMLSelectElement);

/** @param {File} file */
async function bytesOf(file) {
    const stream = /\.gz$/i.test(file.name) ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {string | File} source */
async function load(source) {
    try {
        const data = source instanceof File ? await bytesOf(source) : source;
        if (!withBytes(data, c.life_load)) show("life-error", "The file is too large.");
    } catch (error) {
        show("life-error", `Cannot read the file. ${error}`);
    }
}

/** @type {(event: Event, data: DataTransfer | null) => void} */
function receive(event, data) {
    if (tab.hidden || !data || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    load(data.files[0] ?? data.getData("text"));
}

function save() {
    const name = c.life_save();
    const file = new Blob(emitted.splice(0));
    if (!name) return;
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: textAt(name) });
    link.click();
    URL.revokeObjectURL(link.href);
}

/** @type {(id: string, action: () => void) => void} */
function onSubmit(id, action) {
    element(id, HTMLFormElement).addEventListener("submit", (event) => {
        event.preventDefault();
        action();
    });
}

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
    if (name === "brain") {
        withBytes("x = 0, y = 0, rule = /2/3\n!", c.life_load);
        c.life_soup();
        show("life-note", "Brian's Brain: a cell fires when two of its neighbors do, and then rests for a generation.");
    } else if (name === "circuit") {
        withBytes(CIRCUIT, c.life_load);
        show("life-note", "Two clocks feed an exclusive-or gate. State 3 is wire, 1 an electron's head, and 2 its tail.");
    } else {
        withBytes(name, c.life_open);
    }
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

function connectPatterns() {
    patterns.addEventListener("change", () => {
        openExample(patterns.value);
        patterns.value = "";
    });
    const chooser = input("life-file");
    chooser.addEventListener("change", async () => {
        if (chooser.files?.length) await load(chooser.files[0]);
        chooser.value = "";
    });
    addEventListener("paste", (event) => receive(event, event.clipboardData));
    addEventListener("drop", (event) => receive(event, event.dataTransfer));
    addEventListener("dragover", (event) => event.preventDefault());
    onClick("life-choose", () => chooser.click());
    onClick("life-soup", () => c.life_soup());
    onClick("life-clear", () => c.life_clear());
    onClick("life-save", save);
    onSubmit("life-rule-form", () => withBytes(input("life-rule").value, c.life_set_rule));
}

function connectView() {
    onPointer(canvas, (phase, x, y, event) => {
        const movesView = input("life-move").checked || event.buttons !== PRIMARY_BUTTON;
        c.life_pointer(phase, x, y, movesView, Number(state.value));
    });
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
    connectPatterns();
    connectView();
    onClick("life-run", () => c.life_toggle());
    onClick("life-slower", () => scaleRate(1 / 2));
    onClick("life-faster", () => scaleRate(2));
    onSubmit("life-step-form", () => c.life_step(input("life-steps").valueAsNumber));
    return {
        frame(elapsedMs) {
            showStates();
            const resized = resize(canvas);
            c.life_frame(canvas.width, canvas.height, resized, Number(rate.value), elapsedMs);
        },
    };
}
