// The page as `./dev web` serves it, in headless Chromium. GRID_DEV names ./dev, and CHROMIUM the browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const PATIENCE_MS = 30000;

/** @type {import("node:child_process").ChildProcess} */
let server;
/** @type {import("playwright-core").Browser} */
let browser;
let origin = "";

before(async () => {
    const child = spawn(process.env.GRID_DEV ?? "./dev", ["web", "0"], { stdio: ["ignore", "pipe", "ignore"] });
    server = child;
    for await (const line of createInterface(child.stdout)) {
        origin = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0] ?? "";
        if (origin) break;
    }
    assert.ok(origin, "./dev web did not serve on localhost");
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });
});

after(async () => {
    server.kill();
    await browser?.close();
});

/**
 * A test on a fresh page. It also fails if a script throws, or if the page asks another host for anything.
 * @param {string} name
 * @param {string} address
 * @param {(page: Page) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export function pageTest(name, address, body, device = DESKTOP) {
    test(name, async () => {
        const page = await browser.newPage({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
        /** @type {string[]} */
        const faults = [];
        page.setDefaultTimeout(PATIENCE_MS);
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("request", (request) => new URL(request.url()).origin === origin || faults.push(request.url()));
        try {
            await page.goto(`${origin}/${address}`);
            await reads(page, "engine", /on simd128$/);
            await nextFrame(page);
            await body(page);
        } finally {
            await page.close();
            assert.deepEqual(faults, []);
        }
    });
}

/** Waits for the page to draw what it has been told. @param {Page} page */
export function nextFrame(page) {
    return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Waits for an element to have some text. @type {(page: Page, id: string, text: string | RegExp) => Promise<void>} */
export async function reads(page, id, text) {
    const found = page.locator(`#${id}`);
    const pattern = typeof text === "string" ? new RegExp(`^${text}$`) : text;
    await found.filter({ hasText: pattern }).waitFor().catch(async () => assert.match(await found.innerText(), pattern));
}

/** The point at (dx, dy) from an element's center. @returns {Promise<[number, number]>} */
export async function near(/** @type {Page} */ page, /** @type {string} */ id, dx = 0, dy = 0) {
    const box = await page.locator(`#${id}`).boundingBox();
    assert.ok(box);
    return [box.x + box.width / 2 + dx, box.y + box.height / 2 + dy];
}

/** How many of a canvas's pixels have the color 0xRRGGBB. */
export async function countPixels(/** @type {Page} */ page, /** @type {string} */ id, /** @type {number} */ color) {
    await nextFrame(page);
    return page.locator(`#${id}`).evaluate((/** @type {HTMLCanvasElement} */ canvas, wanted) => {
        const data = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
        let count = 0;
        for (let i = 0; i < data.length; i += 4) count += Number((data[i] << 16 | data[i + 1] << 8 | data[i + 2]) === wanted);
        return count;
    }, color);
}
