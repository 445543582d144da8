// The pieces in their panes: what can be used, what glows, and what lies under a point.

/** @import {Gesture, PictureUrl, Point, Shown, Table} from "./screen.js" */
/** @import {Pose} from "./actor.js" */

import { Actor } from "./actor.js";
import { byId, distance, FINGER, holds, least, mayMove, middle } from "./dom.js";
import { Pane } from "./pane.js";

export class Tabletop {
  /** @param {PictureUrl} url */
  constructor(url) {
    this.url = url;
    /** @type {Map<string, Pane>} */
    this.panes = new Map();
    /** @type {Map<string, Actor>} */
    this.actors = new Map();
    /** @type {Gesture[]} */
    this.gestures = [];
    /** @type {Gesture | undefined} */
    this.pointed = undefined;
    this.deciding = false;
    /** The piece that has been tapped or picked up, and waits for its target. */
    this.selected = "";
    /** The piece under a finger, which stays there whatever the table does. */
    this.carried = "";
  }

  clear() {
    for (const actor of this.actors.values()) actor.land();
    byId("panes").replaceChildren();
    this.panes.clear();
    this.actors.clear();
    this.gestures = [];
    this.selected = "";
  }

  /** @param {Table} table @param {Shown[]} marks */
  show(table, marks) {
    const poses = new Map([...this.actors].map(([id, actor]) => [id, actor.held ?? actor.pose]));
    const before = this.actors;
    const panesBefore = new Map([...before].map(([id, actor]) => [id, actor.pane]));
    this.showPanes(table);
    this.actors = new Map();
    [...table.pieces, ...marks].forEach((piece, order) => {
      const pane = this.panes.get(piece.pane);
      if (!pane) return;
      const actor = before.get(piece.id) ?? new Actor(piece, pane);
      this.actors.set(piece.id, actor);
      actor.show(piece, pane, order, this.url);
    });
    this.gestures = table.gestures;
    this.pointed = table.pointed;
    this.deciding = table.deciding;
    this.select(this.targets(this.selected).length ? this.selected : "");
    for (const [id, actor] of this.actors) {
      const travels = actor.held || actor.pane !== panesBefore.get(id);
      if (travels && id !== this.carried) this.bring(actor, poses);
    }
    for (const [id, actor] of before) {
      const from = poses.get(id);
      if (from && !this.actors.has(id)) actor.leave(from, this.actors.get(actor.piece.sink ?? "")?.pose ?? from);
    }
  }

  /** @param {Table} table */
  showPanes(table) {
    for (const [name, pane] of this.panes) {
      if (table.deciding !== this.deciding) pane.steered = false;
      if (table.panes.some((shown) => shown.name === name)) continue;
      pane.element.remove();
      this.panes.delete(name);
    }
    for (const shown of table.panes) {
      const pane = this.panes.get(shown.name) ?? new Pane(shown);
      if (!this.panes.has(shown.name)) byId("panes").append(pane.element);
      this.panes.set(shown.name, pane);
      pane.show(shown);
    }
  }

  /** From where it was, or else out of its source. @param {Actor} actor @param {Map<string, Pose>} poses */
  bring(actor, poses) {
    const source = poses.get(actor.piece.source ?? "");
    const from = poses.get(actor.piece.id) ?? (source && { ...source, width: actor.pose.width * 0.7 });
    if (from) actor.flyFrom(from);
    else if (poses.size && mayMove()) actor.face.animate({ opacity: [0, 1] }, 220);
  }

  /** Of like pieces, the one that was touched is to be the one that moves. @param {string} one @param {string} other */
  exchange(one, other) {
    const [first, second] = [this.actors.get(one), this.actors.get(other)];
    if (first && second) this.actors.set(one, second).set(other, first);
  }

  /** @param {string} pick @param {string} [to] */
  gesture(pick, to) {
    return this.gestures.find((each) => each.pick === pick && each.to === to);
  }

  /** @param {string} pick */
  targets(pick) {
    return this.gestures.flatMap((each) => (each.pick === pick && each.to ? [each.to] : []));
  }

  /** What a tap does something with. */
  get usable() {
    const direct = this.gestures.flatMap((each) => (each.direct && each.to ? [each.to] : []));
    return new Set([
      ...(this.selected ? this.targets(this.selected) : direct),
      ...this.gestures.map((each) => each.pick),
    ]);
  }

  /** Light what can be used with this piece chosen, or with none, and bring that into view. @param {string} id */
  select(id) {
    this.selected = id;
    const { usable } = this;
    const lit = id ? new Set(this.targets(id)) : usable;
    for (const [name, actor] of this.actors) {
      const { element, piece } = actor;
      element.classList.toggle("usable", usable.has(name));
      element.classList.toggle("chosen", name === id);
      element.classList.toggle("lit", lit.has(name));
      actor.glow(Boolean(piece.glows || name === id || (lit.has(name) && (id || !piece.quiet))), this.url);
    }
    for (const pane of this.panes.values()) {
      const here = this.named(lit).filter((actor) => actor.pane === pane);
      const boxes = here.map((actor) => actor.box);
      pane.watch(boxes, this.deciding);
      if (boxes[0] && !pane.steered && !boxes.some((box) => pane.shows(box))) pane.reveal(boxes[0]);
    }
    for (const actor of this.named([this.pointed?.pick ?? "", this.pointed?.to ?? ""])) actor.pane.reveal(actor.box);
  }

  /** @param {Iterable<string>} ids */
  named(ids) {
    return [...ids].flatMap((id) => this.actors.get(id) ?? []);
  }

  /** @param {Point} point */
  paneAt(point) {
    return [...this.panes.values()].find((pane) => holds(pane.shown.box, point));
  }

  /** All that lies at a point, from the top down to the first solid piece. @param {Point} point */
  under(point) {
    const ids = document.elementsFromPoint(point.x, point.y).map((element) => element.getAttribute("data-id") ?? "");
    const found = this.named(ids).filter((actor) => actor.piece.id !== this.carried);
    const solid = found.findIndex((actor) => actor.piece.solid);
    return solid < 0 ? found : found.slice(0, solid + 1);
  }

  /** @param {Point} point */
  seenAt(point) {
    return this.under(point).filter((actor) => !actor.piece.slot || actor.element.classList.contains("lit"));
  }

  /** The usable piece that a press means: a target of the chosen piece first, then the topmost. @param {Point} point */
  pressed(point) {
    const { usable } = this;
    const targets = this.targets(this.selected);
    const under = this.under(point).filter((actor) => usable.has(actor.piece.id));
    const heap = under[0]?.piece.loose ? under.filter((actor) => actor.piece.loose) : under.slice(0, 1);
    return (
      under.find((actor) => targets.includes(actor.piece.id)) ??
      least(heap, (actor) => distance(actor.pose, point)) ??
      this.near(usable, point, 0)
    );
  }

  /** The target that takes a piece which is let go here. @param {Actor} held @param {Point} point */
  landing(held, point) {
    const targets = this.targets(held.piece.id);
    const over = this.under(point).filter((actor) => targets.includes(actor.piece.id));
    const near = this.near(targets, point, FINGER / 2);
    const isNearer = near && distance(near.pose, point) < distance(held.pose, point);
    return least(over, (actor) => distance(actor.pose, point)) ?? (isNearer ? near : undefined);
  }

  /** A small piece counts as a finger wide. @param {Iterable<string>} ids @param {Point} point @param {number} slack */
  near(ids, point, slack) {
    const pane = this.paneAt(point);
    const close = this.named(ids).filter((actor) => {
      const margin = Math.max(0, FINGER - Math.min(...actor.piece.size) * actor.pane.scale) / 2 + slack;
      return actor.pane === pane && holds(actor.box, pane.toUnits(point), margin / pane.scale);
    });
    return least(close, (actor) => distance(actor.pose, point));
  }

  /** Where a piece or a button is on the page. @param {string} id */
  whereIs(id) {
    const pressable = [...byId("choices").children].find((each) => each.getAttribute("data-id") === id);
    const rect = pressable?.getBoundingClientRect();
    return rect ? middle([rect.left, rect.top, rect.width, rect.height]) : this.actors.get(id)?.pose;
  }
}
