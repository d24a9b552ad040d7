// The screens, and the loop that steps the race at a fixed rate and draws it at any.

import { init } from "chicane";

import { byId, setText } from "./dom.js";
import { Game, TICK } from "./game.js";
import { Hud } from "./hud.js";
import { Input } from "./input.js";
import { type Command, listKeys } from "./keys.js";
import { Menu } from "./menu.js";
import { listenToPresses } from "./presses.js";
import { showResults } from "./results.js";
import { Sound } from "./sound.js";
import { size } from "./vector.js";
import { View } from "./view/view.js";

type Screen = "menu" | "race" | "paused" | "results";
type Switch = "debug" | "guide" | "sound" | "autopilot";

/** After a longer stall, in seconds, the race slows down rather than jumps. */
const LONGEST_FRAME = 0.25;

class App {
  readonly #menu = new Menu(
    () => this.#begin("menu"),
    () => this.#begin("race"),
  );
  readonly #input = new Input(
    () => this.#screen === "race",
    (command) => this.#obey(command),
  );
  readonly #switches = { debug: false, guide: true, sound: true, autopilot: true };
  #screen: Screen = "menu";
  #game = new Game(this.#menu.settings, 0, true);
  #view = new View(this.#game);
  #hud = new Hud(this.#game);
  #sound: Sound | undefined;
  /** Seconds that have passed and are not yet stepped. */
  #owed = 0;

  constructor() {
    this.#show("menu");
    listenToPresses(() => this.#screen);
    addEventListener("blur", () => {
      if (this.#screen === "race") this.#show("paused");
    });
  }

  frame(elapsed: number): void {
    const seconds = this.#screen === "paused" ? 0 : Math.min(elapsed, LONGEST_FRAME);
    for (this.#owed += seconds; this.#owed >= TICK; this.#owed -= TICK) this.#tick();

    const [{ player, venue }, isRacing] = [this.#game, this.#screen === "race"];
    if (isRacing || this.#screen === "paused") this.#hud.update(this.#switches.autopilot);
    this.#view.draw(this.#owed / TICK, seconds, this.#switches);
    this.#sound?.hum(isRacing ? size(player.motion.velocity) / venue.handling.topSpeed : null);
  }

  #tick(): void {
    const { sim, player, venue } = this.#game;
    const before = sim.time();
    const isDriving = this.#screen === "race" && !this.#switches.autopilot;
    const controls = isDriving ? this.#input.controls(player.motion, venue.handling, TICK) : null;
    const events = this.#game.step(controls);
    this.#view.step(events, controls);
    if (this.#screen !== "race") return;

    if (before < 0 && Math.floor(before) !== Math.floor(before - TICK)) this.#sound?.beep(440, 0.25);
    for (const event of events) {
      this.#hud.hear(event);
      this.#sound?.hear(event, player.id);
    }
    if (sim.isOver()) this.#show("results");
  }

  /** Behind the menu, the drivers race among themselves. */
  #begin(screen: "menu" | "race"): void {
    if (screen === "race") this.#sound ??= new Sound();
    this.#game.free();
    this.#game = new Game(this.#menu.settings, Math.floor(Math.random() * 2 ** 32), screen === "menu");
    [this.#view, this.#hud] = [new View(this.#game), new Hud(this.#game)];
    this.#switches.autopilot = screen === "menu";
    // For the browser's console.
    Object.assign(window, { game: this.#game });
    this.#show(screen);
  }

  #show(screen: Screen): void {
    document.body.dataset.screen = this.#screen = screen;
    if (screen === "menu") this.#menu.refresh();
    if (screen === "results") showResults(this.#game);
    if (screen !== "race") byId(screen).querySelector<HTMLElement>(".primary")?.focus();
    this.#applySwitches();
  }

  #obey(command: Command): void {
    if (command === "restart") this.#begin("race");
    else if (command === "menu") this.#begin("menu");
    else if (command === "sound" || command === "guide" || command === "debug") this.#flip(command);
    else if (this.#screen !== "race" && this.#screen !== "paused") return;
    else if (command === "pause") this.#show(this.#screen === "race" ? "paused" : "race");
    else if (command === "respawn") this.#game.sim.respawn(this.#game.player.id);
    else this.#flip(command);
  }

  #flip(name: Switch): void {
    this.#switches[name] = !this.#switches[name];
    this.#applySwitches();
  }

  #applySwitches(): void {
    for (const [name, isOn] of Object.entries(this.#switches)) {
      for (const button of document.querySelectorAll(`[data-command=${name}]`)) {
        button.ariaPressed = String(isOn);
      }
    }
    document.body.toggleAttribute("data-debug", this.#switches.debug);
    this.#sound?.setOn(this.#switches.sound);
  }
}

function run(app: App): void {
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    app.frame((now - (last ?? now)) / 1000);
    last = now;
    requestAnimationFrame(frame);
  });
}

try {
  await Promise.all([init(), listKeys()]);
  run(new App());
} catch (error) {
  setText("loading", `The game could not start: ${error instanceof Error ? error.message : String(error)}`);
}
