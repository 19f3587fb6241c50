// Takes the census of each pattern file that it is sent, away from the page's thread. See ../life_census.c.
import { startProgram } from "./program.js";

/**
 * @typedef {object} Census
 * @property {string} summary A sentence that sums it up, or that says why there is none.
 * @property {{count: number, name: string, kind: string, code: string}[]} tallies The commonest come first.
 */

let summary = "";
const starting = startProgram({ show: (_id, text) => (summary = text) });

/** @type {(file: Blob) => Promise<Census>} */
async function takeCensus(file) {
    const { c, takeEmitted, withBytes } = await starting;
    withBytes(new Uint8Array(await file.arrayBuffer()), c.life_census);
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const line of (await takeEmitted().text()).split("\n")) if (line) counts.set(line, (counts.get(line) ?? 0) + 1);
    const tallies = [...counts].map(([line, count]) => {
        const [name, kind, code] = line.split("\t");
        return { count, name, kind, code };
    });
    return { summary, tallies: tallies.sort((a, b) => b.count - a.count || a.code.localeCompare(b.code)) };
}

addEventListener("message", async ({ data }) => {
    postMessage(await takeCensus(data).catch((error) => ({ summary: `There is no census: ${error}`, tallies: [] })));
});
