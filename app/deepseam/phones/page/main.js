// The phone: it shows what the table sends, and sends back what the fingers do. It knows no game.

/** @import {Gesture, Screen, Table} from "./screen.js" */

import { button, byId, mayMove } from "./dom.js";
import { Fingers } from "./fingers.js";
import { connect } from "./link.js";
import { dismissSlip, emptyRail, showRail, showSlip } from "./rail.js";
import { closeSheets, drawCurtain, emptySheets, openCloseup, openMenu, openOutcome, sharpenCloseup } from "./sheets.js";
import { Tabletop } from "./table.js";
import { fetchWords, speak, word } from "./words.js";

const BUZZ = [70, 60, 70];

class Phone {
  constructor() {
    this.status = "connecting";
    /** @type {Screen | undefined} */
    this.screen = undefined;
    /** A browser lets a page buzz only once it has been touched. */
    this.wasTouched = false;
    this.link = connect({
      onStatus: (status, language) => this.changeStatus(status, language),
      onScreen: (screen) => this.show(screen),
    });
    this.url = (/** @type {string} */ name) => this.link.pictureUrl(name);
    this.table = new Tabletop(this.url);
    this.fingers = new Fingers(this.table, {
      made: (gesture) => this.make(gesture),
      missed: (under, held, at) => this.say({ do: "miss", under, held, at: at && [at.x, at.y] }),
      inspected: ({ piece }) => this.inspect(piece.id, piece.picture),
      stirred: () => this.followCamera(),
    });
    this.listen();
  }

  listen() {
    for (const id of ["undo", "hint"]) {
      byId(id).onclick = (event) => this.fingers.isDouble(event) || this.ask(id);
    }
    for (const id of ["menu", "prompt"]) {
      byId(id).onclick = () => this.screen?.table && openMenu(this.screen.table, this.url, () => this.leave());
    }
    byId("fit").onclick = () => this.table.panes.get("board")?.toggle();
    byId("slip").onclick = () => dismissSlip();
    byId("panes").addEventListener("pointerdown", () => byId("slip").dataset.kind === "hint" || dismissSlip());
    addEventListener("click", () => {
      this.wasTouched = true;
      this.followCamera();
    });
    new ResizeObserver(() => this.measure()).observe(byId("stage"));
  }

  measure() {
    const { clientWidth: width, clientHeight: height } = byId("stage");
    if (width && height) this.link.send({ do: "measure", width, height, sharp: devicePixelRatio > 1.4 });
  }

  /** @param {object} message */
  say(message) {
    this.link.send({ ...message, serial: this.screen?.serial });
  }

  /** @param {string} what */
  ask(what) {
    this.table.select("");
    this.say({ do: what });
  }

  /** @param {Gesture} gesture */
  make({ pick, to, twins = [] }) {
    this.say({ do: "make", pick, to });
    for (const [one, other] of twins) this.table.exchange(one, other);
    this.table.selected = "";
    if (!to) this.table.actors.get(pick)?.stir(["scale(0.92)", "scale(1)"], 180);
  }

  /** @param {string} piece @param {string} picture */
  inspect(piece, picture) {
    this.link.send({ do: "inspect", piece });
    openCloseup(piece, this.url(picture));
    sharpenCloseup(this.screen?.closeup, this.url);
  }

  leave() {
    this.link.send({ do: "leave" });
    closeSheets();
  }

  /** @param {string} status @param {string} language */
  changeStatus(status, language) {
    this.status = status;
    speak(language);
    if (status === "seated") this.measure();
    else if (status !== "lost") this.screen = undefined;
    if (!this.screen?.table) this.clear();
    this.curtain();
  }

  clear() {
    this.fingers.letGo();
    this.table.clear();
    emptyRail();
    emptySheets();
    byId("table").hidden = true;
    document.title = "Deepseam";
  }

  curtain() {
    const { status, screen } = this;
    const state = status !== "seated" ? status : screen ? "waiting" : "connecting";
    const foot = state === "replaced" ? [button(word("resume"), () => this.link.resume())] : [];
    if (status === "seated" && screen?.table) byId("curtain").hidden = true;
    else drawCurtain(state, screen, this.url, foot);
  }

  /** @param {Screen} screen */
  show(screen) {
    const before = this.screen;
    this.screen = screen;
    if (!screen.table) this.clear();
    else if (screen.serial !== before?.serial || !screen.closeup) this.showTable(screen.table, before?.table);
    sharpenCloseup(screen.closeup, this.url);
    this.curtain();
    byId("table").dataset.serial = `${screen.serial}`;
  }

  /** @param {Table} table @param {Table | undefined} before */
  showTable(table, before) {
    byId("table").hidden = false;
    if (table.cloth !== before?.cloth) byId("table").style.setProperty("--cloth", `url("${this.url(table.cloth)}")`);
    this.table.show(table, table.slip?.marks ?? []);
    showRail(table, this.url, (pick, event) => this.fingers.isDouble(event) || this.make({ pick }));
    showSlip(table, this.url);
    this.followCamera();
    document.title = table.deciding ? `${word("turn")} · ${table.title}` : table.title;
    if (table.deciding && !before?.deciding) this.callPlayer();
    if (table.outcome && !before?.outcome) openOutcome(table, this.url);
    else if (before?.outcome && !table.outcome) closeSheets();
  }

  callPlayer() {
    if (this.wasTouched) navigator.vibrate?.(BUZZ);
    if (mayMove()) byId("flash").animate({ opacity: [0, 1, 0.25, 1, 0] }, 1300);
  }

  /** The Fit button shows where it can do something, and a hint's hand keeps to its pieces. */
  followCamera() {
    const board = this.table.panes.get("board");
    if (!board) return;
    const fit = byId("fit");
    fit.hidden = Math.max(board.scale, board.playingScale) < board.wholeScale * 1.05;
    fit.style.left = `${board.shown.box[0] + board.shown.box[2] - 46}px`;
    fit.style.top = `${board.shown.box[1] + 2}px`;
    this.point(this.screen?.table?.pointed);
  }

  /** @param {Gesture | undefined} gesture */
  point(gesture) {
    const hand = byId("pointer");
    const from = gesture && this.table.whereIs(gesture.pick);
    const to = gesture && this.table.whereIs(gesture.to ?? gesture.pick);
    for (const animation of hand.getAnimations()) animation.cancel();
    hand.hidden = !from || !to;
    if (!from || !to) return;
    const start = this.table.selected === gesture.pick ? to : from;
    const [rising, pressing] = [`translate(${start.x}px, ${start.y}px)`, `translate(${to.x}px, ${to.y}px)`];
    hand.style.transform = rising;
    const transform = [
      `${rising} scale(1.25)`,
      `${rising} scale(1)`,
      `${pressing} scale(1)`,
      `${pressing} scale(1.25)`,
    ];
    if (mayMove()) hand.animate({ transform }, { duration: 1800, iterations: Infinity, easing: "ease-in-out" });
  }
}

fetchWords().then(() => new Phone());
