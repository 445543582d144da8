// Making and placing elements. Words only ever become text.

/** @import {Box, Line, PictureUrl, Point} from "./screen.js" */

/** The least size in pixels of anything that is pressed. */
export const FINGER = 44;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const mayMove = () => !stillness.matches && !document.hidden;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const imageById = (id) => /** @type {HTMLImageElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} url */
export function image(url, className = "", alt = "") {
  return Object.assign(make("img", className), { src: url, alt, draggable: false });
}

/**
 * @param {string} words
 * @param {(event: MouseEvent) => void} act
 */
export function button(words, act, className = "brass") {
  return Object.assign(make("button", className, words), { onclick: act });
}

/**
 * @param {Line} line
 * @param {PictureUrl} url
 */
export function lineOf(line, url) {
  const words = line.stretches.map((each) => (each.picture ? image(url(each.picture), "", each.words) : each.words));
  const badge = line.picture ? [image(url(line.picture), "badge")] : [];
  return make("div", line.personal ? "line personal" : "line", ...badge, make("span", "", ...words));
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
export function place(element, [left, top, width, height]) {
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}

/** Make letters smaller until they fit. @param {HTMLElement} element @param {number} most @param {number} least */
export function fitLetters(element, most, least) {
  for (let size = most; size >= least; size -= 1) {
    element.style.fontSize = `${size}px`;
    if (element.scrollHeight <= element.clientHeight + 1 && element.scrollWidth <= element.clientWidth) return;
  }
}

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Box} box */
export const middle = ([left, top, width, height]) => ({ x: left + width / 2, y: top + height / 2 });

/** @param {Box} box @param {Point} point */
export const holds = ([left, top, width, height], { x, y }, margin = 0) =>
  x >= left - margin && x <= left + width + margin && y >= top - margin && y <= top + height + margin;

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} cost
 * @returns {T | undefined}
 */
export const least = (things, cost) => [...things].sort((one, other) => cost(one) - cost(other))[0];
