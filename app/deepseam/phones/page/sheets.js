// What lies over the table for a while: the menu, the scores, a close-up, and the curtain when there is no game.

/** @import {Closeup, Line, Outcome, PictureUrl, Screen, Table} from "./screen.js" */

import { button, byId, image, imageById, lineOf, make } from "./dom.js";
import { word } from "./words.js";

/** A veil goes at a tap that began on it, and so not with the lifting of the finger that called it up. */
for (const veil of [byId("sheet"), byId("closeup")]) {
  let pressed = false;
  veil.onpointerdown = (event) => {
    pressed = event.target === veil || veil.id === "closeup";
  };
  veil.onclick = () => {
    if (pressed) veil.hidden = true;
    pressed = false;
  };
}
byId("close").onclick = () => closeSheets();

export function closeSheets() {
  byId("sheet").hidden = true;
  byId("closeup").hidden = true;
}

/** Nothing of a hand stays on a page that has lost its seat. */
export function emptySheets() {
  closeSheets();
  byId("sheet-body").replaceChildren();
  showCloseup("data:,", "");
}

/** @param {string} title @param {Node[]} body @param {Node[]} foot */
function openSheet(title, body, foot) {
  byId("sheet-title").textContent = title;
  byId("sheet-body").replaceChildren(...body);
  byId("sheet-foot").replaceChildren(...foot);
  byId("sheet").hidden = false;
  byId("sheet-body").scrollTop = 0;
}

/** @param {string} title @param {Line[]} lines @param {PictureUrl} url */
function section(title, lines, url, className = "") {
  const rows = lines.map((line) => lineOf(line, url));
  return rows.length ? [make("section", className, make("h2", "", title), ...rows)] : [];
}

/** @param {Outcome} outcome @param {PictureUrl} url */
function scores(outcome, url) {
  const rows = outcome.scores.map(({ badge, name, points, won }) => {
    const cup = won ? [image("trophy.webp", "badge")] : [];
    return make("div", "line", image(url(badge), "badge"), make("span", "", name), ...cup, make("b", "", `${points}`));
  });
  return make("section", "scores", make("h2", "", outcome.measure), ...rows);
}

/** @param {Table} table @param {PictureUrl} url */
export function openOutcome(table, url) {
  const headline = table.prompt.stretches.map((each) => each.words).join("");
  if (table.outcome) openSheet(headline, [scores(table.outcome, url)], []);
}

/** The button that asks is at the foot, and there the one that stays takes its place. @param {() => void} leave */
function askToLeave(leave) {
  const going = Object.assign(button(word("leave"), leave, "dark"), { id: "leave-now" });
  openSheet(word("leave"), [make("p", "", word("leave-more")), going], [button(word("stay"), closeSheets)]);
}

/** @param {Table} table @param {PictureUrl} url @param {() => void} leave */
export function openMenu(table, url, leave) {
  const body = [
    ...(table.outcome ? [scores(table.outcome, url)] : []),
    ...section(word("summary"), table.outcome ? [] : table.summary, url, "summary"),
    make("p", "aside", word("help")),
    ...section(word("since"), table.since, url),
  ];
  const asking = button(word("leave"), () => askToLeave(leave), "dark");
  openSheet(table.title, body, [Object.assign(asking, { id: "leave" })]);
}

/** @param {string} url @param {string} words */
function showCloseup(url, words) {
  imageById("closeup-picture").src = url;
  byId("closeup-words").textContent = words;
  byId("closeup-words").hidden = !words;
}

/** The piece's own picture stands in until the large one has come. @param {string} piece @param {string} url */
export function openCloseup(piece, url) {
  byId("closeup").dataset.piece = piece;
  showCloseup(url, "");
  byId("closeup").hidden = false;
}

/** @param {Closeup | undefined} closeup @param {PictureUrl} url */
export function sharpenCloseup(closeup, url) {
  const veil = byId("closeup");
  if (!veil.hidden && closeup && closeup.piece === veil.dataset.piece) showCloseup(url(closeup.picture), closeup.words);
}

/**
 * @param {string} state A status of the link, or "waiting".
 * @param {Screen | undefined} screen
 * @param {PictureUrl} url
 * @param {Node[]} foot
 */
export function drawCurtain(state, screen, url, foot) {
  const seated = state === "waiting" ? screen : undefined;
  byId("curtain").dataset.state = state;
  // The icon is only hidden, since a phone that is cut off could not fetch it again.
  byId("curtain-picture").hidden = Boolean(seated);
  byId("curtain-badge").hidden = !seated;
  if (seated) imageById("curtain-badge").src = url(seated.badge);
  byId("curtain-name").textContent = seated?.name ?? "";
  byId("curtain-title").textContent = word(state);
  byId("curtain-words").textContent = word(`${state}-more`);
  byId("curtain-foot").replaceChildren(...foot);
  byId("curtain").hidden = false;
}
