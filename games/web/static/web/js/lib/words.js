// Numbers, lengths of time and moments, in words.
import { $$, h } from "./dom.js";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number).toFixed(1)}`;

/** Only a certainty is shown as 0% or 100%. */
export const percent = (chance) =>
  `${chance % 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100}%`;

/** The two largest units, rounded down: "2 days 3 hours". */
export function duration(seconds) {
  const index = UNITS.findIndex(([, size]) => seconds >= size);
  if (index < 0) return "no time";
  const [[unit, size], [smaller, smallerSize] = []] = UNITS.slice(index);
  const rest = smaller ? Math.floor((seconds % size) / smallerSize) : 0;
  return counted(Math.floor(seconds / size), unit) + (rest ? ` ${counted(rest, smaller)}` : "");
}

export const moment = (iso) => h("time", { datetime: iso }, MOMENT.format(new Date(iso)));
export const day = (iso) => h("time", { datetime: iso }, DAY.format(new Date(iso)));

/** The time left until a deadline, which keeps itself up to date. */
export function countdown(iso) {
  const element = h("time.badge", { datetime: iso, title: MOMENT.format(new Date(iso)), "data-countdown": true });
  tick(element);
  return element;
}

function tick(element) {
  const seconds = (new Date(element.dateTime) - Date.now()) / 1000;
  const text = seconds < 1 ? "out of time" : `${duration(seconds)} left`;
  if (element.textContent !== text) element.textContent = text;
  element.classList.toggle("urgent", seconds < 6 * 3600);
}

setInterval(() => $$("[data-countdown]").forEach(tick), 1000);
