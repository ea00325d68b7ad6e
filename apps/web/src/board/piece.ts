// One item on the board, whatever the board's shape.
import type { Exact, Player } from "../protocol";

export interface Piece {
  item: Exact;
  /** "L", "R" or "L R", if it is at an end of what is left. */
  end: string;
  /** Who took it, and at which move, from 1. */
  taken?: { player: Player; move: number; last: boolean };
  /** Present if a click may take it. */
  take?: (() => void) | undefined;
}

export function classOf({ taken, take }: Piece): string {
  return ["piece", taken?.player, taken?.last && "last", take && "open"].filter(Boolean).join(" ");
}

/** The items as numbers, which are near enough for drawing, and their range with zero in it. */
export function measure(pieces: Piece[]): { sizes: number[]; least: number; most: number } {
  const sizes = pieces.map(({ item }) => Number(item));
  return { sizes, least: Math.min(0, ...sizes), most: Math.max(0, ...sizes) };
}
