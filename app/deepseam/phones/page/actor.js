// One piece on the page: its picture, and how it gets from place to place.

/** @import {Box, PictureUrl, Point, Shown} from "./screen.js" */
/** @import {Pane} from "./pane.js" */
/** @typedef {Point & {angle: number, width: number}} Pose In pixels. */

import { byId, image, make, mayMove } from "./dom.js";

const FLIGHT = { duration: 380, easing: "cubic-bezier(.3, 0, .2, 1)" };
const RETRY_MS = 1500;

export class Actor {
  /** @param {Shown} piece @param {Pane} pane */
  constructor(piece, pane) {
    this.piece = piece;
    this.pane = pane;
    this.print = make("img", "");
    this.halo = Object.assign(make("img", "halo"), { alt: "", hidden: true });
    this.face = make("div", "face", this.halo);
    this.element = make("div", "piece", this.face);
    this.angle = piece.at[2];
    this.picture = "";
    /** @type {Promise<unknown>} */
    this.painted = Promise.resolve();
    /** What is seen of it while it is carried or in flight. @type {HTMLElement | null} */
    this.double = null;
    /** Where a finger holds it, or has let it go. @type {Pose | null} */
    this.held = null;
    this.laid = "";
  }

  /** The box that it takes, in its pane's units. @returns {Box} */
  get box() {
    const [x, y, angle] = this.piece.at;
    const [across, down] = this.piece.size;
    const [width, height] = Math.round(angle / 90) % 2 ? [down, across] : [across, down];
    return [x - width / 2, y - height / 2, width, height];
  }

  /** @returns {Pose} */
  get pose() {
    const [x, y] = this.piece.at;
    return { ...this.pane.toPixels({ x, y }), angle: this.angle, width: this.piece.size[0] * this.pane.scale };
  }

  /** @param {Shown} piece @param {Pane} pane @param {number} order @param {PictureUrl} url */
  show(piece, pane, order, url) {
    const before = this.piece;
    const { style, dataset, classList } = this.element;
    this.piece = piece;
    this.pane = pane;
    if (this.element.parentNode !== pane.felt) pane.felt.append(this.element);
    if (piece.picture !== this.picture) this.paint(url, before);
    const laid = `${piece.id} ${piece.at} ${piece.size} ${order} ${piece.round} ${piece.slot} ${piece.loose}`;
    if (laid === this.laid) return;
    this.laid = laid;
    this.angle += ((((piece.at[2] - this.angle) % 360) + 540) % 360) - 180;
    dataset.id = piece.id;
    style.width = `${piece.size[0]}px`;
    style.height = `${piece.size[1]}px`;
    style.zIndex = `${order}`;
    style.transform = `translate(${piece.at[0]}px, ${piece.at[1]}px) translate(-50%, -50%) rotate(${this.angle}deg)`;
    classList.toggle("round", Boolean(piece.round));
    classList.toggle("loose", Boolean(piece.loose));
    classList.toggle("slot", Boolean(piece.slot));
  }

  /** The old picture stays until the new one has come. @param {PictureUrl} url @param {Shown} before */
  paint(url, before) {
    const { picture, density, painted = 0, tumbles, face_down } = this.piece;
    const next = image(url(picture), "print");
    this.picture = picture;
    next.style.transform = `translate(-50%, -50%) rotate(${-painted}deg) scale(${1 / density})`;
    this.painted = new Promise((done) => {
      next.onload = () => {
        done(null);
        if (this.picture !== picture) return;
        const changes = this.print.parentNode !== null;
        this.print.remove();
        this.print = next;
        this.face.append(next);
        if (changes && tumbles) this.stir(["rotate(-540deg) scale(1.3)", "rotate(0) scale(1)"], 520);
        else if (changes && face_down !== before.face_down) this.stir(["scaleX(0)", "scaleX(1)"], 220);
      };
      next.onerror = () => {
        done(null);
        setTimeout(() => this.picture === picture && this.element.isConnected && this.paint(url, before), RETRY_MS);
      };
    });
  }

  /** @param {boolean} glows @param {PictureUrl} url */
  glow(glows, url) {
    const { halo, density, painted = 0 } = this.piece;
    const source = glows && halo ? url(halo) : "";
    if (this.halo.hidden !== !source) this.halo.hidden = !source;
    if (!source || this.halo.getAttribute("src") === source) return;
    this.halo.src = source;
    this.halo.style.transform = `translate(-50%, -50%) rotate(${-painted}deg) scale(${2 / density})`;
  }

  /** @param {string[]} transform @param {number} duration */
  stir(transform, duration) {
    if (mayMove()) this.face.animate({ transform }, { duration, easing: "ease-out" });
  }

  /** @param {Pose} pose */
  transformFor({ x, y, angle, width }) {
    return `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${angle}deg) scale(${width / this.piece.size[0]})`;
  }

  /** Panes hide what leaves them, so a double goes through the air above them all. */
  takeOff() {
    this.double?.remove();
    this.double = /** @type {HTMLElement} */ (this.element.cloneNode(true));
    this.double.className = "piece";
    delete this.double.dataset.id;
    byId("air").append(this.double);
    this.element.classList.add("away");
    return this.double;
  }

  land() {
    this.double?.remove();
    this.double = null;
    this.held = null;
    this.element.classList.remove("away");
  }

  /** @param {Pose} pose */
  hold(pose) {
    const double = (this.held && this.double) || this.takeOff();
    this.held = pose;
    double.style.transform = this.transformFor(pose);
  }

  /** @param {Pose} from */
  async flyFrom(from) {
    this.held = null;
    if (!mayMove()) return this.land();
    this.element.classList.add("away");
    await this.painted;
    if (this.held) return;
    const double = this.takeOff();
    const transform = [this.transformFor({ ...from, angle: this.angle }), this.transformFor(this.pose)];
    double.animate({ transform }, FLIGHT).onfinish = () => double === this.double && this.land();
  }

  /** @param {Pose} from @param {Point} to */
  leave(from, to) {
    if (mayMove() && !this.piece.slot) {
      const double = this.takeOff();
      const transform = [this.transformFor(from), this.transformFor({ ...from, x: to.x, y: to.y })];
      double.animate({ transform, opacity: [1, 0.9, 0] }, FLIGHT).onfinish = () => double.remove();
    } else this.land();
    this.element.remove();
  }
}
