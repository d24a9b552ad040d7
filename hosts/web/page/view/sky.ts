import { FAR, type Painter } from "./painter.js";
import type { Theme } from "./theme.js";

/** Bearing and height above the horizon in radians, and size. */
const CLOUDS = Array.from({ length: 14 }, (_, index) => ({
  bearing: index * 2.4,
  height: 0.11 + 0.05 * ((index * 7) % 5),
  size: 0.05 + 0.012 * ((index * 3) % 4),
}));

export function drawSky(painter: Painter, theme: Theme): void {
  const { context, width, horizon, focalLength, eye } = painter;
  const sky = context.createLinearGradient(0, 0, 0, horizon);
  sky.addColorStop(0, theme.sky[0]);
  sky.addColorStop(1, theme.sky[1]);
  context.fillStyle = sky;
  context.fillRect(0, 0, width, horizon + 1);

  const ahead = Math.atan2(eye.facing[1], eye.facing[0]);
  context.beginPath();
  for (const { bearing, height, size } of CLOUDS) {
    const aside = Math.atan2(Math.sin(ahead - bearing), Math.cos(ahead - bearing));
    const [x, y, radius] = [
      width / 2 + aside * focalLength,
      horizon - height * focalLength,
      size * focalLength,
    ];
    for (const [along, puff] of [
      [-0.75, 0.3],
      [-0.1, 0.5],
      [0.65, 0.36],
    ] as const) {
      context.moveTo(x + along * radius, y);
      context.ellipse(x + along * radius, y, 1.5 * puff * radius, puff * radius, 0, Math.PI, 0);
    }
  }
  context.fillStyle = "#ffffffc0";
  context.fill();

  theme.hills.forEach((colour, range) => {
    context.beginPath();
    context.moveTo(0, horizon + 1);
    for (let x = 0; x < width + 12; x += 12) {
      const bearing = ahead - (x - width / 2) / focalLength + 2 * range;
      const ridge =
        1.5 + Math.sin(5 * bearing) * 0.7 + Math.sin(13 * bearing) * 0.4 + Math.sin(31 * bearing) * 0.12;
      context.lineTo(x, horizon - ridge * focalLength * (range ? 0.016 : 0.036));
    }
    context.lineTo(width, horizon + 1);
    context.fillStyle = colour;
    context.fill();
  });
}

/** Fades the far ground into the near hills. */
export function drawHaze({ context, width, horizon, focalLength, eye }: Painter, theme: Theme): void {
  const reach = (6 * eye.height * focalLength) / FAR;
  const haze = context.createLinearGradient(0, horizon, 0, horizon + reach);
  haze.addColorStop(0.12, theme.hills[1]);
  haze.addColorStop(1, `${theme.hills[1]}00`);
  context.fillStyle = haze;
  context.fillRect(0, horizon - 1, width, reach + 1);
}
