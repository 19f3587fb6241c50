// Keeps the Life tab's census up to date while its panel is open. census_worker.js does the counting.
import { c, element, show, takeEmitted } from "./page.js";

const LEAST_GAP_MS = 500;
const MOST_ROWS = 100;

const panel = element("life-census", HTMLDetailsElement);
const rows = element("life-census-rows", HTMLTableSectionElement);

/** @type {Worker | null} */
let worker = null;
let counting = false;
let nextCountMs = 0;

/** The board that was last sent to the worker, as its count of edits and its generation. */
let edits = -1;
let generation = -1;

/** @param {import("./census_worker.js").Census} census */
function display({ summary, tallies }) {
    counting = false;
    nextCountMs = performance.now() + LEAST_GAP_MS;
    const cut = tallies.length > MOST_ROWS ? ` These are the commonest ${MOST_ROWS} of ${tallies.length} kinds.` : "";
    show("life-census-summary", summary + cut);
    rows.replaceChildren();
    for (const { count, name, kind, code } of tallies.slice(0, MOST_ROWS)) {
        const row = rows.insertRow();
        row.title = code;
        for (const text of [`${count}`, name || code || "unnamed", kind]) row.insertCell().textContent = text;
    }
}

function startWorker() {
    const started = new Worker("census_worker.js", { type: "module" });
    started.onmessage = ({ data }) => display(data);
    started.onerror = () => {
        worker = null;
        display({ summary: "There is no census, because the browser could not start its worker.", tallies: [] });
    };
    return started;
}

/** Drops a census that is no longer wanted. Ending the worker is the only way to stop one that is under way. */
function discard() {
    if (counting && worker) {
        worker.onmessage = null;
        worker.terminate();
        worker = null;
    }
    display({ summary: "Counting…", tallies: [] });
    generation = -1;
}

function count() {
    generation = c.life_generation();
    const saved = c.life_save_for_census();
    const file = takeEmitted();
    if (!saved) {
        nextCountMs = performance.now() + LEAST_GAP_MS;
        rows.replaceChildren();
        return;
    }
    counting = true;
    worker ??= startWorker();
    worker.postMessage(file);
}

/** Call this at each frame. An edit discards the census, while a board that only runs keeps it until the next is done. */
export function showCensus() {
    const present = panel.open ? c.life_edit_count() : -1;
    if (present !== edits) discard();
    edits = present;
    if (panel.open && !counting && performance.now() >= nextCountMs && c.life_generation() !== generation) count();
}
