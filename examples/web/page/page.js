// What passes between the page and the C code. ../page.h is the other side.

/**
 * The functions marked PAGE_EXPORT. Pointers and enums are numbers.
 * @typedef {Record<string, (...args: (number | boolean)[]) => number>} Exports
 */

/**
 * @typedef {object} Tab
 * @property {(elapsedMs: number) => void} frame Called for each frame while the tab is shown.
 * @property {() => void} [leave] Called when another tab is shown.
 */

const Pointer = { HOVER: 0, PRESS: 1, DRAG: 2 };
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

/** @type {(pointer: number, size?: number) => Uint8Array<ArrayBuffer>} */
const bytesAt = (pointer, size) => new Uint8Array(memory.buffer, pointer, size);

/** @type {(pointer: number) => string} */
export const textAt = (pointer) => new TextDecoder().decode(bytesAt(pointer, bytesAt(pointer).indexOf(0)));

/** The parts of the file that the C code is saving. @type {BlobPart[]} */
export const emitted = [];

const page = {
    /** @type {(id: number, text: number) => void} */
    show: (id, text) => show(textAt(id), textAt(text)),
    /** @type {(id: number, pixels: number, width: number, height: number) => void} */
    paint(id, pixels, width, height) {
        const image = new ImageData(new Uint8ClampedArray(memory.buffer, pixels, 4 * width * height), width);
        element(textAt(id), HTMLCanvasElement).getContext("2d")?.putImageData(image, 0, 0);
    },
    /** @type {(bytes: number, size: number) => void} */
    emit: (bytes, size) => void emitted.push(bytesAt(bytes, size).slice()),
    now: () => performance.now(),
};

// The C library's system calls. There is no environment, and there are no files.
const BAD_FILE = 8;
const wasi = {
    environ_get: () => 0,
    /** @type {(count: number, size: number) => number} */
    environ_sizes_get(count, size) {
        for (const pointer of [count, size]) bytesAt(pointer, Uint32Array.BYTES_PER_ELEMENT).fill(0);
        return 0;
    },
    fd_close: () => BAD_FILE,
    fd_seek: () => BAD_FILE,
    fd_write: () => BAD_FILE,
    proc_exit() {
        throw new Error("The C library gave up");
    },
};

async function instantiate() {
    const response = await fetch("grid.wasm");
    if (!response.ok) throw new Error(`grid.wasm: ${response.status} ${response.statusText}`);
    const imports = { page, wasi_snapshot_preview1: wasi };
    return (await WebAssembly.instantiate(await response.arrayBuffer(), imports)).instance.exports;
}

const exported = await instantiate().catch((error) => {
    show("engine", `Cannot start. The page needs WebAssembly with SIMD. ${error}`);
    throw error;
});
const memory = /** @type {WebAssembly.Memory} */ (exported.memory);
export const c = /** @type {Exports} */ (exported);
c._initialize();

/**
 * Calls `use` with a copy of `data` in the C code's memory. Returns false if there is no room.
 * @param {string | Uint8Array} data
 * @param {(pointer: number, size: number) => unknown} use
 */
export function withBytes(data, use) {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const pointer = c.page_allocate(bytes.length);
    if (!pointer) return false;
    bytesAt(pointer, bytes.length).set(bytes);
    use(pointer, bytes.length);
    c.page_release(pointer);
    return true;
}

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

/** @type {(canvas: HTMLCanvasElement, event: MouseEvent) => [number, number]} */
export function position(canvas, event) {
    const box = canvas.getBoundingClientRect();
    const ratio = canvas.width / box.width;
    return [(event.clientX - box.left) * ratio, (event.clientY - box.top) * ratio];
}

/**
 * Passes on the mouse, a pen or the first finger.
 * @param {HTMLCanvasElement} canvas
 * @param {(phase: number, x: number, y: number, event: PointerEvent) => void} take
 */
export function onPointer(canvas, take) {
    canvas.addEventListener("pointerdown", (event) => {
        if (!event.isPrimary) return;
        canvas.setPointerCapture(event.pointerId);
        take(Pointer.PRESS, ...position(canvas, event), event);
    });
    canvas.addEventListener("pointermove", (event) => {
        const phase = canvas.hasPointerCapture(event.pointerId) ? Pointer.DRAG : Pointer.HOVER;
        if (event.isPrimary) take(phase, ...position(canvas, event), event);
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
