// A ring as the slices of a pizza, clockwise. Larger items get wider slices.
import { svg } from "../dom";
import { classOf, measure, type Piece } from "./piece";

// Distances from the centre.
const crust = 150;
const labelEnd = 142;
const badges = 166;
const indices = 189;
const edge = 200;

const leastFontSize = 9;

/** The share of the circle that any slice needs for its label. */
const leastShare = 1 / 24;

/** A point, given in turns clockwise from the top. */
function at(turns: number, distance: number): { x: number; y: number } {
  const angle = 2 * Math.PI * turns;
  return { x: distance * Math.sin(angle), y: -distance * Math.cos(angle) };
}

/** Two arcs, because one cannot draw a whole circle. */
function outline(from: number, to: number): string {
  const [start, middle, end] = [from, (from + to) / 2, to].map((turns) => {
    const { x, y } = at(turns, crust);
    return `${x} ${y}`;
  }) as [string, string, string];
  const arc = `A ${crust} ${crust} 0 0 1`;
  return `M 0 0 L ${start} ${arc} ${middle} ${arc} ${end} Z`;
}

/** The size at which a label along the middle of a slice still fits where the slice is narrow. */
function fontSize(item: string, share: number): number {
  const angle = 2 * Math.PI * Math.min(share, 0.15);
  return Math.min(16, (angle * labelEnd) / (1.2 + 0.62 * item.length * angle));
}

/** Level if the slice has room, and otherwise along its middle. */
function label(item: string, middle: number, share: number): SVGElement {
  const room = 2 * Math.PI * 100 * Math.min(share, 0.15);
  if (11 * item.length + 6 < room) return svg("text", { class: "item", ...at(middle, 105) }, item);
  const side = at(middle, 1).x > 0 ? 1 : -1;
  const size = fontSize(item, share);
  const style = `font-size: ${size}px; text-anchor: ${side > 0 ? "end" : "start"}`;
  const transform = `rotate(${360 * middle - 90 * side})`;
  return svg("text", { class: "item", x: side * labelEnd, style, transform }, item);
}

function badge({ taken, end }: Piece, middle: number, radius: number): SVGElement | undefined {
  const { x, y } = at(middle, badges);
  if (!taken) return end ? svg("text", { class: "end", x, y }, end) : undefined;
  const box = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  return svg(
    "g",
    { class: "badge" },
    svg("rect", { ...box, rx: taken.player === "first" ? radius : 2 }),
    svg("text", { x, y, style: `font-size: ${1.15 * radius}px` }, String(taken.move)),
  );
}

/**
 * It is turned so that what lies between `ends` is at the top, with L on the left and R on the right.
 * There is no pizza if its labels would be too small to read.
 */
export function pizza(pieces: Piece[], ends?: [number, number] | null): SVGElement | undefined {
  const { sizes, least } = measure(pieces);
  const total = sizes.reduce((sum, size) => sum + size - least, 0);
  const floor = Math.min(total > 0 ? leastShare : 1, 1 / pieces.length);
  const shares = sizes.map(
    (size) => floor + ((1 - floor * pieces.length) * (size - least)) / (total || 1),
  );
  if (pieces.some(({ item }, k) => fontSize(item, shares[k] ?? 0) < leastFontSize))
    return undefined;

  const start = (k: number): number => shares.slice(0, k).reduce((sum, share) => sum + share, 0);
  let from = ends ? -(start(ends[0]) + start(ends[1] + 1) + Number(ends[1] < ends[0])) / 2 : 0;
  const slices = pieces.map((piece, k) => {
    const share = shares[k] ?? 0;
    const middle = from + share / 2;
    const slice = svg(
      "g",
      { class: classOf(piece) },
      svg("path", { class: "shape", d: outline(from, from + share) }),
      label(piece.item, middle, share),
      svg("text", { class: "index", ...at(middle, indices) }, String(k)),
      badge(piece, middle, Math.min(11, 0.9 * Math.PI * badges * floor)),
    );
    slice.onclick = piece.take ?? null;
    from += share;
    return slice;
  });
  // Slices that may be taken are drawn last, so that no neighbour covers their outline.
  slices.sort((a, b) => Number(a.onclick !== null) - Number(b.onclick !== null));
  const viewBox = [-edge, -edge, 2 * edge, 2 * edge].join(" ");
  return svg("svg", { class: "pizza", viewBox }, ...slices);
}
