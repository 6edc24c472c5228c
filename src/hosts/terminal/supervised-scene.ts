// A scene that runs somebody else's code, which may throw or never return.
import { text } from "./drawing/picture.ts";
import type { NextScene, Scene } from "./scene.ts";

/** Without a key, a scene can end only after a tick. */
const RATE_AFTER_FAILURE = 1000;

/**
 * `supervise` surrounds each call that may run the game. After the first that throws, the scene
 * ends as if it had been quit, and `failed` is given the error.
 */
export function supervisedScene(
  scene: Scene,
  failed: (error: unknown) => void,
  supervise: <Result>(work: () => Result) => Result = (work) => work(),
): Scene {
  let hasFailed = false;
  function attempt<Result>(work: () => Result, otherwise: Result): Result {
    try {
      return supervise(work);
    } catch (error) {
      if (!hasFailed) failed(error);
      hasFailed = true;
      return otherwise;
    }
  }
  const unlessFailed = <Result>(work: () => Result, otherwise: Result): Result =>
    hasFailed ? otherwise : attempt(work, otherwise);
  const supervised: Scene = {
    get bindings() {
      return scene.bindings;
    },
    open: (refresh) => scene.open?.(refresh),
    draw: (surroundings) => unlessFailed(() => scene.draw(surroundings), text("")),
    key(event, surroundings) {
      const next = unlessFailed<NextScene>(() => scene.key(event, surroundings), null);
      return next === scene ? supervised : next;
    },
    wantsPointer: () => scene.wantsPointer?.() ?? false,
    point: (...place) => unlessFailed(() => scene.point?.(...place), undefined),
    rate: () => unlessFailed(() => scene.rate?.() ?? null, RATE_AFTER_FAILURE),
    tick: () => unlessFailed(() => scene.tick?.(), undefined),
    isOver: () => hasFailed || (scene.isOver?.() ?? false),
    interrupt: () => unlessFailed(() => scene.interrupt?.(), undefined),
    mayEnd: () => unlessFailed(() => scene.mayEnd?.() ?? true, true),
    close: () => attempt(() => scene.close?.(), undefined),
  };
  return supervised;
}
