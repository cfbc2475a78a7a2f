// The table of activities.

import { asking } from "./activities/asking.js";
import { hand } from "./activities/by-hand.js";
import { challenge, helpedChallenge } from "./activities/challenge.js";
import { editing } from "./activities/editing.js";
import { exercise } from "./activities/exercise.js";
import { following } from "./activities/following.js";
import { replay } from "./activities/replay.js";
import { detour, watching } from "./activities/watching.js";

/** @import { Behaviour } from "./activities/behaviour.js" */
/** @import { Activity } from "./state.js" */

/** @type {Record<Activity["mode"], Behaviour>} */
export const BEHAVIOURS = {
  watch: watching,
  detour,
  ask: asking,
  follow: following,
  edit: editing,
  hand,
  exercise,
  challenge,
  helped: helpedChallenge,
  replay,
};
