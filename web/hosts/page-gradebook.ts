import type { ExerciseState } from "../state/exercise-state.ts";
import { Gradebook } from "./gradebook.ts";
import { pageName } from "./page-name.ts";
import { findApi, Lms } from "./scorm.ts";

// This page's one gradebook, with the browser's events and those that tell others the score.

/** The exercises that are still reading their documents. */
export const opening = new Set<Element>();
/** For an exercise in a frame, the origin of the page around it, if the author wants that told. */
export const postTargets = new WeakMap<ExerciseState, string | undefined>();

export const gradebook = new Gradebook({
  store: () => localStorage,
  launchLms: () => Lms.launch(findApi()),
  isOnline: () => navigator.onLine,
  address: pageName,
  exerciseCount: () =>
    document.readyState === "loading" || opening.size > 0
      ? undefined
      : document.querySelectorAll('plainfit-exercise:not([save="off"])').length,
});

let told = "";

function tellScore(): void {
  const { exerciseStates, total } = gradebook;
  const exercises = exerciseStates.map(({ exercise: { id }, earned, points }) => ({ id, earned, points }));
  const detail = { type: "plainfit-score", ...total, exercises };
  if (exerciseStates.length === 0 || JSON.stringify(detail) === told) return;
  told = JSON.stringify(detail);
  document.dispatchEvent(new CustomEvent("plainfit-score", { detail, bubbles: true }));
  for (const origin of new Set(exerciseStates.map((exerciseState) => postTargets.get(exerciseState)))) {
    // Never "*": any page could frame the lesson and listen.
    if (origin && /^https?:\/\/[\w.:[\]-]+\/?$/.test(origin) && parent !== window) parent.postMessage(detail, origin);
  }
}

gradebook.addEventListener("saved", tellScore);
addEventListener("storage", ({ key }) => key?.startsWith("plainfit:answers:") && gradebook.refresh());
addEventListener("pageshow", ({ persisted }) => persisted && gradebook.refresh());
addEventListener("online", () => gradebook.sendAgain());
addEventListener("pagehide", ({ persisted }) => gradebook.close(!persisted));
document.addEventListener("visibilitychange", () => document.hidden && gradebook.flush());
