import { JOBS } from "./measure-server.ts";
import { jobs, type Run, rounded } from "./report.ts";

const COLOURS = ["#1b7f5c", "#8a8f98", "#c9772b", "#4a6fb5", "#9b59b6"];
const WIDTH = 760;
const LEFT = 220;
const RIGHT = 70;
const TOP = 56;
const BAR = 11;
const GAP = 10;
const TICKS = [1, 10, 100, 1_000, 10_000];

const escapeXml = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const label = (x: number, y: number, text: string, anchor = "start") =>
  `<text x="${x.toFixed(0)}" y="${y.toFixed(0)}" text-anchor="${anchor}">${escapeXml(text)}</text>`;

/** An SVG bar chart of a run, on a logarithmic axis. */
export function drawChart({ measurements, ripgrepMs }: Run): string {
  const xOf = (ms: number) => LEFT + ((WIDTH - LEFT - RIGHT) * Math.max(0.02, Math.log10(ms) + 0.3)) / 4.3;
  const groupHeight = measurements.length * BAR + GAP;
  const bottom = TOP + jobs.length * groupHeight;
  const rule = (ms: number, style: string) => `<path d="M${xOf(ms).toFixed(0)} ${TOP - 6}V${bottom}" ${style}/>`;
  const box = (x: number, y: number, width: number, server: number) =>
    `<rect x="${x}" y="${y}" width="${width.toFixed(0)}" height="${BAR - 1}" fill="${COLOURS[server % COLOURS.length]}"/>`;
  const parts = [
    ...TICKS.flatMap((ms) => [rule(ms, 'stroke="#ddd"'), label(xOf(ms), bottom + 14, `${rounded(ms)} ms`, "middle")]),
    rule(ripgrepMs, 'stroke="#333" stroke-dasharray="3"'),
    label(xOf(ripgrepMs), TOP - 10, "one ripgrep scan", "middle"),
    ...measurements.flatMap(({ name }, server) => [
      box(LEFT + 160 * server, 12, BAR, server),
      label(LEFT + 160 * server + 16, 21, name),
    ]),
    ...jobs.flatMap((job, row) => [
      label(LEFT - 8, TOP + row * groupHeight + (groupHeight - GAP) / 2 + 4, JOBS[job], "end"),
      ...measurements.flatMap(({ times }, server) => {
        const ms = times[job];
        const y = TOP + row * groupHeight + server * BAR;
        return ms === undefined ? [] : [box(LEFT, y, xOf(ms) - LEFT, server), label(xOf(ms) + 4, y + 9, rounded(ms))];
      }),
    ]),
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 24}" font-family="sans-serif" font-size="11">`,
    "<title>Median times in milliseconds; shorter is better</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...parts,
    "</svg>\n",
  ].join("\n");
}
