// The playable page, built as it is deployed and played in Chromium.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { build, createServer, preview, type PreviewServer } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

import { launchChromium } from "./browser.js";

const root = fileURLToPath(new URL("../page", import.meta.url));
const outDir = mkdtempSync(join(tmpdir(), "chicane-page-"));
let [browser, server]: [Browser?, PreviewServer?] = [];

beforeAll(async () => {
  const site = {
    root,
    build: { outDir },
    logLevel: "error",
  } as const;
  await build(site);
  [browser, server] = await Promise.all([launchChromium(), preview({ ...site, preview: { port: 0 } })]);
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  rmSync(outDir, { recursive: true });
});

/** Runs in the page: frames come only when a test asks, so that a busy machine plays the same race. */
function takeOverTime(): void {
  let [now, frame]: [number, FrameRequestCallback?] = [0];
  window.requestAnimationFrame = (callback) => ((frame = callback), 0);
  Math.random = () => 0.5;
  Reflect.set(window, "play", (seconds: number) => {
    for (const end = now + 1000 * seconds; now < end;) frame?.((now += 250));
  });
}

async function open(options: BrowserContextOptions = {}, urls = server?.resolvedUrls): Promise<Page> {
  const context = await (browser ?? expect.unreachable()).newContext({
    viewport: { width: 800, height: 500 },
    ...options,
  });
  const page = await context.newPage();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript(takeOverTime);
  await page.goto(urls?.local[0] ?? "");
  return page;
}

async function start(page: Page, ...choices: string[]): Promise<void> {
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).dispatchEvent("click");
  await page.getByRole("button", { name: "Race", exact: true }).press("Enter");
}

async function play(page: Page, seconds: number): Promise<void> {
  await page.evaluate(`play(${seconds})`);
}

async function hold(page: Page, keys: string[], seconds: number): Promise<void> {
  for (const key of keys) await page.keyboard.down(key);
  await play(page, seconds);
  for (const key of keys) await page.keyboard.up(key);
}

const speed = async (page: Page): Promise<number> => Number(await page.innerText("#speed"));
const picture = (page: Page): Promise<string> => page.evaluate('document.getElementById("view").toDataURL()');

test("the keys drive, warnings show, and a respawn brings the player back", async () => {
  const page = await open();
  await start(page);
  await hold(page, ["ArrowUp"], 1.5);
  expect([await page.innerText("#countdown"), await speed(page), await page.innerText("#place")]).toEqual([
    "2",
    0,
    "8th",
  ]);
  await hold(page, ["ArrowUp"], 4);
  expect(await speed(page)).toBeGreaterThan(30);
  await hold(page, ["KeyW", "KeyD"], 2);
  expect(await page.innerText("#warning")).toBe("Off course");
  await page.keyboard.press("r");
  await play(page, 1);
  expect([await page.innerText("#warning"), await speed(page)]).toEqual(["", 0]);
  await hold(page, ["ArrowDown"], 4);
  expect(await page.innerText("#warning")).toBe("Wrong way");
});

test("on the server of npm start, a pause stops the race, and the debug view draws over it", async () => {
  const development = await (await createServer({ root, server: { port: 0 }, logLevel: "error" })).listen();
  onTestFinished(() => development.close());
  const page = await open({}, development.resolvedUrls);
  await start(page, "Kestrel Park", "Rally car");
  await hold(page, ["ArrowUp"], 5);
  await page.keyboard.press("Escape");
  await play(page, 0.25);
  const paused = await picture(page);
  await play(page, 1);
  expect((await picture(page)) === paused).toBe(true);
  await page.keyboard.press("v");
  await play(page, 0.25);
  expect((await picture(page)) === paused).toBe(false);
});

test("a race of boats runs to its results", async () => {
  const page = await open();
  await start(page, "Boat", "Hard", "1");
  await page.keyboard.press("p");
  await play(page, 70);
  expect(await page.innerText("#verdict")).toMatch(/you (win|finished)/i);
  expect((await page.innerText("#table")).match(/^\d.*\t\d:\d\d\.\d{3}$/gm)).toHaveLength(8);
});

test("two fingers drive on a phone", async () => {
  const page = await open({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });
  await start(page, "Against the clock", "Heron Marsh");
  const screen = await page.context().newCDPSession(page);
  const press = async (...pads: string[]): Promise<void> => {
    const boxes = await Promise.all(pads.map((pad) => page.locator(`[data-hold=${pad}]`).boundingBox()));
    const touchPoints = boxes.map((box, id) => ({ id, x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 }));
    await screen.send("Input.dispatchTouchEvent", {
      type: pads.length ? "touchStart" : "touchEnd",
      touchPoints,
    });
  };
  await press("throttle");
  await play(page, 6);
  expect([await page.innerText("#warning"), (await speed(page)) > 40]).toEqual(["", true]);
  await press("throttle", "left");
  await play(page, 2);
  expect(await page.innerText("#warning")).toBe("Off course");
  await press();
  const coasting = await speed(page);
  await play(page, 2);
  expect(await speed(page)).toBeLessThan(coasting);
});

test("a run against the clock collects crystals, and comes back as a ghost after a reload", async () => {
  const page = await open();
  await start(page, "Against the clock", "1");
  await page.keyboard.press("p");
  await play(page, 50);
  expect(await page.innerText("#table")).toMatch(/Crystals and bonus\t−[1-9]/);

  await page.reload();
  await start(page);
  await play(page, 8);
  expect(await page.innerText("#times")).toMatch(/Ghost\n\+\d/);

  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      localStorage.setItem(key, '{"chrono": 9, "ghost": "AAAA", "mode": "clock", "laps": 7}');
  });
  await page.reload();
  await start(page);
  await play(page, 8);
  expect(await page.innerText("#times")).toMatch(/Ghost\n–/);
});
