import type { RaceEvent, Standing } from "chicane";

import { byId, element, setText } from "./dom.js";
import { clock, millis, ordinal, signed } from "./format.js";
import type { Game } from "./game.js";
import { keyFor } from "./keys.js";
import type { Trial } from "./trial.js";
import { kilometresAnHour, size } from "./vector.js";
import { SECTORS } from "./venue.js";

type Row = [label: string, value: string, tone?: string];

/** Seconds that news stays up. */
const NEWS_TIME = 2;
/** The least tow that is worth showing. */
const FELT_TOW = 0.03;

/** Shows what the referee says of the player. */
export class Hud {
  readonly #game: Game;
  #news = { text: "", tone: "", until: -Infinity };

  constructor(game: Game) {
    this.#game = game;
  }

  hear(event: RaceEvent): void {
    const { sim, player, venue } = this.#game;
    if (event.racer !== player.id) return;
    if (event.kind === "lap") {
      const isBest = event.best && event.lap > 1;
      const [title, tone] = isBest
        ? ["Best lap", "good"]
        : event.valid
          ? ["Lap", ""]
          : ["Invalid lap", "bad"];
      const next = sim.standing(player.id).lapsLeft === 1 ? " · Final lap" : "";
      this.#tell(`${title} ${clock(player.timesheet.laps.at(-1)?.millis ?? null)}${next}`, tone);
    } else if (event.kind === "pickup") {
      this.#tell(`Clock frozen for ${venue.track.pickups()[event.pickup]?.freeze ?? 0} s`, "ice");
    } else if (event.kind === "penalty") {
      this.#tell(`${event.penalty.toFixed(1)} s penalty for the cut`, "bad");
    } else if (event.kind === "place" && event.to === 1) {
      this.#tell("In the lead", "good");
    }
  }

  update(isOnAutopilot: boolean): void {
    const { sim, player, laps, trial } = this.#game;
    const [standing, time] = [sim.standing(player.id), sim.time()];
    const rows = [...this.#lapRows(), ...(trial ? this.#showClock(trial) : this.#showRace(standing))];
    const cells = rows.map(([label, value, tone]) => [
      element("dt", "", label),
      element("dd", tone ?? "", value),
    ]);
    byId("times").replaceChildren(...cells.flat());
    this.#showSectors();
    setText("lap", `Lap ${standing.lap} / ${laps}`);
    setText("speed", kilometresAnHour(size(player.motion.velocity)));
    setText("tow", sim.tow(player.id) > FELT_TOW ? "Slipstream" : "");
    setText("countdown", time < 0 ? String(Math.ceil(-time)) : time < 0.8 ? "GO" : "");
    setText("warning", this.#warning(standing));
    setText("news", time < this.#news.until ? this.#news.text : "");
    byId("news").className = `panel ${this.#news.tone}`;
    const way = "touch" in document.body.dataset ? "tap its button" : `press ${keyFor("autopilot")}`;
    setText("pilot", isOnAutopilot ? `Autopilot: ${way} to drive` : "");
  }

  #tell(text: string, tone: string): void {
    this.#news = { text, tone, until: this.#game.sim.time() + NEWS_TIME };
  }

  #warning({ status, missedGate, wrongWay }: Standing): string {
    if (status !== "racing") return "";
    if (missedGate) return "Missed a gate: go back, or respawn";
    if (wrongWay) return "Wrong way";
    return this.#game.sim.isOffRoad(this.#game.player.id) ? "Off course" : "";
  }

  #lapRows(): Row[] {
    const { id, timesheet } = this.#game.player;
    const { currentLap, currentLapInvalid } = this.#game.sim.timing(id);
    const [running, last] = [clock(millis(currentLap)), timesheet.laps.at(-1)];
    return [
      currentLapInvalid ? ["Invalid", running, "invalid"] : ["This lap", running],
      ["Last", clock(last?.millis ?? null), last?.isValid === false ? "invalid" : ""],
      ["Best", clock(timesheet.best())],
    ];
  }

  #showSectors(): void {
    const cells = Array.from({ length: SECTORS }, (_, index) => {
      const sector = this.#game.player.timesheet.sectors[index];
      return element("li", sector?.rank ?? "", sector ? (sector.millis / 1000).toFixed(3) : `S${index + 1}`);
    });
    byId("sectors").replaceChildren(...cells);
  }

  #showRace({ place, field, gapAhead, gapBehind }: Standing): Row[] {
    const { sim, racers } = this.#game;
    setText("place", ordinal(place));
    setText("field", `of ${field}`);
    byId("place").className = "";
    const tower = racers.map(({ id, name, colour }) => {
      const { place: theirs, gapToLeader } = sim.standing(id);
      const cells = [String(theirs), name, gapToLeader ? signed(millis(gapToLeader.seconds), 1) : "Leader"];
      const tone = theirs === place ? "you near" : Math.abs(theirs - place) === 1 ? "near" : "";
      const row = element("li", tone, ...cells.map((cell) => element("span", "", cell)));
      row.style.setProperty("--colour", colour);
      return { row, place: theirs };
    });
    byId("tower").replaceChildren(...tower.sort((a, b) => a.place - b.place).map(({ row }) => row));
    return [
      ["Ahead", gapAhead ? `${gapAhead.seconds.toFixed(1)} s` : "–"],
      ["Behind", gapBehind ? `${gapBehind.seconds.toFixed(1)} s` : "–"],
    ];
  }

  #showClock(trial: Trial): Row[] {
    const { sim, player } = this.#game;
    const [{ chrono, freezeLeft }, gap] = [sim.timing(player.id), trial.gapToGhost(sim, player.id)];
    setText("place", clock(millis(chrono)));
    setText("field", "");
    byId("place").className = freezeLeft > 0 ? "ice" : chrono > trial.toBeat ? "bad" : "";
    byId("tower").replaceChildren();
    return [
      ["To beat", clock(millis(trial.toBeat))],
      ["Crystals", `${trial.taken.length} / ${trial.crystals.count()}`, "ice"],
      gap === null ? ["Ghost", "–"] : ["Ghost", signed(millis(gap), 2), gap < 0 ? "good" : "bad"],
    ];
  }
}
