// Setting a position: any start and goal, or that of one's own toy.

import { describePosition } from "../../model/words.js";
import { afterEditing, editedEnd, finishEditing, flipRing, followEdited } from "../editing.js";
import { begin } from "../modes.js";
import { play } from "../motion.js";
import { isMatchingToy, purposeOf } from "../state.js";
import { USUAL } from "./behaviour.js";
import { offerKeptToy } from "./following.js";
import { recountRoute } from "./on-a-route.js";
import { tellPlay } from "./playing.js";

/** @import { Behaviour } from "./behaviour.js" */

/** @type {Behaviour} */
export const editing = {
  ...USUAL,
  open(state, { end, resume, mine, step, fraction }) {
    const purpose = (resume && "lost") || (mine && "my-toy") || "any";
    const shown = end === "goal" ? state.solution.total : step;
    return begin(state, { mode: "edit", end, purpose }, shown, fraction);
  },
  write: (state) => ({
    end: editedEnd(state),
    resume: purposeOf(state) === "lost",
    mine: purposeOf(state) === "my-toy",
  }),
  traits: () => ({ editing: true, holdable: false }),
  leave: finishEditing,
  recount: (state, solution) => recountRoute(state, solution, 0),
  panel: (state) => (isMatchingToy(state) ? "myToy" : "editor"),
  scene(state, scene) {
    // An edit is echoed before its solution has arrived.
    if (!state.awaited || !("puzzle" in state.awaited)) return scene;
    const { puzzle } = state.awaited;
    const position = puzzle[editedEnd(state)];
    return { ...scene, rings: puzzle.rings, position, move: null, fraction: 0 };
  },
  play(state, way) {
    // For someone who is following along, Space has meant "go on".
    if (isMatchingToy(state)) return followEdited(state);
    return afterEditing(state, (edited) => play(edited, way));
  },
  touch: (state, { ring, pair }) => (pair ? state : flipRing(state, ring)),
  caption(moment) {
    const { state, scene, translator } = moment;
    const { t } = translator;
    if (scene.move && (state.motion || scene.fraction)) return tellPlay(moment);
    const end = editedEnd(state) === "goal" ? t("Goal") : t("Start");
    const label = isMatchingToy(state) ? t("Your toy") : end;
    return { label, what: describePosition(translator, scene.position, scene.rings), why: "" };
  },
  offers: (moment) => [
    purposeOf(moment.state) === "my-toy" && offerKeptToy(moment),
    !isMatchingToy(moment.state) && {
      name: "follow",
      label: moment.translator.t("Follow along from here"),
      action: followEdited,
    },
  ],
};
