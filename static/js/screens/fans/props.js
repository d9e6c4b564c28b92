// What fans wave. The teams' differ in pattern too: red has its disc, and blue its diamond.

/** @import { CheerKind, Team } from "../../app/types.js" */

/** @type {CheerKind[]} */
export const KINDS = ["flag", "scarf", "drum"];

const DYES = { red: "#dc2f2c", blue: "#1f68e0" };
const OUTLINES = { light: "#0a1128", dark: "#fff6df" };
const PALE = 'fill="#fff6df" stroke-width="2.5"';
const WOOD = 'fill="#ffd23f"';
const CORD = 'fill="none" stroke="#ffd23f"';
const FRINGE = 'stroke="#d99a00" stroke-width="5"';

/** @type {(team: Team, x: number, y: number) => string} */
const badge = (team, x, y) =>
  team === "red"
    ? `<circle ${PALE} cx="${x}" cy="${y}" r="11" />`
    : `<path ${PALE} d="M${x} ${y - 14}l13 14-13 14-13-14z" />`;

/** @type {Record<CheerKind, (team: Team) => string>} */
const DRAWINGS = {
  flag: (team) => `
    <path ${WOOD} d="M10 12l8-1 12 84-8 1z" />
    <path d="M19 17C42 2 58 28 91 11Q85 36 95 60C64 77 50 52 26 67Z" />
    <circle ${WOOD} cx="14" cy="11" r="7" />${badge(team, 55, 39)}
  `,
  scarf: (team) => `
    <path ${FRINGE} d="M9 70l-3 17M17 72l-1 17M25 72l1 16M91 70l3 17M83 72l1 17M75 72l-1 16" />
    <path d="M4 70C1 0 99 0 96 70L71 73C73 44 27 44 29 73Z" />
    <path ${PALE} d="M7 48l26 11-4 8-25-7zM93 48L67 59l4 8 25-7zM17 30l22 23 3-1-15-30zM83 30L61 53l-3-1 15-30z" />
    ${badge(team, 50, 32)}
  `,
  drum: (team) => `
    <path d="M10 42v37c10 20 70 20 80 0V42Z" />
    <path ${CORD} d="M15 54l8 30 9-25M85 54l-8 30-9-25" />
    <ellipse ${PALE} cx="50" cy="42" rx="40" ry="14" />${badge(team, 50, 75)}
    <path ${WOOD} d="M5 11l4-6 31 24-4 6zM95 11l-4-6-31 24 4 6z" />
    <circle ${WOOD} cx="39" cy="33" r="7" /><circle ${WOOD} cx="61" cy="33" r="7" />
  `,
};

/**
 * The picture is square.
 * @param {CheerKind} kind
 * @param {Team} team
 * @param {keyof typeof OUTLINES} ground What it will be seen against.
 */
export function propUrl(kind, team, ground) {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="104" height="104" viewBox="-2 -2 104 104"
    fill="${DYES[team]}" stroke="${OUTLINES[ground]}" stroke-width="3.3" stroke-linejoin="round"
    stroke-linecap="round">${DRAWINGS[kind](team)}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(drawing)}`;
}
