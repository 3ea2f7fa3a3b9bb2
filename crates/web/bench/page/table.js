// Sums up each site's visits as a row of a Markdown table.

/** @import { Figures, Site, Visit } from "./visit.js" */

/** @type {{ figure: keyof Figures, heading: string, decimals: number }[]} */
const COLUMNS = [
  { figure: "gzipKB", heading: "Gzip KB", decimals: 1 },
  { figure: "firstPaintMs", heading: "First paint ms", decimals: 0 },
  { figure: "loadedMs", heading: "Loaded ms", decimals: 0 },
  { figure: "title", heading: "Title ms/s", decimals: 1 },
  { figure: "untouched", heading: "Untouched ms/s", decimals: 1 },
  { figure: "played", heading: "Played ms/s", decimals: 1 },
];

/** @param {Map<Site, Visit[]>} visits */
export function table(visits) {
  const headings = ["Page", ...COLUMNS.map(({ heading }) => heading)];
  const rows = [...visits].map(([site, made]) => [
    site.name,
    ...COLUMNS.map(({ figure, decimals }) => summary(made.map(({ figures }) => figures[figure]), decimals)),
  ]);
  const widths = headings.map((heading, column) => Math.max(heading.length, ...rows.map((row) => row[column].length)));
  const rule = widths.map((width, column) => (column === 0 ? "-" : ":").padStart(width, "-"));
  /** @param {string} cell @param {number} column */
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]));
  return [headings, rule, ...rows].map((row) => `| ${row.map(pad).join(" | ")} |`).join("\n");
}

/**
 * The median, and the least and most if they differ.
 * @param {(number | undefined)[]} samples
 * @param {number} decimals
 */
function summary(samples, decimals) {
  const sorted = samples.filter((sample) => sample !== undefined).toSorted((one, other) => one - other);
  if (sorted.length === 0) return "";
  const last = sorted.length - 1;
  const middle = (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2;
  const [median, least, most] = [middle, sorted[0], sorted[last]].map((value) => value.toFixed(decimals));
  return least === most ? median : `${median} (${least} to ${most})`;
}
