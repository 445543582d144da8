// A window on some pieces, with its camera. The board pans and pinches; any other pane scrolls if it must.

/** @import {Box, PaneShown, Point} from "./screen.js" */

import { button, distance, FINGER, holds, least, make, middle, place } from "./dom.js";
import { word } from "./words.js";

const LARGEST_FIT = 1.1;
const LARGEST_ZOOM = 2.4;
/** So much smaller than is easily read, the whole board is still better than a part of it. */
const SQUINTING = 0.75;
const START = { x: -Infinity, y: 0 };
const SIDES = ["left", "right", "top", "bottom"];

/** @param {Box[]} boxes @returns {Box} */
function around(boxes) {
  const left = Math.min(...boxes.map((box) => box[0]));
  const top = Math.min(...boxes.map((box) => box[1]));
  const right = Math.max(...boxes.map((box) => box[0] + box[2]));
  const bottom = Math.max(...boxes.map((box) => box[1] + box[3]));
  return [left, top, right - left, bottom - top];
}

/** Keep a view over what there is to see, along one axis. @type {(...lengths: number[]) => number} */
function over(centre, span, start, length) {
  const slack = Math.max(0, length - span) / 2;
  return Math.min(start + length / 2 + slack, Math.max(start + length / 2 - slack, centre));
}

export class Pane {
  /** @param {PaneShown} shown */
  constructor(shown) {
    this.shown = shown;
    this.felt = make("div", "felt");
    // A browser gives a tap to a button nearby, unless what lies right under it takes clicks too.
    this.felt.onclick = () => undefined;
    this.element = make("div", `pane ${shown.name}`, this.felt);
    /** The point, in units, that is in the middle of the pane. */
    this.centre = START;
    this.scale = 0;
    /** @type {Box[]} */
    this.lit = [];
    this.steered = false;
    this.arrows = this.zooms ? SIDES.map((side) => this.arrow(side)) : [];
  }

  get zooms() {
    return !this.shown.scale;
  }

  /** What the camera may show: something lit can stand out beyond the board. */
  get bounds() {
    return this.zooms ? around([this.shown.extent, ...this.lit]) : this.shown.extent;
  }

  get scrolls() {
    return this.bounds[2] * this.scale > this.shown.box[2] + 4;
  }

  get wholeScale() {
    return Math.min(LARGEST_FIT, this.roomFor(this.bounds));
  }

  /** The scale at which all that is lit is a finger wide, and the board legible. */
  get playingScale() {
    const fingers = this.lit.map((box) => (FINGER + 0.2) / Math.min(box[2], box[3]));
    const legible = this.shown.least ?? 0;
    const wanted = this.wholeScale < legible * SQUINTING ? legible : 0;
    return Math.max(this.wholeScale, Math.min(LARGEST_ZOOM, Math.max(wanted, ...fingers)));
  }

  /** A close view can be drawn past the edge, to get a piece out from under a button. @param {number} scale */
  reachAt(scale) {
    const [left, top, width, height] = this.bounds;
    const margin = this.zooms && this.steered && scale > this.wholeScale ? FINGER / scale : 0;
    return /** @type {Box} */ ([left - margin, top - margin, width + 2 * margin, height + 2 * margin]);
  }

  /** @param {Box} box */
  roomFor(box) {
    return Math.min(this.shown.box[2] / box[2], this.shown.box[3] / box[3]);
  }

  /** @param {PaneShown} shown */
  show(shown) {
    this.shown = shown;
    place(this.element, shown.box);
  }

  /**
   * Frame what is lit. The player's own view stays while the same things are, or while it is as good to play on.
   * @param {Box[]} lit @param {boolean} playing
   */
  watch(lit, playing) {
    const isSame = `${lit}` === `${this.lit}`;
    this.lit = lit;
    if (!this.zooms) {
      this.look(this.steered || this.shown.name === "hand" ? this.centre : START, this.shown.scale ?? 1);
      return;
    }
    const serves = isSame || (this.scale >= this.playingScale && lit.some((box) => this.shows(box)));
    if (this.steered && serves) this.look(this.centre, this.scale);
    else this.frame(playing);
  }

  /** @param {boolean} closely */
  frame(closely) {
    this.steered = false;
    const scale = closely ? this.playingScale : this.wholeScale;
    const { scene } = this.shown;
    const focus = scene ? middle(scene) : middle(this.lit.length ? around(this.lit) : this.bounds);
    /** @type {Box[]} */
    const framed = [];
    const nearestFirst = [...this.lit].sort((a, b) => distance(middle(a), focus) - distance(middle(b), focus));
    for (const box of scene ? [...nearestFirst, scene] : nearestFirst) {
      if (!framed.length || this.roomFor(around([...framed, box])) >= scale) framed.push(box);
    }
    const isStill = scale === this.scale && this.lit.length > 0 && this.lit.every((box) => this.shows(box));
    this.look(isStill ? this.centre : framed.length ? middle(around(framed)) : focus, scale);
  }

  /** Show the whole board, or where play is if the whole is shown already. */
  toggle() {
    const wasWhole = this.scale <= this.wholeScale + 0.001;
    this.frame(wasWhole);
    this.steered = !wasWhole;
  }

  /** @param {Box} box */
  shows(box) {
    return holds(
      this.shown.box,
      this.toPixels(middle(box)),
      -Math.min(20, (Math.min(box[2], box[3]) * this.scale) / 3),
    );
  }

  /** @param {Box} box */
  reveal(box) {
    if (!this.shows(box)) this.look(middle(box), this.scale);
  }

  /** @param {Point} centre @param {number} scale */
  look(centre, scale, atOnce = false) {
    const [left, top, width, height] = this.reachAt(scale);
    const [, , across, down] = this.shown.box;
    const y = this.zooms ? over(centre.y, down / scale, top, height) : top + height / 2;
    this.felt.classList.toggle("steered", atOnce || !this.scale);
    this.centre = { x: over(centre.x, across / scale, left, width), y };
    this.scale = scale;
    const shift = `${across / 2 - this.centre.x * scale}px, ${down / 2 - y * scale}px`;
    this.felt.style.transform = `translate(${shift}) scale(${scale})`;
    this.element.classList.toggle("more-left", (this.centre.x - left) * scale > across / 2 + 4);
    this.element.classList.toggle("more-right", (left + width - this.centre.x) * scale > across / 2 + 4);
    this.arrows.forEach((arrow, index) => {
      arrow.hidden = !this.beyond(SIDES[index] ?? "");
    });
  }

  /** The units that were under `from` come to lie under `to`. @param {Point} from @param {Point} to */
  steer(from, to, factor = 1, atOnce = true) {
    const held = this.toUnits(from);
    const scale = this.zooms ? Math.max(this.wholeScale, Math.min(LARGEST_ZOOM, this.scale * factor)) : this.scale;
    const pivot = middle(this.shown.box);
    this.steered = true;
    this.look({ x: held.x - (to.x - pivot.x) / scale, y: held.y - (to.y - pivot.y) / scale }, scale, atOnce);
  }

  /** The nearest lit thing that is out of sight on a side. @param {string} side */
  beyond(side) {
    const [, , across, down] = this.shown.box;
    const there = this.lit.filter((box) => {
      const x = (middle(box).x - this.centre.x) / across;
      const y = (middle(box).y - this.centre.y) / down;
      const lies = Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "top" : "bottom";
      return lies === side && !this.shows(box);
    });
    return least(there, (box) => distance(middle(box), this.centre));
  }

  /** @param {string} side */
  arrow(side) {
    const go = () => {
      this.steered = true;
      this.look(middle(this.beyond(side) ?? this.bounds), this.scale);
    };
    const arrow = button("", go, `arrow ${side}`);
    arrow.setAttribute("aria-label", word("more"));
    this.element.append(arrow);
    return arrow;
  }

  /** @param {Point} point */
  toPixels({ x, y }) {
    const pivot = middle(this.shown.box);
    return { x: pivot.x + (x - this.centre.x) * this.scale, y: pivot.y + (y - this.centre.y) * this.scale };
  }

  /** @param {Point} point */
  toUnits({ x, y }) {
    const pivot = middle(this.shown.box);
    return { x: this.centre.x + (x - pivot.x) / this.scale, y: this.centre.y + (y - pivot.y) / this.scale };
  }
}
