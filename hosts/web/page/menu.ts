import { byId, element, setText } from "./dom.js";
import { recall, remember } from "./storage.js";

/** Each setting's title, and the label of each of its values. */
const CHOICES = {
  mode: ["Mode", { race: "Classic race", clock: "Against the clock" }],
  track: ["Track", { wren: "Wren Ring", heron: "Heron Marsh", kestrel: "Kestrel Park" }],
  vehicle: ["Vehicle", { sport: "Car", awd: "Rally car", boat: "Boat" }],
  difficulty: ["Difficulty", { easy: "Easy", medium: "Medium", hard: "Hard" }],
  laps: ["Laps", { "1": "1", "2": "2", "3": "3", "5": "5" }],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: keyof (typeof CHOICES)[Name][1] };

const DEFAULTS: Settings = { mode: "race", track: "wren", vehicle: "sport", difficulty: "easy", laps: "3" };

const BLURBS: Record<Settings["mode"], string> = {
  race: "Start last of eight and fight your way up. Brake when the arrows on the road turn red.",
  clock: "Each crystal freezes the clock. Take them all for a bonus. Your best run comes back as a ghost.",
};

/** Anything that is not on offer, such as a stale stored value, gives way to the default. */
function settingsFrom(wanted: Record<string, unknown>): Settings {
  const offered = Object.entries(CHOICES).filter(([name, [, labels]]) =>
    Object.keys(labels).some((value) => value === wanted[name]),
  );
  return { ...DEFAULTS, ...Object.fromEntries(offered.map(([name]) => [name, wanted[name]])) };
}

export class Menu {
  settings = settingsFrom(recall("settings"));

  constructor(onChange: () => void, onStart: () => void) {
    const form = byId("menu") as HTMLFormElement;
    for (const [name, [title, labels]] of Object.entries(CHOICES)) {
      byId("choices").append(this.#row(name as keyof Settings, title, labels));
    }
    setText("blurb", BLURBS[this.settings.mode]);
    form.addEventListener("change", () => {
      this.settings = settingsFrom(Object.fromEntries(new FormData(form)));
      remember("settings", this.settings);
      setText("blurb", BLURBS[this.settings.mode]);
      onChange();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      onStart();
    });
  }

  #row(name: keyof Settings, title: string, labels: Record<string, string>): HTMLElement {
    const options = Object.entries(labels).map(([value, label]) => {
      const radio = { type: "radio", name, value, checked: value === this.settings[name] };
      return element("label", "", Object.assign(element("input", ""), radio), label);
    });
    const row = element("div", "", element("span", "", title), ...options);
    return Object.assign(row, { role: "radiogroup", ariaLabel: title });
  }
}
