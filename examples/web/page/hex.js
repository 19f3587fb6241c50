// The hex explorer's events, for ../hex_tab.c.
import { c, element, input, onClick, resize } from "./page.js";
import { onPointer } from "./pointer.js";

// In the order of hex_tool, and of the other arguments of hex_set_options().
const TOOLS = ["hex-walls", "hex-eye", "hex-inspect"];
const SWITCHES = ["hex-flat", "hex-show-line", "hex-show-path", "hex-show-sight"];

function sendOptions() {
    const tool = TOOLS.findIndex((id) => input(id).checked);
    c.hex_set_options(tool, ...SWITCHES.map((id) => input(id).checked));
}

/** @returns {import("./page.js").Tab} */
export function startHex() {
    const canvas = element("hex-canvas", HTMLCanvasElement);
    if (!c.hex_start()) throw new Error("There is no memory for the hex map");
    sendOptions();
    element("hex-tab", HTMLElement).addEventListener("change", sendOptions);
    onClick("hex-clear", () => c.hex_clear());
    onPointer(canvas, (phase, x, y) => c.hex_pointer(phase, x, y));
    return {
        frame() {
            const resized = resize(canvas);
            c.hex_frame(canvas.width, canvas.height, resized);
        },
    };
}
