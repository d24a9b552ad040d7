import { byId, element, setText } from "./dom.js";
import type { Game } from "./game.js";
import { clock, ordinal, signed } from "./hud.js";

/** Call it again as the others finish. */
export function showResults(game: Game): void {
  byId("table").replaceChildren(
    ...(game.record === null ? raceResults(game) : clockResults(game, game.record)),
  );
}

function row(tag: "th" | "td", cells: string[], isPlayer = false): HTMLElement {
  return element("tr", isPlayer ? "you" : "", ...cells.map((cell) => element(tag, "", cell)));
}

function raceResults({ sim, racers, player }: Game): HTMLElement[] {
  const won = sim.timing(player.id).won;
  setText("verdict", won ? "You win" : `You finished ${ordinal(sim.standing(player.id).place)}`);
  const rows = sim.order().map((id) => {
    const [{ place, status, gapToLeader }, { time, bestLap }] = [sim.standing(id), sim.timing(id)];
    const gap = gapToLeader && status === "finished" ? signed(gapToLeader.seconds, 3) : "";
    const cells = [`${place}  ${racers[id]?.name ?? ""}`, status === "finished" ? clock(time) : status];
    return row("td", [...cells, gap, clock(bestLap)], id === player.id);
  });
  return [row("th", ["Racer", "Time", "Gap", "Best lap"]), ...rows];
}

function clockResults({ sim, player }: Game, record: number): HTMLElement[] {
  const { time, chrono, bestLap, beatRecord } = sim.timing(player.id);
  setText("verdict", beatRecord ? "New record" : "Not quick enough");
  return [
    row("td", ["On the road", clock(time)]),
    row("td", ["Crystals and bonus", signed(chrono - time, 3)]),
    row("td", ["Your clock", clock(chrono)], true),
    row("td", ["To beat", clock(record)]),
    row("td", ["Best lap", clock(bestLap)]),
  ];
}
