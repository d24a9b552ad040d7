import { formatTime, type RaceEvent, type Standing } from "chicane";

import { byId, element, setText } from "./dom.js";
import type { Game } from "./game.js";
import { kilometresAnHour, size } from "./vector.js";

type Row = [label: string, value: string, tone?: string];

/** Seconds that news stays up. */
const NEWS_TIME = 2;

export function ordinal(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

export function clock(seconds: number | null): string {
  return seconds === null ? "–" : formatTime(seconds);
}

export function signed(seconds: number, digits = 1): string {
  return (seconds < 0 ? "−" : "+") + Math.abs(seconds).toFixed(digits);
}

/** Shows what the referee says of the player. */
export class Hud {
  readonly #game: Game;
  #news = { text: "", tone: "", until: 0 };

  constructor(game: Game) {
    this.#game = game;
  }

  tell(text: string, tone = ""): void {
    this.#news = { text, tone, until: this.#game.sim.time() + NEWS_TIME };
  }

  hear(event: RaceEvent): void {
    const { sim, player, venue } = this.#game;
    if (event.racer !== player.id) return;
    if (event.kind === "lap") {
      const isBest = event.best && event.lap > 1;
      const next = sim.standing(player.id).lapsLeft === 1 ? " · Final lap" : "";
      this.tell(`${isBest ? "Best lap " : ""}${formatTime(event.lapTime)}${next}`, isBest ? "good" : "");
    } else if (event.kind === "pickup") {
      this.tell(`Clock frozen for ${venue.track.pickups()[event.pickup]?.freeze ?? 0} s`, "ice");
    } else if (event.kind === "place" && event.to === 1) {
      this.tell("In the lead", "good");
    }
  }

  update(isOnAutopilot: boolean): void {
    const { sim, player, laps, record } = this.#game;
    const [standing, time] = [sim.standing(player.id), sim.time()];
    const rows = record === null ? this.#showRace(standing) : this.#showClock(standing, record);
    const cells = rows.map(([label, value, tone]) => [
      element("dt", "", label),
      element("dd", tone ?? "", value),
    ]);
    byId("times").replaceChildren(...cells.flat());
    setText("lap", `Lap ${standing.lap} / ${laps}`);
    setText("speed", kilometresAnHour(size(player.motion.velocity)));
    setText("countdown", time < 0 ? String(Math.ceil(-time)) : time < 0.8 ? "GO" : "");
    setText("warning", this.#warning(standing));

    const isFresh = time < this.#news.until;
    setText("news", isFresh ? this.#news.text : isOnAutopilot ? "Autopilot" : "");
    byId("news").className = isFresh ? this.#news.tone : "";
  }

  #warning({ status, missedGate, wrongWay }: Standing): string {
    if (status !== "racing") return "";
    if (missedGate) return "Missed a gate: go back, or respawn";
    if (wrongWay) return "Wrong way";
    return this.#game.sim.isOffRoad(this.#game.player.id) ? "Off course" : "";
  }

  #lapRows(): Row[] {
    const { currentLap, lastLap, bestLap } = this.#game.sim.timing(this.#game.player.id);
    return [
      ["This lap", clock(currentLap)],
      ["Last", clock(lastLap)],
      ["Best", clock(bestLap)],
    ];
  }

  #showRace({ place, field, gapAhead, gapBehind }: Standing): Row[] {
    const { sim, racers } = this.#game;
    setText("place", ordinal(place));
    setText("field", `of ${field}`);
    byId("place").className = "";
    const tower = racers.map(({ id, name, colour }) => {
      const { place: theirs, gapToLeader } = sim.standing(id);
      const cells = [String(theirs), name, gapToLeader ? signed(gapToLeader.seconds) : "Leader"];
      const tone = theirs === place ? "you near" : Math.abs(theirs - place) === 1 ? "near" : "";
      const row = element("li", tone, ...cells.map((cell) => element("span", "", cell)));
      row.style.setProperty("--colour", colour);
      return { row, place: theirs };
    });
    byId("tower").replaceChildren(...tower.sort((a, b) => a.place - b.place).map(({ row }) => row));
    return [
      ...this.#lapRows(),
      ["Ahead", gapAhead ? `${gapAhead.seconds.toFixed(1)} s` : "–"],
      ["Behind", gapBehind ? `${gapBehind.seconds.toFixed(1)} s` : "–"],
    ];
  }

  #showClock({ progress }: Standing, record: number): Row[] {
    const { sim, player, best, venue } = this.#game;
    const { chrono, freezeLeft, pickups } = sim.timing(player.id);
    setText("place", clock(chrono));
    setText("field", "");
    byId("place").className = freezeLeft > 0 ? "ice" : chrono > record ? "bad" : "";
    byId("tower").replaceChildren();
    const lead = sim.time() > 0 ? best?.ghost.leadOverGhost(sim.time(), progress) : null;
    return [
      ...this.#lapRows(),
      ["To beat", clock(record)],
      ["Crystals", `${pickups} / ${venue.track.pickups().length}`, "ice"],
      lead ? ["Ghost", signed(-lead.seconds, 2), lead.seconds >= 0 ? "good" : "bad"] : ["Ghost", "–"],
    ];
  }
}
