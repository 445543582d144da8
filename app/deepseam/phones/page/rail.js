// The prompt, the buttons and the news on the wood, and the slip of card for a hint, a refusal or the recap.

/** @import {PictureUrl, Table} from "./screen.js" */

import { button, byId, fitLetters, image, lineOf, make, place } from "./dom.js";
import { word } from "./words.js";

/** A hint stays until it is tapped or followed. Any other slip goes at a touch, or after this long. */
const READING_MS = 8000;
let slipTimer = 0;

/** What each part shows now. A part is made anew only if that changes, or a press on it would be lost. */
const showing = new Map();

/** @param {string} id @param {unknown} subject */
function isStale(id, subject) {
  const described = JSON.stringify(subject);
  const stale = showing.get(id) !== described;
  showing.set(id, described);
  return stale;
}

export function dismissSlip() {
  byId("slip").hidden = true;
}

export function emptyRail() {
  showing.clear();
  for (const id of ["prompt", "choices", "news", "slip"]) byId(id).replaceChildren();
  dismissSlip();
}

/** @param {Table} table @param {PictureUrl} url @param {(id: string, event: MouseEvent) => void} press */
export function showRail(table, url, press) {
  const width = table.rail[2];
  place(byId("rail"), table.rail);
  place(byId("ledge"), [table.rail[0], 0, width, table.panes.find((pane) => pane.name === "mats")?.box[3] ?? 0]);
  byId("rail").classList.toggle("deciding", table.deciding);
  byId("hint").toggleAttribute("disabled", !(table.aids && table.deciding));
  byId("undo").toggleAttribute("disabled", !table.can_undo);
  if (isStale("prompt", [table.prompt, width])) {
    byId("prompt").replaceChildren(lineOf(table.prompt, url));
    fitLetters(byId("prompt"), 17, 12);
  }
  if (isStale("choices", [table.buttons, table.places, width])) showButtons(table, press);
  const news = table.buttons.length ? [] : table.news;
  if (isStale("news", news)) byId("news").replaceChildren(...news.map((line) => lineOf(line, url)));
}

/** @param {Table} table @param {(id: string, event: MouseEvent) => void} press */
function showButtons(table, press) {
  const buttons = table.buttons.map(({ id, words, place }) => {
    const made = button(words, (event) => press(id, event));
    made.dataset.id = id;
    made.style.gridColumn = `${place + 1}`;
    return made;
  });
  byId("choices").style.gridTemplateColumns = `repeat(${table.places}, minmax(0, 1fr))`;
  byId("choices").replaceChildren(...buttons);
  for (const each of buttons) fitLetters(each, 17, 11);
}

/** It lies over the mats, clear of all that a hint may point at. @param {Table} table @param {PictureUrl} url */
export function showSlip(table, url) {
  const slip = byId("slip");
  const recap = table.deciding && !table.slip ? table.recap : [];
  slip.style.left = `${table.rail[0] + 4}px`;
  const hasNewRecap = table.slip === undefined && isStale("recap", recap) && recap.length > 0;
  if (!isStale("slip", table.slip?.number ?? 0) && !hasNewRecap) {
    if (!table.deciding) slip.hidden = true;
    return;
  }
  slip.hidden = !(table.slip || hasNewRecap);
  clearTimeout(slipTimer);
  if (table.slip?.icon !== "hint") slipTimer = setTimeout(dismissSlip, READING_MS);
  slip.dataset.kind = table.slip?.icon ?? "recap";
  if (table.slip) {
    const icon = image(`icon-${table.slip.icon}.webp`, "badge");
    slip.replaceChildren(make("div", "line", icon, make("span", "", table.slip.words)));
  } else slip.replaceChildren(make("h2", "", word("since")), ...recap.map((line) => lineOf(line, url)));
}
