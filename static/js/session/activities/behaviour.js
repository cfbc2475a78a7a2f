// What an activity answers. Each fills in this one table, so nothing else asks which it is.

import { glide, play, seek } from "../motion.js";

/** @import { Touch } from "../../model/rules.js" */
/** @import { Scene } from "../../model/scene.js" */
/** @import { Solution } from "../../model/solution.js" */
/** @import { Translator } from "../../model/translator.js" */
/** @import { Walk } from "../../model/walk.js" */
/** @import { Mode, Progress, View } from "../link.js" */
/** @import { Action, State } from "../state.js" */
/**
 * What can be held back: the coming moves, the total and the moves left, whether a move went the
 * right way, why a ring can move, all the lessons, and a lesson's last term or its formula.
 * @typedef {"next" | "total" | "way" | "rule" | "lessons" | "term" | "formula"} Secret
 */
/**
 * @typedef {object} Caption
 * @property {string} label
 * @property {string} what
 * @property {string} why
 * @property {string} [count] of moves, which stands beside `what`
 * @property {boolean} [nearer] for a move of one's own that is told to have gone toward the goal
 * @property {boolean} [nudges] for a `why` that tells one to try something else
 * @property {string} [spoken] what a screen reader hears of it, if not `what` and `why`
 */
/**
 * @typedef {object} Offer A button that fits the moment.
 * @property {string} name
 * @property {string} label
 * @property {Action} action
 * @property {string} [detail] a second line, where there is room
 * @property {number} [earned] the rings that it takes off or puts on, if it is an earned move
 * @property {boolean} [disabled]
 * @property {boolean} [primary]
 */
/**
 * @typedef {object} Moment All that words are made from.
 * @property {State} state
 * @property {Scene} scene
 * @property {Translator} translator
 * @property {(secret: Secret) => boolean} reveals
 */
/**
 * @typedef {object} Traits What the rest of the page may know of an activity.
 * @property {boolean} playable whether it has a timeline, and buttons that play and step
 * @property {boolean} holdable whether a hand can take hold of the toy
 * @property {boolean} byHand whether the moves are one's own, and being made now
 * @property {boolean} realToy whether the hands are on a real toy, and a tap only means "go on"
 * @property {boolean} editing whether a position is being set
 * @property {boolean} asks whether each move is a question
 * @property {boolean} repeats whether Repeat applies
 * @property {boolean} tells whether Play can tell the story
 * @property {boolean} welcomes whether this is the first screen
 * @property {boolean} misleads whether its route leads away from the goal
 */
/**
 * @typedef {{walk: Walk, helped: boolean, isCasual?: boolean}} Attempt Moves that can be handed
 *   in. Casual ones were made outside a challenge.
 */
/**
 * @typedef {object} Behaviour
 * @property {Mode} [linkMode] the `mode` of its links, if that is not its name in the table
 * @property {(state: State, view: View) => State} open begins it as a link describes it
 * @property {(state: State) => Partial<Progress>} write its part of a link
 * @property {(state: State) => Partial<Traits>} traits those that are not as usual
 * @property {(state: State) => Secret[]} secrets
 * @property {(state: State, by: 1n | -1n) => State} step
 * @property {(state: State, way: 1n | -1n) => State} play
 * @property {(state: State, step: bigint) => State} jump
 * @property {(state: State, step: bigint, fraction: number) => State} scrub rests inside a move
 * @property {(state: State, touch: Touch) => State} touch
 * @property {Action} undo
 * @property {Action} redo
 * @property {Action} hint
 * @property {Action} leave what Escape does
 * @property {Action} tick after time has passed
 * @property {(state: State, solution: Solution) => State} recount goes on in the other counting
 * @property {Action} [restart] begins it again on another puzzle; without this, that is watched
 * @property {(state: State, scene: Scene) => Scene} scene adds to what the toy is doing
 * @property {(moment: Moment) => Caption} caption
 * @property {(moment: Moment) => (Offer | false)[]} offers
 * @property {(state: State) => string | null} panel the tool that it puts beside the toy
 * @property {(state: State) => Attempt | null} attempt
 */

/** @type {Action} */
export const unchanged = (state) => state;

/**
 * The answers of an activity that has none of its own.
 * @type {Omit<Behaviour, "open" | "write" | "touch" | "recount" | "caption" | "offers">}
 */
export const USUAL = {
  traits: () => ({}),
  secrets: () => [],
  step: glide,
  play,
  jump: seek,
  scrub: seek,
  undo: unchanged,
  redo: unchanged,
  hint: unchanged,
  leave: unchanged,
  tick: unchanged,
  scene: (_state, scene) => scene,
  panel: () => null,
  attempt: () => null,
};
