// What every tab uses: the page's elements, and the copy of the C code that draws them.
import { startProgram } from "./program.js";

/**
 * @typedef {object} Tab
 * @property {(elapsedMs: number) => void} frame Called for each frame while the tab is shown.
 * @property {() => void} [leave] Called when another tab is shown.
 */

const LONGEST_SIDE = 2048;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`The page has no ${type.name} named ${id}`);
    return found;
}

/** @type {(id: string) => HTMLInputElement} */
export const input = (id) => element(id, HTMLInputElement);

/** @type {(id: string, action: () => void) => void} */
export const onClick = (id, action) => element(id, HTMLElement).addEventListener("click", action);

/** @type {(id: string, text: string) => void} */
export function show(id, text) {
    const target = element(id, HTMLElement);
    if (target instanceof HTMLInputElement) target.value = text;
    else if (target.textContent !== text) target.textContent = text;
}

/** @type {(id: string, action: () => void) => void} */
export function onSubmit(id, action) {
    element(id, HTMLFormElement).addEventListener("submit", (event) => {
        event.preventDefault();
        action();
    });
}

/** @type {(id: string, image: ImageData) => void} */
const paint = (id, image) => element(id, HTMLCanvasElement).getContext("2d")?.putImageData(image, 0, 0);

export const { c, takeEmitted, textAt, withBytes } = await startProgram({ show, paint }).catch((error) => {
    show("engine", `Cannot start. The page needs WebAssembly with SIMD. ${error}`);
    throw error;
});

/**
 * Gives a canvas a pixel for each of the screen's, within limits. Returns whether that changed it.
 * @param {HTMLCanvasElement} canvas
 */
export function resize(canvas) {
    const ratio = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(canvas.clientWidth, canvas.clientHeight));
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio));
    if (canvas.width === width && canvas.height === height) return false;
    Object.assign(canvas, { width, height });
    return true;
}
