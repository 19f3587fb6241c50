// Runs tests on the page as `./dev web` serves it, in headless Chromium and Firefox. GRID_DEV names ./dev, and CHROMIUM
// and FIREFOX name the browsers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { Visitor } from "./visitor.js";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 667, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, width: 667, height: 331 };

// Puppeteer turns off the browsers' updates, telemetry and other background requests. On top of that, neither browser
// may look up a name or use a proxy, which leaves them only the page's own address.
/** @type {Record<string, import("puppeteer-core").LaunchOptions>} */
const LAUNCHES = {
    Chromium: {
        browser: "chrome",
        executablePath: process.env.CHROMIUM,
        args: [
            "--no-sandbox", // The checks may run as root, and the only page is this one.
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ],
    },
    Firefox: {
        browser: "firefox",
        executablePath: process.env.FIREFOX,
        extraPrefsFirefox: {
            "network.dns.disabled": true,
            "network.trr.mode": 5,
            "network.proxy.type": 0,
            "network.captive-portal-service.enabled": false,
            "network.connectivity-service.enabled": false,
            "dom.push.connection.enabled": false,
        },
    },
};

/** @type {import("node:child_process").ChildProcess} */
let server;
/** @type {Map<string, Promise<import("puppeteer-core").Browser>>} */
const browsers = new Map();
let origin = "";

before(async () => {
    const child = spawn(process.env.GRID_DEV ?? "./dev", ["web", "0"], { stdio: ["ignore", "pipe", "ignore"] });
    server = child;
    for await (const line of createInterface(child.stdout)) {
        origin = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0] ?? "";
        if (origin) break;
    }
    assert.ok(origin, "./dev web did not serve on localhost");
});

after(async () => {
    server.kill();
    for (const browser of browsers.values()) await (await browser).close();
});

/**
 * @typedef {object} Setting
 * @property {string} [address] What follows the server's name.
 * @property {import("puppeteer-core").Viewport} [screen]
 */

/** @typedef {(user: Visitor) => Promise<void>} Body */

/** @type {(browserName: string, body: Body, setting: Setting) => Promise<void>} */
async function visit(browserName, body, { address = "", screen = DESKTOP }) {
    const launching = browsers.get(browserName) ?? puppeteer.launch({ ...LAUNCHES[browserName], timeout: 120000 });
    browsers.set(browserName, launching);
    const folder = mkdtempSync(join(tmpdir(), "grid-web-"));
    const browser = await launching;
    const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath: folder } });
    /** @type {string[]} */
    const faults = [];
    try {
        const page = await context.newPage();
        page.on("pageerror", (error) => faults.push(`${error}`));
        page.on("request", (request) => {
            const url = new URL(request.url());
            if (url.origin !== origin && url.protocol !== "data:") faults.push(url.href);
        });
        await page.setViewport(screen);
        await page.goto(`${origin}/${address}`);
        const user = new Visitor(page, folder);
        await user.reads("engine", /on simd128$/);
        await user.nextFrame();
        await body(user);
    } finally {
        await context.close();
        rmSync(folder, { recursive: true });
        assert.deepEqual(faults, []);
    }
}

/**
 * A test on a fresh page in Chromium. It also fails if a script throws, or if the page asks another host for anything.
 * @type {(name: string, body: Body, setting?: Setting) => void}
 */
export function inChromium(name, body, setting = {}) {
    test(`Chromium: ${name}`, () => visit("Chromium", body, setting));
}

/** The same test in Chromium and in Firefox. @type {typeof inChromium} */
export function inBoth(name, body, setting = {}) {
    inChromium(name, body, setting);
    test(`Firefox: ${name}`, () => visit("Firefox", body, setting));
}
