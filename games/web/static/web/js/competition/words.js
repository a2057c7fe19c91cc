// A competition in a few words.
import { badge } from "../lib/dom.js";

const FORMATS = { league: "League", knockout: "Knock-out", ladder: "Ladder" };
const STATES = { open: "Taking entries", running: "Running", finished: "Finished", cancelled: "Called off" };
const GONE = { left: "left", removed: "removed", forfeited: "away" };

export const points = (score) => (score % 1 ? `${Math.floor(score) || ""}½` : String(score));
export const versus = (match) => match.players.map((player) => player.name).join(" v ");
export const absence = (status) => status in GONE && badge(GONE[status], "urgent");

export function badges(competition) {
  return [
    badge(FORMATS[competition.format]),
    badge(STATES[competition.status]),
    competition.public && badge("public"),
    competition.rated && badge("rated"),
    competition.you === "invited" && badge("You are invited", "accent"),
  ];
}
