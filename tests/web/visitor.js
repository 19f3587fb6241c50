// What a person can do to the page and see on it. Elements are named by their ids.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const MINT = 0x5eead4;
const PATIENCE_MS = 30000;

/** Repeats a check until it passes, and gives its result. @type {<T>(check: () => Promise<T> | T) => Promise<T>} */
export async function eventually(check) {
    for (const end = Date.now() + PATIENCE_MS; ; await sleep(20)) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > end) throw error;
        }
    }
}

export class Visitor {
    /**
     * @param {import("puppeteer-core").Page} page
     * @param {string} folder Where the browser puts downloads.
     */
    constructor(page, folder) {
        this.page = page;
        this.folder = folder;
    }

    /** Waits for the page to draw what it has been told. */
    nextFrame() {
        return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    }

    /** Returns a field's value, or the text that another element shows. @param {string} id */
    text(id) {
        return this.page.evaluate((name) => {
            const found = /** @type {HTMLElement} */ (document.getElementById(name));
            if (!found.checkVisibility()) return "";
            return found.matches("input, textarea, select") ? /** @type {HTMLInputElement} */ (found).value : found.innerText;
        }, id);
    }

    /** Waits for an element to show some text. @type {(id: string, text: string | RegExp) => Promise<void>} */
    reads(id, text) {
        return eventually(async () => {
            const shown = await this.text(id);
            if (typeof text === "string") assert.equal(shown, text);
            else assert.match(shown, text);
        });
    }

    /** Returns the point at (dx, dy) from an element's center. @returns {Promise<[number, number]>} */
    async near(/** @type {string} */ id, dx = 0, dy = 0) {
        const [x, y] = await this.page.evaluate((name) => {
            const found = /** @type {HTMLElement} */ (document.getElementById(name));
            found.scrollIntoView({ block: "nearest" });
            const box = found.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }, id);
        return [Math.round(x + dx), Math.round(y + dy)];
    }

    async click(/** @type {string} */ id, dx = 0, dy = 0) {
        await this.page.mouse.click(...(await this.near(id, dx, dy)));
        await this.nextFrame();
    }

    /** Clicks a button many times within one frame. @type {(id: string, times: number) => Promise<void>} */
    async clickOften(id, times) {
        await this.page.$eval(`button#${id}`, (button, count) => {
            for (let i = 0; i < count; i++) button.click();
        }, times);
    }

    /** @param {string} id */
    async tap(id) {
        await this.page.touchscreen.tap(...(await this.near(id)));
        await this.nextFrame();
    }

    /** Drags the mouse in one leap. @type {(from: [number, number], to: [number, number]) => Promise<void>} */
    async drag(from, to) {
        await this.page.mouse.move(...from);
        await this.page.mouse.down();
        await this.page.mouse.move(...to);
        await this.page.mouse.up();
    }

    /** Moves two fingers from `from` to `to` pixels either side of an element's center. */
    async pinch(/** @type {string} */ id, /** @type {number} */ from, /** @type {number} */ to) {
        const [x, y] = await this.near(id);
        const left = await this.page.touchscreen.touchStart(x - from, y);
        const right = await this.page.touchscreen.touchStart(x + from, y);
        await left.move(x - to, y);
        await right.move(x + to, y);
        await left.end();
        await right.end();
        await this.nextFrame();
    }

    /** @type {(id: string, text: string) => Promise<void>} */
    async fill(id, text) {
        await this.page.$eval(`input#${id}`, (field, value) => void (field.value = value), text);
    }

    /** @type {(id: string, value: string) => Promise<void>} */
    async choose(id, value) {
        await this.page.select(`#${id}`, value);
        await this.nextFrame();
    }

    /** @param {import("puppeteer-core").KeyInput} key */
    async control(key) {
        await this.page.keyboard.down("Control");
        await this.page.keyboard.press(key);
        await this.page.keyboard.up("Control");
    }

    /** Puts text on the real clipboard, and leaves the focus on no element. @param {string} text */
    async copy(text) {
        await this.page.evaluate((value) => {
            const source = Object.assign(document.createElement("textarea"), { id: "copied", value });
            source.style.position = "fixed";
            document.body.append(source);
            source.focus();
            source.select();
        }, text);
        await this.control("c");
        await this.page.$eval("#copied", (source) => source.remove());
    }

    /** Presses Ctrl+V, after a click on the element `id` if one is given. */
    async paste(/** @type {string} */ text, id = "") {
        await this.copy(text);
        if (id) await this.click(id);
        await this.control("v");
        await this.nextFrame();
    }

    /** Chooses a file for Open. @type {(name: string, contents: string | Buffer) => Promise<void>} */
    async open(name, contents) {
        writeFileSync(join(this.folder, name), contents);
        await (await this.page.$("input#life-file"))?.uploadFile(join(this.folder, name));
    }

    /** Presses Save, and returns the file that the browser downloads. */
    async save() {
        await this.click("life-save");
        const path = await eventually(() => {
            const names = readdirSync(this.folder);
            const saved = join(this.folder, names.find((name) => /^life\.(rle|mc)$/.test(name)) ?? "nothing");
            assert.ok(statSync(saved).size && !names.some((name) => /\.(part|crdownload)$/.test(name)));
            return saved;
        });
        const text = readFileSync(path, "utf8");
        rmSync(path);
        return text;
    }

    /** @param {string} rule */
    async setRule(rule) {
        await this.fill("life-rule", rule);
        await this.click("life-set");
    }

    /** Steps a board that is at generation 0, and waits for it. @param {number} generations */
    async step(generations) {
        await this.fill("life-steps", `${generations}`);
        await this.click("life-step");
        await this.reads("life-generation", `${generations}`);
    }

    /** @param {number} generations */
    async stepAndSave(generations) {
        await this.step(generations);
        return this.save();
    }

    /** Returns how many of a canvas's pixels have the color 0xRRGGBB. @type {(id: string, color: number) => Promise<number>} */
    async countPixels(id, color) {
        await this.nextFrame();
        return this.page.$eval(`canvas#${id}`, (canvas, wanted) => {
            const data = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
            let count = 0;
            for (let i = 0; i < data.length; i += 4) count += Number((data[i] << 16 | data[i + 1] << 8 | data[i + 2]) === wanted);
            return count;
        }, color);
    }

    /** Returns the color of a canvas's pixel, whose position is measured from the center. */
    colorAt(/** @type {string} */ id, /** @type {number} */ dx, /** @type {number} */ dy) {
        return this.page.$eval(`canvas#${id}`, (canvas, x, y) => {
            const data = canvas.getContext("2d")?.getImageData(canvas.width / 2 + x, canvas.height / 2 + y, 1, 1).data ?? [];
            return data[0] << 16 | data[1] << 8 | data[2];
        }, dx, dy);
    }

    /** Returns whether all of an element is in sight, with no scrolling. @param {string} id */
    canSee(id) {
        return this.page.$eval(`#${id}`, (found) => {
            const box = found.getBoundingClientRect();
            return box.width > 0 && box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
        });
    }
}
