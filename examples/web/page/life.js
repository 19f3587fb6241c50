// The Life tab's events, for ../life_tab.c.
import { c, element, emitted, input, onClick, onPointer, position, resize, show, withBytes } from "./page.js";

const BUTTON_ZOOM = 1.5;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const PRIMARY_BUTTON = 1;

const tab = element("life-tab", HTMLElement);
const canvas = element("life-canvas", HTMLCanvasElement);
const patterns = element("life-patterns", HTMLSelectElement);
const rate = element("life-rate", HTMLSelectElement);

/** @param {string | File} source */
async function load(source) {
    try {
        const data = source instanceof File ? new Uint8Array(await source.arrayBuffer()) : source;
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
    const saved = c.life_save();
    const file = new Blob(emitted.splice(0));
    if (!saved) return;
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "life.rle" });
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

function connectPatterns() {
    patterns.addEventListener("change", () => {
        withBytes(patterns.value, c.life_open);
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
        c.life_pointer(phase, x, y, input("life-move").checked || event.buttons !== PRIMARY_BUTTON);
    });
    canvas.addEventListener("wheel", (event) => {
        event.preventDefault();
        c.life_zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), ...position(canvas, event));
    });
    onClick("life-in", () => c.life_zoom(BUTTON_ZOOM, canvas.width / 2, canvas.height / 2));
    onClick("life-out", () => c.life_zoom(1 / BUTTON_ZOOM, canvas.width / 2, canvas.height / 2));
    onClick("life-fit", () => c.life_fit());
}

/** @returns {import("./page.js").Tab} */
export function startLife() {
    withBytes("gosper-gun", c.life_open);
    connectPatterns();
    connectView();
    onClick("life-run", () => c.life_toggle());
    onSubmit("life-step-form", () => c.life_step(input("life-steps").valueAsNumber));
    return {
        frame(elapsedMs) {
            const resized = resize(canvas);
            c.life_frame(canvas.width, canvas.height, resized, Number(rate.value), elapsedMs);
        },
    };
}
