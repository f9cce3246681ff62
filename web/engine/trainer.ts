import type { Experiment } from "../document/experiment.ts";
import { Problem } from "../document/message.ts";
import type { Engine } from "./engine.ts";
import type { Findings, Wants } from "./findings.ts";
import type { Patience } from "./patience.ts";
import { GivenUp, withinTime } from "./patience.ts";
import { axesOf, cellsOfMap, type Fineness, type PredictionMap } from "./prediction-map.ts";
import type { Position, Reply } from "./protocol.ts";
import { type Begun, type Following, type Loaded, Session } from "./session.ts";

export interface Listener {
  onFindings(findings: Findings): void;
  /** Once for each experiment, when it has been trained to its end. */
  onResult(scene: Reply<"scene">, experiment: Experiment): void;
  onProblem(problem: Problem, experiment: Experiment): void;
  /** While work takes long. */
  onProgress(): void;
  onIdle(): void;
}

/** Work on outdated wants goes on this long, or a steady drag would never see an answer. */
const graceMilliseconds = 100;
const stillMilliseconds = 40;
/** What takes longer is put off until the rest is shown, and can be stopped. */
const shortMilliseconds = 400;
const progressMilliseconds = 150;
/** Studies can take long, so they are run apart, where they can be stopped. */
const lastScene = { withoutStudies: true, packed: true } as const;

const noParticulars = { chances: undefined, arithmetic: undefined, curves: undefined };

/** What is asked about a new experiment, if its training is short. */
function firstRequests({ at, map, explain, isStopped }: Wants): Following {
  if (at || isStopped) return {};
  const first = { train: {}, map: map && { axes: axesOf(map, "coarse"), held: map.held } };
  // The inner maps are asked for next, and would take the place of a request that had only begun.
  return map?.inner ? first : { ...first, explain, scene: lastScene };
}

/** Keeps asking the engine until the findings match the latest wants. It does nothing while it has no wants. */
export class Trainer {
  /** The share of the present request that is done, once the present wants have taken long. */
  progress: number | undefined;
  readonly #session: Session;
  readonly #listener: Listener;
  #wants: Wants | undefined;
  #served: Wants | undefined;
  /** The scene at the end of learning, once that has been reached. */
  #final: { of: Loaded; scene: Reply<"scene">; isReported: boolean } | undefined;
  #findings: Findings | undefined;
  #showingTook = 0;
  #nextProgressAt = 0;
  #sharp: { map: PredictionMap; loaded: Loaded; key: string } | undefined;
  #isWorking = false;
  #closeWhenDone = false;
  #wake: (() => void) | undefined;

  constructor(engine: Engine, listener: Listener) {
    this.#session = new Session(engine);
    this.#listener = listener;
  }

  get isBusy(): boolean {
    return this.#wants !== undefined && this.#wants !== this.#served;
  }

  /** True if these wants are new. */
  want(wants: Wants | undefined): boolean {
    const keyOf = (some: Wants): string => JSON.stringify({ ...some, experiment: undefined });
    const same = [this.#wants, this.#served].find(
      (old) => old && wants?.experiment === old.experiment && keyOf(wants) === keyOf(old),
    );
    if (this.#wants !== (same ?? wants)) this.#wake?.();
    this.#wants = same ?? wants;
    if (!this.#isWorking && this.isBusy) void this.#work();
    return same === undefined;
  }

  /** Frees the engine's memory. The trainer can still be used afterwards. */
  close(): void {
    this.#wants = undefined;
    if (!this.#isWorking) this.#session.close();
    else this.#closeWhenDone = true;
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    let before: Wants | undefined;
    while (this.#wants && this.isBusy) {
      const wants = this.#wants;
      this.#served = undefined;
      if (wants !== before) [this.progress, this.#nextProgressAt] = [undefined, performance.now() + shortMilliseconds];
      before = wants;
      try {
        await this.#serve(wants);
      } catch (error) {
        if (error instanceof GivenUp) continue;
        this.#served = wants;
        if (error instanceof Problem) this.#listener.onProblem(error, wants.experiment);
        else reportError(error);
      }
    }
    this.#isWorking = false;
    this.progress = undefined;
    if (this.#closeWhenDone) this.#session.close();
    this.#closeWhenDone = false;
    this.#listener.onIdle();
  }

  async #serve(wants: Wants): Promise<void> {
    const { experiment } = wants;
    const isLoaded = this.#session.loaded?.experiment === experiment;
    const begun: Begun = isLoaded ? {} : (await this.#session.load(experiment, firstRequests(wants))).begun;
    const loaded = this.#session.loaded as Loaded;
    if (!loaded.isTrained && !wants.isStopped) await this.#trainAWhile(wants, begun);

    const began = performance.now();
    let findings = await this.#look(wants, loaded, begun, shortMilliseconds);
    this.#showingTook = performance.now() - began;
    this.#publish(findings);
    if (!loaded.isTrained && !wants.isStopped) return;
    if (findings.isPartial && !wants.isStopped) {
      findings = await this.#look(wants, loaded, {}, Number.POSITIVE_INFINITY);
      this.#publish(findings);
    }
    if (this.#final?.of === loaded && !this.#final.isReported) {
      this.#final.isReported = true;
      this.#listener.onResult(this.#final.scene, experiment);
    }
    await this.#sharpen(wants, findings);
    this.#served = wants;
  }

  #onProgress = (share: number): void => {
    if (performance.now() < this.#nextProgressAt) return;
    [this.progress, this.#nextProgressAt] = [share, performance.now() + progressMilliseconds];
    this.#listener.onProgress();
  };

  /** Asks for all that is wanted, but leaves out what would go through all rows or cells for longer than the limit. */
  async #look(wants: Wants, loaded: Loaded, begun: Begun, limit: number): Promise<Findings> {
    const { experiment, at, explain } = wants;
    const session = this.#session;
    const began = performance.now();
    const patience = {
      giveUp: () => this.#wants !== wants && performance.now() - began > graceMilliseconds,
      onProgress: this.#onProgress,
    };
    let isPartial = false;
    const ifShort = async <Found>(ask: (hurry: Patience) => Promise<Found>): Promise<Found | undefined> => {
      const found = await withinTime(limit, patience, ask);
      isPartial ||= !found;
      return found?.value;
    };
    const map =
      this.#reusableMap(wants, loaded) ??
      (await ifShort((hurry) => this.#map(wants, "coarse", { ...hurry, begun: begun.map })));
    const explanation =
      explain && loaded.overview.predicts
        ? await session.ask("explain", { ...explain, at }, { ...patience, begun: begun.explain })
        : undefined;
    // Scoring a large table takes far longer than its map, which need not wait for it.
    const onProgress = (share: number): void => {
      const old = this.#findings;
      if (old && old.map !== map && performance.now() - began > graceMilliseconds / 2) this.#publish({ ...old, map });
      this.#onProgress(share);
    };
    const unscored = (position?: Position) =>
      session.ask("scene", { ...lastScene, at: position, withoutScores: true }, patience);
    const final = this.#final?.of === loaded ? this.#final.scene : undefined;
    const scored =
      final ??
      (await ifShort((hurry) => session.ask("scene", lastScene, { ...hurry, onProgress, begun: begun.scene })));
    if (scored && loaded.isTrained && !final) this.#final = { of: loaded, scene: scored, isReported: false };
    const end = scored ?? (await unscored());
    const scene = at
      ? ((await ifShort((hurry) => session.ask("scene", { ...lastScene, at }, hurry))) ?? (await unscored(at)))
      : end;
    const particulars = (await ifShort((hurry) => this.#particulars(wants, hurry))) ?? noParticulars;
    return {
      experiment,
      overview: loaded.overview,
      scene,
      end,
      learning: end.story,
      explanation,
      map,
      ...particulars,
      isPartial,
    };
  }

  async #particulars(
    { at, chances, figure, curves: role }: Wants,
    patience: Patience,
  ): Promise<Pick<Findings, keyof typeof noParticulars>> {
    const session = this.#session;
    const told =
      figure &&
      (await ("pointer" in figure
        ? session.ask("figure", { ...figure, at }, patience)
        : session.ask("score", { ...figure, at }, patience)));
    return {
      chances: chances ? (await session.ask("chances", { at }, patience)).bulk : undefined,
      arithmetic: figure && told && { figure, steps: told.steps },
      curves: role && { ...(await session.ask("curves", { role, at }, patience)), role },
    };
  }

  #publish(findings: Findings): void {
    this.#findings = findings;
    this.#listener.onFindings(findings);
  }

  /** Long training is shown as it goes, but showing gets at most a quarter of the time. */
  async #trainAWhile(wants: Wants, { train: begun }: Begun): Promise<void> {
    const milliseconds = Math.max(graceMilliseconds, 3 * this.#showingTook);
    const soonest = performance.now() + graceMilliseconds;
    // A drag gets to see each training's start, but Stop does not wait for a long stretch of it.
    const giveUp = (): boolean =>
      this.#wants !== wants && performance.now() > soonest && milliseconds > shortMilliseconds;
    await withinTime(milliseconds, { begun, giveUp, onProgress: this.#onProgress }, (hurry) =>
      this.#session.ask("train", {}, hurry),
    );
  }

  #reusableMap({ at, map }: Wants, loaded: Loaded): PredictionMap | undefined {
    const isSame = this.#sharp?.loaded === loaded && this.#sharp.key === JSON.stringify([at, map]);
    return isSame ? this.#sharp?.map : undefined;
  }

  async #sharpen(wants: Wants, findings: Findings): Promise<void> {
    const { loaded } = this.#session;
    if (!findings.map || findings.map === this.#sharp?.map || !loaded) return;
    // In a drag the next change is a frame away, and a sharp map begun now would only hold it up.
    if (this.#wants === wants && !wants.at)
      await new Promise<void>((wake) => {
        this.#wake = wake;
        setTimeout(wake, stillMilliseconds);
      });
    if (this.#wants !== wants) throw new GivenUp();
    const patience = { giveUp: () => this.#wants !== wants, onProgress: this.#onProgress };
    const limit = wants.isStopped ? shortMilliseconds : Number.POSITIVE_INFINITY;
    const map = (await withinTime(limit, patience, (hurry) => this.#map(wants, "fine", hurry)))?.value;
    if (!map) return;
    if (loaded.isTrained) this.#sharp = { map, loaded, key: JSON.stringify([wants.at, wants.map]) };
    this.#publish({ ...findings, map });
  }

  async #map({ at, map }: Wants, fineness: Fineness, patience: Patience): Promise<PredictionMap | undefined> {
    const overview = this.#session.loaded?.overview;
    if (!map || !overview?.predicts) return undefined;
    const axes = axesOf(map, fineness);
    const typical = overview.typicalTarget ?? 0;
    const { bulk } = await this.#session.ask("map", { at, axes, held: map.held }, patience);
    if (bulk.length === 0) return undefined;
    const small = map.axes.map((axis) => ({ ...axis, count: map.inner ?? 0 }));
    const inner = map.inner
      ? await this.#session.ask(
          "map",
          { at, axes: small, held: map.held, inner: true },
          { ...patience, begun: undefined },
        )
      : undefined;
    return { axes, held: map.held, inner: inner?.bulk, ...cellsOfMap(bulk, axes, typical) };
  }
}
