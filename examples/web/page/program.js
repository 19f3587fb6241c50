// Starts a copy of the C code, and passes bytes to and from it. ../page.h is the other side. Nothing here touches the
// document, so a worker can use it too.

/**
 * The functions marked PAGE_EXPORT. Pointers and enums are numbers.
 * @typedef {Record<string, (...args: (number | boolean)[]) => number>} Exports
 */

/**
 * Where the C code's text and pictures go. Each call names an element by its id.
 * @typedef {object} Display
 * @property {(id: string, text: string) => void} show
 * @property {(id: string, image: ImageData) => void} [paint]
 */

/** @param {Display} display */
export async function startProgram(display) {
    /** @type {(pointer: number, size?: number) => Uint8Array<ArrayBuffer>} */
    const bytesAt = (pointer, size) => new Uint8Array(memory.buffer, pointer, size);

    /** @type {(pointer: number) => string} */
    const textAt = (pointer) => new TextDecoder().decode(bytesAt(pointer, bytesAt(pointer).indexOf(0)));

    /** @type {BlobPart[]} */
    const emitted = [];

    /** Hands over all that the C code has passed to page_emit() since the last call. */
    const takeEmitted = () => new Blob(emitted.splice(0));

    const page = {
        /** @type {(id: number, text: number) => void} */
        show: (id, text) => display.show(textAt(id), textAt(text)),
        /** @type {(id: number, pixels: number, width: number, height: number) => void} */
        paint(id, pixels, width, height) {
            const colors = new Uint8ClampedArray(memory.buffer, pixels, 4 * width * height);
            display.paint?.(textAt(id), new ImageData(colors, width));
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

    /**
     * Calls `use` with a copy of `data` in the C code's memory, and returns what it does. Throws if there is no room.
     * @template T
     * @param {string | Uint8Array} data
     * @param {(pointer: number, size: number) => T} use
     */
    function withBytes(data, use) {
        const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
        const pointer = c.page_allocate(bytes.length);
        if (!pointer) throw new RangeError("It is too large for the page's memory.");
        bytesAt(pointer, bytes.length).set(bytes);
        const result = use(pointer, bytes.length);
        c.page_release(pointer);
        return result;
    }

    const response = await fetch("grid.wasm");
    if (!response.ok) throw new Error(`grid.wasm: ${response.status} ${response.statusText}`);
    const imports = { page, wasi_snapshot_preview1: wasi };
    const { exports } = (await WebAssembly.instantiate(await response.arrayBuffer(), imports)).instance;
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    const c = /** @type {Exports} */ (exports);
    c._initialize();
    return { c, takeEmitted, textAt, withBytes };
}
