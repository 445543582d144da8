// Taps, drags, flicks, long presses, pans and pinches.

/** @import {Gesture, Point} from "./screen.js" */
/** @import {Actor} from "./actor.js" */
/** @import {Pane} from "./pane.js" */
/** @import {Tabletop} from "./table.js" */

/**
 * @typedef {object} Contact
 * @property {"pressing" | "reading" | "carrying" | "panning" | "nothing"} doing
 * @property {Point} start
 * @property {Point} at
 * @property {Point} speed Pixels a millisecond.
 * @property {number} began
 * @property {number} moved
 * @property {Pane} pane
 * @property {Actor | undefined} actor
 * @property {number} timer
 */

/**
 * @typedef {object} Listener
 * @property {(gesture: Gesture) => void} made
 * @property {(under: string[], held?: string, at?: Point) => void} missed
 * @property {(actor: Actor) => void} inspected
 * @property {() => void} stirred A camera or the choice of a piece has changed.
 */

import { byId, distance, FINGER } from "./dom.js";
import { closeSheets } from "./sheets.js";

const SLOP = 10;
const LONG_PRESS_MS = 450;
const DOUBLE_MS = 300;
const FLICK_MS = 320;
const COAST_MS = 180;
const ANSWER_MS = 900;

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @param {Actor[]} actors */
const idsOf = (actors) => actors.slice(0, 12).map((actor) => actor.piece.id);

export class Fingers {
  /** @param {Tabletop} table @param {Listener} listener */
  constructor(table, listener) {
    this.table = table;
    this.listener = listener;
    /** @type {Map<number, Contact>} */
    this.contacts = new Map();
    this.lastTap = { x: 0, y: 0, time: -Infinity };
    const panes = byId("panes");
    panes.addEventListener("pointerdown", (event) => this.down(event));
    panes.addEventListener("wheel", (event) => this.wheel(event), { passive: true });
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.up(event));
    addEventListener("pointercancel", (event) => this.up(event));
    for (const kind of ["contextmenu", "gesturestart"]) addEventListener(kind, (event) => event.preventDefault());
  }

  /** The second tap of a double would fall on whatever the first has brought there. @param {MouseEvent} event */
  isDouble(event) {
    const { lastTap } = this;
    const doubles = event.timeStamp - lastTap.time < DOUBLE_MS && distance(lastTap, pointOf(event)) < FINGER / 2;
    if (!doubles) this.lastTap = { ...pointOf(event), time: event.timeStamp };
    return doubles;
  }

  /** @param {PointerEvent} event */
  down(event) {
    const at = pointOf(event);
    const pane = this.table.paneAt(at);
    if (!pane || event.button || event.target instanceof HTMLButtonElement) return;
    if (event.isPrimary) this.letGo();
    /** @type {Contact} */
    const contact = {
      doing: "pressing",
      start: at,
      at,
      speed: { x: 0, y: 0 },
      began: event.timeStamp,
      moved: event.timeStamp,
      pane,
      actor: this.table.pressed(at),
      timer: setTimeout(() => this.inspect(contact), LONG_PRESS_MS),
    };
    for (const other of this.contacts.values()) {
      if (other.doing !== "carrying") other.doing = "panning";
      contact.doing = other.pane === pane && other.doing === "panning" ? "panning" : "nothing";
    }
    this.contacts.set(event.pointerId, contact);
  }

  letGo() {
    for (const contact of this.contacts.values()) {
      clearTimeout(contact.timer);
      if (contact.doing === "carrying") contact.actor?.land();
    }
    this.contacts.clear();
    this.table.carried = "";
  }

  /** @param {Contact} contact */
  inspect(contact) {
    const seen = this.table.seenAt(contact.at);
    const actor = seen.find((each) => each.piece.tells) ?? seen.find((each) => !each.piece.slot);
    if (contact.doing !== "pressing" || !actor) return;
    contact.doing = "reading";
    this.listener.inspected(actor);
  }

  /** A busy phone may hear late of a finger that was quick. @param {Contact} contact @param {PointerEvent} event */
  catchUp(contact, event) {
    if (contact.doing !== "reading" || event.timeStamp - contact.began >= LONG_PRESS_MS - 50) return;
    contact.doing = "pressing";
    closeSheets();
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    const at = pointOf(event);
    const pane = this.table.paneAt(at);
    if (pane?.zooms) pane.steer(at, at, 1.002 ** -event.deltaY);
    else pane?.steer(at, { x: at.x - event.deltaX - event.deltaY, y: at.y });
    this.listener.stirred();
  }

  /** @param {PointerEvent} event */
  move(event) {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    this.catchUp(contact, event);
    const at = pointOf(event);
    if (contact.doing === "pressing" && distance(contact.start, at) < SLOP) return;
    const before = contact.at;
    const elapsed = Math.max(8, event.timeStamp - contact.moved);
    contact.speed = { x: (at.x - before.x) / elapsed, y: (at.y - before.y) / elapsed };
    contact.at = at;
    contact.moved = event.timeStamp;
    if (contact.doing === "pressing") this.beginDrag(contact);
    if (contact.doing === "panning") this.pan(contact, before);
    else if (contact.doing === "carrying") this.carry(contact);
  }

  /** Along a row that scrolls, a finger scrolls it; across it, it takes the piece out. @param {Contact} contact */
  beginDrag(contact) {
    const { actor, pane, start, at } = contact;
    const id = actor?.piece.id ?? "";
    const along = !pane.zooms && pane.scrolls && Math.abs(at.x - start.x) > 1.4 * Math.abs(at.y - start.y);
    const hasTargets = this.table.targets(id).length > 0;
    const tap = this.table.gesture(id);
    const lifts = hasTargets || tap?.flicks || (tap && pane.shown.name === "hand");
    contact.doing = lifts && !along ? "carrying" : "panning";
    if (contact.doing === "panning") return;
    this.table.carried = id;
    if (hasTargets) this.table.select(id);
    this.listener.stirred();
  }

  /** @param {Contact} contact @param {Point} before */
  pan(contact, before) {
    const { pane, at } = contact;
    const other = [...this.contacts.values()].find((each) => each !== contact && each.pane === pane)?.at;
    if (other) {
      const between = (/** @type {Point} */ point) => ({ x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
      pane.steer(between(before), between(at), distance(at, other) / Math.max(1, distance(before, other)));
    } else pane.steer(before, at);
    this.listener.stirred();
  }

  /** Over a target a piece shrinks, so as not to hide it. @param {Contact} contact */
  carry({ actor, at }) {
    if (!actor) return;
    const { width, angle } = actor.pose;
    const target = this.table.landing(actor, at);
    const carried = Math.min(width * 1.1, actor.piece.size[0] * (this.table.paneAt(at) ?? actor.pane).scale * 1.15);
    actor.hold({ ...at, angle, width: Math.max(Math.min(width, FINGER), carried) * (target ? 0.85 : 1) });
    for (const each of this.table.named(this.table.targets(actor.piece.id))) {
      each.element.classList.toggle("aimed", each === target);
    }
  }

  /** @param {PointerEvent} event */
  up(event) {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    this.catchUp(contact, event);
    this.contacts.delete(event.pointerId);
    clearTimeout(contact.timer);
    const counts = event.type === "pointerup";
    const { doing, actor, pane, at, speed } = contact;
    if (doing === "carrying" && actor) this.drop(contact, actor, counts ? event : undefined);
    else if (doing === "pressing" && counts) this.tap(contact, event);
    else if (doing === "panning" && !this.contacts.size && event.timeStamp - contact.moved < 60) {
      pane.steer(at, { x: at.x + speed.x * COAST_MS, y: at.y + speed.y * COAST_MS }, 1, false);
    }
    this.listener.stirred();
  }

  /** Put the chosen piece there, or use the piece, or choose it. @param {Contact} contact @param {PointerEvent} event */
  tap({ actor, start }, event) {
    const { table } = this;
    const { selected } = table;
    const id = actor?.piece.id ?? "";
    const direct = selected ? undefined : table.gestures.find((each) => each.direct && each.to === id);
    const gesture = table.gesture(selected, id) ?? table.gesture(id) ?? direct;
    if (this.isDouble(event) && !gesture?.repeats) return;
    if (gesture) this.listener.made(gesture);
    else if (actor) table.select(id !== selected && table.targets(id).length ? id : "");
    else {
      this.miss(selected, start);
      table.select("");
    }
  }

  /** @param {string} held @param {Point} point */
  miss(held, point) {
    const pane = this.table.paneAt(point);
    const at = this.table.panes.get("board")?.toUnits(point);
    const under = idsOf(this.table.seenAt(point));
    if (held && pane && (pane.zooms || under.length)) this.listener.missed(under, held, at);
    else if (under.length) this.listener.missed(under);
  }

  /** @param {Contact} contact @param {Actor} actor @param {PointerEvent} [event] None if the touch was cancelled. */
  drop(contact, actor, event) {
    const { table } = this;
    const { id } = actor.piece;
    const isFlick = Boolean(event && event.timeStamp - contact.began < FLICK_MS);
    const gesture = event && this.meant(contact, actor, isFlick);
    const goBack = () => actor.held && table.carried !== id && actor.flyFrom(actor.held);
    if (event && !gesture && !isFlick && distance(contact.start, contact.at) > FINGER) this.miss(id, contact.at);
    table.carried = "";
    for (const each of table.actors.values()) each.element.classList.remove("aimed");
    if (gesture) {
      this.listener.made(gesture);
      setTimeout(goBack, ANSWER_MS);
    } else {
      table.select(isFlick && table.targets(id).length ? id : "");
      goBack();
    }
  }

  /**
   * A card that is flicked up is played, if there is only one way to play it.
   * @param {Contact} contact @param {Actor} actor @param {boolean} isFlick
   */
  meant({ start, at, pane }, actor, isFlick) {
    const { table } = this;
    const { id } = actor.piece;
    const tap = table.gesture(id);
    const [only, ...others] = table.targets(id);
    const rises = pane.shown.name === "hand" && start.y - at.y > FINGER;
    if (rises && isFlick) return tap ?? (others.length ? undefined : table.gesture(id, only));
    const target = table.landing(actor, at);
    if (target) return table.gesture(id, target.piece.id);
    return tap?.flicks || (rises && !only) || distance(start, at) < 2 * SLOP ? tap : undefined;
  }
}
