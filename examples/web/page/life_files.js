// How patterns come to the Life tab and leave it: typed, pasted, dropped, opened and saved.
import { c, element, input, onClick, onSubmit, show, takeEmitted, textAt, withBytes } from "./page.js";

const tab = element("life-tab", HTMLElement);
const box = element("life-paste", HTMLTextAreaElement);

/** @param {EventTarget | null} target */
export const isTextField = (target) => target === box || target === input("life-rule") || target === input("life-steps");

/** @param {File} file */
async function bytesOf(file) {
    const stream = /\.gz$/i.test(file.name) ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Returns whether the pattern was taken. @param {string | File} source */
async function load(source) {
    try {
        const isFile = source instanceof File;
        return Boolean(withBytes(isFile ? await bytesOf(source) : source, (at, size) => c.life_load(at, size, isFile)));
    } catch (error) {
        show("life-error", `Cannot read the pattern. ${error}`);
        return false;
    }
}

/** Text that is refused stays in the box, to be corrected. */
async function loadBox() {
    if (await load(box.value)) box.value = "";
}

/**
 * Returns whether pasted or dropped text belongs in the field that got it. The Step box takes a number, the Rule box
 * takes one line that does not end as RLE does, and the pattern box takes anything once it has text to add to.
 * @type {(target: EventTarget | null, text: string) => boolean}
 */
function isForField(target, text) {
    if (target === input("life-steps")) return /^\d[\d,.e]*$/i.test(text.trim());
    if (target === input("life-rule")) return !/[\n!]/.test(text.trim());
    return target === box && box.value.trim() !== "";
}

/** @type {(event: Event, data: DataTransfer | null) => void} */
function receive(event, data) {
    if (!data) return;
    const [file] = data.files;
    const text = data.getData("text");
    if (!file && (tab.hidden || isForField(event.target, text))) return;
    event.preventDefault();
    if (file) {
        location.hash = "life";
        load(file);
    } else if (event.target === box) {
        box.value = text;
        loadBox();
    } else {
        load(text);
    }
}

function save() {
    const name = c.life_save();
    const file = takeEmitted();
    if (!name) return;
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: textAt(name) });
    link.click();
    URL.revokeObjectURL(link.href);
}

export function connectFiles() {
    const chooser = input("life-file");
    chooser.addEventListener("change", async () => {
        if (chooser.files?.length) await load(chooser.files[0]);
        chooser.value = "";
    });
    addEventListener("paste", (event) => receive(event, event.clipboardData));
    addEventListener("drop", (event) => receive(event, event.dataTransfer));
    addEventListener("dragover", (event) => event.preventDefault());
    onSubmit("life-paste-form", loadBox);
    onClick("life-choose", () => chooser.click());
    onClick("life-save", save);
}
