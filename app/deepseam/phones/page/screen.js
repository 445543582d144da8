// What the table sends. handset/screen.py has the same types, and says what they mean.

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Box
 * @typedef {{x: number, y: number}} Point
 * @typedef {{name: string, box: Box, extent: Box, scale?: number, scene?: Box, least?: number}} PaneShown
 * @typedef {{pick: string, to?: string, direct?: boolean, flicks?: boolean, repeats?: boolean,
 *   twins?: [string, string][]}} Gesture
 * @typedef {{picture?: string, stretches: {words: string, picture?: string}[], personal?: boolean}} Line
 * @typedef {{measure: string, scores: {badge: string, name: string, points: number, won: boolean}[]}} Outcome
 * @typedef {{piece: string, picture: string, words: string}} Closeup
 * @typedef {{serial: number, name: string, badge: string, table?: Table, closeup?: Closeup}} Screen
 * @typedef {(name: string) => string} PictureUrl
 */

/**
 * @typedef {object} Shown
 * @property {string} id
 * @property {string} pane
 * @property {[x: number, y: number, angle: number]} at
 * @property {[width: number, height: number]} size
 * @property {string} picture
 * @property {number} [painted]
 * @property {number} density
 * @property {string} [halo]
 * @property {boolean} [glows]
 * @property {boolean} [quiet]
 * @property {string} [source]
 * @property {string} [sink]
 * @property {boolean} [slot]
 * @property {boolean} [solid]
 * @property {boolean} [round]
 * @property {boolean} [loose]
 * @property {boolean} [face_down]
 * @property {boolean} [tumbles]
 * @property {boolean} [tells]
 */

/**
 * @typedef {object} Table
 * @property {string} title
 * @property {string} cloth
 * @property {PaneShown[]} panes
 * @property {Box} rail
 * @property {Shown[]} pieces
 * @property {Gesture[]} gestures
 * @property {{id: string, words: string, place: number}[]} buttons
 * @property {number} places
 * @property {Line} prompt
 * @property {boolean} deciding
 * @property {boolean} aids
 * @property {boolean} can_undo
 * @property {Line[]} news
 * @property {Line[]} recap
 * @property {Line[]} since
 * @property {Line[]} summary
 * @property {{number: number, words: string, icon: string, marks?: Shown[]}} [slip]
 * @property {Gesture} [pointed]
 * @property {Outcome} [outcome]
 */

export {};
