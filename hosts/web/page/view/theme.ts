export interface Theme {
  isWater: boolean;
  sky: [top: string, horizon: string];
  hills: [far: string, near: string];
  ground: string;
  patches: [string, string];
  verge: string;
  road: string;
  band: string;
  /** What a vehicle throws up off the road. */
  dust: string;
}

export const PARK: Theme = {
  isWater: false,
  sky: ["#3f8fe0", "#d9eefa"],
  hills: ["#a9c8e2", "#7fb2a8"],
  ground: "#5fa845",
  patches: ["#68b04b", "#57a040"],
  verge: "#74ba52",
  road: "#41454f",
  band: "#474c58",
  dust: "#b59a63",
};

export const LAGOON: Theme = {
  isWater: true,
  sky: ["#2f86d8", "#fdeccf"],
  hills: ["#bcc9dc", "#86b7b4"],
  ground: "#55cfcb",
  patches: ["#66d8cd", "#4bc6c9"],
  verge: "#35b1c9",
  road: "#1a8cbd",
  band: "#1e93c3",
  dust: "#f4ffff",
};
