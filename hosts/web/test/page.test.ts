// The page's races, keys and debug view.

import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";

import {
  hold,
  newTab,
  newWindow,
  open,
  picture,
  play,
  playToResults,
  root,
  screen,
  speed,
  start,
  timesIn,
} from "./page.js";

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
  await page.keyboard.press("r");
  await play(page, 0.25);
  expect(await page.innerText("#warning")).toBe("");
});

test("on the server of npm start, a pause stops the race, and the debug view draws over it", async () => {
  const development = await (await createServer({ root, server: { port: 0 }, logLevel: "error" })).listen();
  onTestFinished(() => development.close());
  const page = await newTab(await newWindow(), development.resolvedUrls);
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

test("a cut across the infield is a missed gate until a respawn makes it good", async () => {
  const page = await open();
  await start(page, "Against the clock");
  await play(page, 3.5);
  // Straight for a point a third of a lap on.
  await page.evaluate(`{
    const [{ sim, player, venue }, step] = [game, game.step.bind(game)];
    const { at } = venue.track.section(venue.track.length() / 3);
    game.step = (controls) => {
      const { position, facing } = player.motion;
      const [x, y] = [at[0] - position[0], at[1] - position[1]];
      if (Math.hypot(x, y) < 3) game.step = step;
      return step({ throttle: 0.6, steer: Math.sign(facing[0] * y - facing[1] * x) / 2 });
    };
    while (game.step !== step && sim.time() < 90) play(0.25);
  }`);
  await hold(page, ["ArrowDown"], 1);
  expect(await page.innerText("#warning")).toMatch(/^Missed a gate/);
  await play(page, 5);
  expect(await page.innerText("#warning")).toMatch(/^Missed a gate/);
  await page.keyboard.press("r");
  await play(page, 0.25);
  expect(await page.innerText("#warning")).toBe("");
});

test("results come as the player finishes, with the others' times estimated, and they add up", async () => {
  const page = await open();
  await start(page, "Plover Sands", "Reverse", "2");
  await page.keyboard.press("p");
  await page.evaluate(
    'while (!document.getElementById("tow").textContent && game.sim.time() < 30) play(0.25)',
  );
  expect(await page.innerText("#tow")).toBe("Slipstream");
  await page.evaluate("while (game.player.timesheet.laps.length < 1) play(0.25)");
  const sum = (times: number[]): number => times.reduce((a, b) => a + b);
  const [, lastLap] = timesIn(await page.innerText("#times"));
  expect(sum(timesIn(await page.innerText("#sectors")))).toBe(lastLap);
  expect(await page.locator("#sectors :is(.overall-best, .own-best)").count()).toBe(3);

  await playToResults(page);
  expect(await page.evaluate("game.sim.time() - game.sim.timing(game.player.id).time")).toBeLessThan(0.26);
  const rows = (await page.locator("#table tr").allInnerTexts()).slice(1);
  const own = rows.findIndex((row) => row.includes("You"));
  expect(own).toBeLessThan(7);
  expect(rows.map((row) => row.includes("≈"))).toEqual(rows.map((_, index) => index > own));
  const [[winning = 0] = [], ...others] = rows.map(timesIn);
  expect(others.map(([time = 0, gap = 0]) => time - gap)).toEqual(Array(7).fill(winning));
  expect(sum(timesIn(await page.innerText("#laps")))).toBe(timesIn(rows[own] ?? "")[0]);
});

test("a race of boats runs to its results, where a double click on Menu only opens the menu", async () => {
  const page = await open();
  await start(page, "Boat", "Hard", "1");
  await page.keyboard.press("p");
  await playToResults(page);
  expect(await page.innerText("#verdict")).toMatch(/you (win|finished)/i);
  await page.addStyleTag({ content: "#menu .primary { position: fixed; inset: 0 }" });
  await page.getByRole("button", { name: "Menu" }).dblclick();
  expect(await screen(page)).toBe("menu");
});

test("keys go by position on any layout, and are named as they are printed", async () => {
  const context = await newWindow();
  const colemak = { KeyW: "w", KeyA: "a", KeyS: "r", KeyD: "s", KeyR: "p", KeyP: ";" };
  await context.addInitScript(
    `if (navigator.keyboard) navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(${JSON.stringify(colemak)}))`,
  );
  const page = await newTab(context);
  expect(await page.innerText("#keys")).toMatch(/WARS drive\sP respawn.*; autopilot.*Esc pause/s);
  await start(page);
  await page.dispatchEvent("body", "keydown", { code: "KeyP", key: "з" });
  await play(page, 6);
  expect(await page.innerText("#pilot")).toBe("Autopilot: press ; to drive");
  await page.dispatchEvent("body", "keydown", { code: "KeyP", key: ";" });
  await page.dispatchEvent("body", "keydown", { code: "KeyR", key: "к" });
  await play(page, 0.5);
  expect([await page.innerText("#pilot"), await speed(page)]).toEqual(["", 0]);
});

test.each(["Resume", "Restart"])("a throttle key that is pressed before %s counts", async (name) => {
  const page = await open();
  await start(page, "Against the clock");
  await page.keyboard.press("Escape");
  await page.keyboard.down("ArrowUp");
  await page.getByRole("button", { name }).click();
  await play(page, 5);
  expect(await speed(page)).toBeGreaterThan(20);
});

test("M works in the first menu, and the race starts silent", async () => {
  const page = await open();
  await page.evaluate(
    "GainNode = class extends GainNode { constructor(...a) { super(...a); window.volumes = [...(window.volumes ?? []), this.gain] } }",
  );
  await page.keyboard.press("m");
  expect(await page.getByRole("button", { name: "Sound", pressed: false }).count()).toBe(1);
  await start(page);
  expect(await page.evaluate("volumes.map((gain) => gain.value)")).toEqual([0, 0]);
});

test("the debug view has a key, and labels that keep clear of each other", async () => {
  const page = await open({ viewport: { width: 1000, height: 600 } });
  await start(page);
  await page.keyboard.press("v");
  await page.keyboard.press("p");
  await page.evaluate(
    "while (game.sim.candidates(game.player.id).length < 2 && game.sim.time() < 60) play(0.25)",
  );
  await page.keyboard.press("Escape");
  const colours = await page.evaluate<string[]>(`[
    ...Array.from(document.querySelectorAll("#kinds li"), (kind) => kind.style.getPropertyValue("--colour")),
    ...game.racers.map(({ colour }) => colour),
  ]`);
  expect([await page.isVisible("#key"), new Set(colours).size]).toEqual([true, 9 + 8]);

  const labels = await page.evaluate<{ text: string; colour: string; x: number; y: number; end: number }[]>(`{
    const [pen, labels] = [document.getElementById("view").getContext("2d"), []];
    pen.fillText = (text, x, y) => labels.push({ text, colour: pen.fillStyle, x, y, end: x + pen.measureText(text).width });
    play(0.25);
    labels
  }`);
  const drivers = labels.filter(({ text }) => /^\w+ · [a-z]+ · \d+ km\/h$/.test(text));
  expect(drivers.map(({ colour }) => colour).sort()).toEqual(colours.slice(9).sort());
  expect(labels.filter(({ text }) => /\d s$/.test(text)).length).toBeGreaterThan(1);
  const clashes = labels.filter((a) =>
    labels.some((b) => a !== b && a.x < b.end && b.x < a.end && Math.abs(a.y - b.y) < 12),
  );
  expect(clashes).toEqual([]);
});
