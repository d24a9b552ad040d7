// The page under fingers, on small screens.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";

import { hold, open, phone, play, playToResults, screen, speed, start } from "./page.js";

/** Width, height, and the notch on each side. */
const PHONES = [
  [802, 293, 47],
  [640, 280, 0],
  [568, 320, 0],
  [320, 568, 0],
] as const;

/** Gives a way to put a finger on whatever matches a selector, and a way to lift it. */
async function fingers(page: Page): Promise<Record<"press" | "lift", (selector: string) => Promise<void>>> {
  const session = await page.context().newCDPSession(page);
  const down = new Map<string, { id: number; x: number; y: number }>();
  return {
    async press(selector) {
      const box = (await page.locator(selector).boundingBox()) ?? expect.unreachable();
      down.set(selector, { id: down.size, x: box.x + box.width / 2, y: box.y + box.height / 2 });
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [...down.values()] });
    },
    async lift(selector) {
      const touchPoints = [down.get(selector) ?? expect.unreachable()];
      down.delete(selector);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
    },
  };
}

/** Runs in the page: all that is cut off, too small, in the notch, or over something else. */
function misfits(notch: number): string[] {
  const visible = (selector: string): Element[] =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const overlap = (a: DOMRect, b: DOMRect): boolean =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const parts = visible(".panel, .screen, button, label");
  const lens = Math.min(0.95 * innerHeight, 1.15 * innerWidth);
  const car = new DOMRect(
    innerWidth / 2 - 0.1 * lens,
    0.6 * innerHeight - 0.03 * lens,
    0.2 * lens,
    0.28 * lens,
  );
  return parts.flatMap((part) => {
    const box = part.getBoundingClientRect();
    const isApart = (other: Element): boolean => !other.contains(part) && !part.contains(other);
    const faults = {
      "off screen":
        box.left < notch || box.right > innerWidth - notch || box.top < 0 || box.bottom > innerHeight,
      "cut off":
        part.scrollWidth > part.clientWidth + 1 ||
        (part.matches(".screen") && part.scrollHeight > part.clientHeight + 1),
      small: part.matches("button, label") && Math.min(box.width, box.height) < 44,
      "small text": [part, ...part.querySelectorAll("*")].some(
        (each) => parseFloat(getComputedStyle(each).fontSize) < 12,
      ),
      overlaps: parts.some((other) => isApart(other) && overlap(box, other.getBoundingClientRect())),
      "over the car": part.matches("#hud .panel") && overlap(box, car),
    };
    return Object.entries(faults).flatMap(([fault, holds]) =>
      holds ? [`${part.id || part.textContent}: ${fault}`] : [],
    );
  });
}

test.each(PHONES)(
  "every screen fits %ix%i, and the results keep off the pads",
  async (width, height, notch) => {
    const page = await open(phone(width, height));
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: notch, right: notch } });
    const check = async (): Promise<void> => expect(await page.evaluate(misfits, notch)).toEqual([]);
    const tap = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).tap();

    for (const mode of ["Classic race", "Against the clock"]) {
      await page.getByText(mode).tap();
      await check();
      await start(page, "1");
      await play(page, 0.5);
      await check();
      await hold(page, ["ArrowDown"], 6);
      await tap("Autopilot");
      await play(page, 0.25);
      expect(await page.innerText("#messages")).toMatch(/Wrong way\s+Autopilot: tap/);
      await check();
      await page.keyboard.press("Escape");
      await page.keyboard.press("v");
      await play(page, 0.25);
      await check();
      await page.keyboard.press("v");
      await tap("Resume");

      const padsTop = (await page.locator("#pads").boundingBox())?.y ?? 0;
      await playToResults(page);
      await check();
      const results = (await page.locator("#results").boundingBox()) ?? expect.unreachable();
      expect(results.y + results.height).toBeLessThanOrEqual(padsTop);
      await page.getByRole("button", { name: "Menu" }).press("Enter");
    }
  },
);

test("two fingers drive, and the buttons answer while Go is held", async () => {
  const page = await open(phone(390, 700));
  await start(page, "Against the clock", "Heron Marsh");
  const { press, lift } = await fingers(page);
  const tap = async (command: string): Promise<void> => {
    await press(`#tools [data-command=${command}]`);
    await lift(`#tools [data-command=${command}]`);
  };
  await press("[data-hold=throttle]");
  await play(page, 6);
  expect([await page.innerText("#warning"), (await speed(page)) > 40]).toEqual(["", true]);
  await press("[data-hold=left]");
  await play(page, 2);
  expect(await page.innerText("#warning")).toBe("Off course");
  await lift("[data-hold=left]");
  await tap("respawn");
  await play(page, 1);
  expect([await page.innerText("#warning"), (await speed(page)) > 10]).toEqual(["", true]);
  for (const command of ["sound", "guide", "autopilot", "pause"]) await tap(command);
  expect(await page.locator("#tools [aria-pressed=true]").allInnerTexts()).toEqual(["Autopilot"]);
  expect(await screen(page)).toBe("paused");
});
