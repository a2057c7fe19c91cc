// The server's drawing, with a real button laid over each square that can be chosen.
import { $, $$, drawing, fill, h, isSpokenFor } from "../lib/dom.js";

const SQUARE = 40;
// In pixels: squares below the first size get a zoom button, and below the second they are too small to tap.
const COMFORTABLE = 32;
const TAPPABLE = 24;
// A ship's letter is this tall in the drawing. It grows to this many pixels, the capitals of 11 px type, if it can
// without hiding the ship's pips.
const LETTER = { drawn: 7.8, legible: 8, mostGrowth: 1.5 };
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #svg;
  #zoomedByHand = false;

  constructor(root) {
    this.root = root;
    [this.viewport, this.stage, this.targets, this.zoomButton] = [".viewport", ".stage", ".targets", ".zoom"].map(
      (selector) => $(selector, root),
    );
    this.zoomButton.addEventListener("click", () => {
      this.#zoomedByHand = !this.#isZoomed;
      this.#zoom(this.#zoomedByHand);
    });
    document.addEventListener("keydown", (event) => this.#steer(event));
    new ResizeObserver(() => this.#offerZoom()).observe(this.viewport);
  }

  draw(svg) {
    const before = new Map(this.#ships().map(({ key, at }) => [key, at]));
    this.#svg = drawing(svg);
    const { width, height } = this.#svg.viewBox.baseVal;
    this.root.style.setProperty("--ratio", width / height);
    this.root.style.setProperty("--squares", width / SQUARE);
    fill($(".drawing", this.root), this.#svg);
    fill(this.targets);
    fill($(".rulers", this.root), this.#ruler("columns", /[a-z]+/), this.#ruler("rows", /\d+/));
    this.#offerZoom();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const { key, at, element } of this.#ships()) this.#fly(element, before.get(key), at);
  }

  /** Each target has a `square` and a `look`; those with `choose` are buttons, named by `spoken`. */
  offer(targets) {
    fill(
      this.targets,
      targets.map((target) => this.#target(target)),
    );
  }

  /** The target closest to a square, or with none the first. */
  nearest(selector, square) {
    const targets = $$(selector, this.targets);
    if (!square) return targets[0];
    const here = this.#corner(square);
    const away = ({ dataset }) => {
      const { x, y } = this.#corner(dataset.target);
      return Math.abs(x - here.x) + Math.abs(y - here.y);
    };
    return targets.sort((one, other) => away(one) - away(other))[0];
  }

  /** Bring a square within reach of a finger. */
  reveal(square) {
    if (!this.#isZoomed && this.#squareSize >= TAPPABLE) return;
    this.#zoom(true, this.#corner(square));
  }

  /** Undo `reveal`, when the whole map matters again. */
  stepBack() {
    if (this.#isZoomed && !this.#zoomedByHand) this.#zoom(false);
  }

  /** Scroll back to the board if the page has left most of it behind. */
  bringBack() {
    const { top, height } = this.root.getBoundingClientRect();
    if (top < -height / 2) this.root.scrollIntoView();
  }

  get #isZoomed() {
    return this.root.classList.contains("zoomed");
  }

  get #squareSize() {
    return (this.stage.clientWidth * SQUARE) / this.#svg.viewBox.baseVal.width;
  }

  #ships() {
    const elements = this.#svg ? $$("[data-ship]", this.#svg) : [];
    return elements.map((element) => ({
      element,
      key: element.dataset.player + element.dataset.ship,
      at: element.dataset.at,
    }));
  }

  #corner(square) {
    const { x, y } = $(`[data-square="${square}"]`, this.#svg);
    return { x: x.baseVal.value, y: y.baseVal.value };
  }

  /** The labels that stay in sight on a zoomed map. `part` finds a square's column or row in its name. */
  #ruler(kind, part) {
    const box = this.#svg.viewBox.baseVal;
    const squares = $$("[data-square]", this.#svg).map(({ dataset: { square } }) => [square.match(part)[0], square]);
    const labels = [...new Map(squares)].map(([text, square]) => {
      const { x, y } = this.#corner(square);
      const along = kind === "columns" ? (x + SQUARE / 2 - box.x) / box.width : (y + SQUARE / 2 - box.y) / box.height;
      const label = h("span", {}, text);
      label.style.setProperty("--along", `${100 * along}%`);
      return label;
    });
    return h("div", { class: kind }, labels);
  }

  #fly(ship, origin, to) {
    if (!origin || origin === to || !$(`[data-square="${origin}"]`, this.#svg)) return;
    const [from, goal] = [this.#corner(origin), this.#corner(to)];
    ship.animate(
      { translate: [`${from.x - goal.x}px ${from.y - goal.y}px`, "0 0"] },
      { duration: 350, easing: "ease-out" },
    );
  }

  #target({ square, look, spoken, tag, key, choose }) {
    const attributes = { class: look, "data-target": square, "data-key": key };
    const element = choose
      ? h(
          "button.target",
          { ...attributes, "aria-label": spoken, title: spoken, onclick: choose },
          tag && h("b", {}, tag),
        )
      : h("span.target", attributes);
    if (look === "other") element.tabIndex = -1;
    const box = this.#svg.viewBox.baseVal;
    const { x, y } = this.#corner(square);
    const share = (part, whole) => `${(100 * part) / whole}%`;
    Object.assign(element.style, {
      left: share(x - box.x, box.width),
      top: share(y - box.y, box.height),
      width: share(SQUARE, box.width),
      height: share(SQUARE, box.height),
    });
    // A tag hangs below its square, so it must lie over the next row.
    if (tag) element.style.zIndex = Math.round((box.height - y) / SQUARE) + 1;
    return element;
  }

  #offerZoom() {
    if (!this.#svg) return;
    this.zoomButton.hidden = !this.#isZoomed && this.#squareSize >= COMFORTABLE;
    const growth = (LETTER.legible * SQUARE) / (LETTER.drawn * this.#squareSize);
    this.root.style.setProperty("--letter-growth", Math.max(1, Math.min(LETTER.mostGrowth, growth)));
  }

  #zoom(zoomed, corner) {
    this.root.classList.toggle("zoomed", zoomed);
    this.zoomButton.ariaLabel = zoomed ? "Whole map" : "Zoom in";
    this.#offerZoom();
    const box = this.#svg.viewBox.baseVal;
    const scale = this.stage.clientWidth / box.width;
    const middle = corner
      ? { x: corner.x + SQUARE / 2 - box.x, y: corner.y + SQUARE / 2 - box.y }
      : { x: box.width / 2, y: box.height / 2 };
    const { clientWidth, clientHeight } = this.viewport;
    this.viewport.scrollTo(middle.x * scale - clientWidth / 2, middle.y * scale - clientHeight / 2);
  }

  /** An arrow key moves to the nearest button that way, preferring those in line. */
  #steer(event) {
    const buttons = $$("button", this.targets);
    const direction = DIRECTIONS[event.key];
    const first = $("[data-key^=next]", this.targets) ?? $("button:not(.other)", this.targets);
    if (!direction || !first || isSpokenFor(event)) return;
    event.preventDefault();
    if (!buttons.includes(event.target)) return first.focus();
    const here = this.#corner(event.target.dataset.target);
    const ahead = buttons.flatMap((button) => {
      const { x, y } = this.#corner(button.dataset.target);
      const along = (x - here.x) * direction[0] + (y - here.y) * direction[1];
      const aside = Math.abs((x - here.x) * direction[1] + (y - here.y) * direction[0]);
      return along > 0 ? [{ button, distance: along + 3 * aside }] : [];
    });
    ahead.sort((one, other) => one.distance - other.distance)[0]?.button.focus();
  }
}
