// The page's own words, which come from the game's catalogue.

/** @type {Record<string, Record<string, string>>} */
let catalogue = {};
let language = "en";

/** It keeps trying, since nothing can be said without them. */
export async function fetchWords() {
  while (!catalogue.en) {
    try {
      catalogue = await (await fetch("words.json")).json();
    } catch {
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

/** @param {string} key */
export const word = (key) => catalogue[language]?.[key] ?? "";

/** @param {string} code */
export function speak(code) {
  language = code;
  document.documentElement.lang = code;
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", word(element.getAttribute("data-label") ?? ""));
  }
}
