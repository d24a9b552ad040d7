// The screens, and the loop that steps the race at a fixed rate and draws it at any.

import { init } from "chicane";

import { byId, setText } from "./dom.js";
import { Game, TICK } from "./game.js";
import { Hud } from "./hud.js";
import { type Command, Input } from "./input.js";
import { Menu } from "./menu.js";
import { showResults } from "./results.js";
import { Sound } from "./sound.js";
import { size } from "./vector.js";
import { View } from "./view/view.js";

type Screen = "menu" | "race" | "paused" | "results";

/** After a longer stall, in seconds, the race slows down rather than jumps. */
const LONGEST_FRAME = 0.25;
/** Seconds from the player's finish to the results. */
const LAP_OF_HONOUR = 1.5;

class App {
  readonly #menu = new Menu(
    () => this.#begin("menu"),
    () => this.#begin("race"),
  );
  readonly #input = new Input(
    () => this.#screen === "race",
    (command) => this.#obey(command),
  );
  readonly #shown = { debug: false, guide: true };
  #screen: Screen = "menu";
  #game = new Game(this.#menu.settings, 0, true);
  #view = new View(this.#game);
  #hud = new Hud(this.#game);
  #sound: Sound | undefined;
  #isOnAutopilot = true;
  #resultsAt = Infinity;
  /** Seconds that have passed and are not yet stepped. */
  #owed = 0;

  constructor() {
    this.#show("menu");
    addEventListener("blur", () => {
      if (this.#screen === "race") this.#show("paused");
    });
  }

  frame(elapsed: number): void {
    const seconds = this.#screen === "paused" ? 0 : Math.min(elapsed, LONGEST_FRAME);
    for (this.#owed += seconds; this.#owed >= TICK; this.#owed -= TICK) this.#tick();

    const { sim, player, venue } = this.#game;
    if (this.#screen === "race" && sim.time() > this.#resultsAt) this.#show("results");
    const isRacing = this.#screen === "race";
    const guide = this.#shown.guide && (isRacing || this.#screen === "paused");
    this.#view.draw(this.#owed / TICK, seconds, { ...this.#shown, guide });
    this.#sound?.hum(isRacing ? size(player.motion.velocity) / venue.handling.topSpeed : null);
    if (isRacing) this.#hud.update(this.#isOnAutopilot);
    if (this.#screen === "results") showResults(this.#game);
  }

  #tick(): void {
    const { sim, player, venue } = this.#game;
    const before = sim.time();
    const controls = this.#isOnAutopilot ? null : this.#input.controls(player.motion, venue.handling, TICK);
    const events = this.#game.step(controls);
    this.#view.step(events, controls);
    if (this.#screen !== "race") return;

    if (before < 0 && Math.floor(before) !== Math.floor(before - TICK)) this.#sound?.beep(440, 0.25);
    for (const event of events) {
      this.#hud.hear(event);
      this.#sound?.hear(event, player.id);
      if (event.kind === "finish" && event.racer === player.id) this.#resultsAt = event.time + LAP_OF_HONOUR;
    }
  }

  /** Behind the menu, the drivers race among themselves. */
  #begin(screen: "menu" | "race"): void {
    if (screen === "race") this.#sound ??= new Sound();
    this.#game.free();
    this.#game = new Game(this.#menu.settings, Math.floor(Math.random() * 2 ** 32), screen === "menu");
    [this.#view, this.#hud] = [new View(this.#game), new Hud(this.#game)];
    [this.#isOnAutopilot, this.#resultsAt] = [screen === "menu", Infinity];
    this.#show(screen);
  }

  #show(screen: Screen): void {
    document.body.dataset.screen = this.#screen = screen;
    if (screen !== "race") byId(screen).querySelector<HTMLElement>(".primary")?.focus();
  }

  #obey(command: Command): void {
    if (command === "debug" || command === "guide") this.#shown[command] = !this.#shown[command];
    else if (command === "sound") this.#hud.tell(this.#sound?.toggle() ? "Sound on" : "Sound off");
    else if (command === "restart") this.#begin("race");
    else if (command === "menu") this.#begin("menu");
    else if (command === "pause" && this.#screen === "paused") this.#show("race");
    else if (this.#screen !== "race") return;
    else if (command === "pause") this.#show("paused");
    else if (command === "autopilot") this.#isOnAutopilot = !this.#isOnAutopilot;
    else this.#game.sim.respawn(this.#game.player.id);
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
  await init();
  run(new App());
} catch (error) {
  setText("loading", `The game could not start: ${error instanceof Error ? error.message : String(error)}`);
}
