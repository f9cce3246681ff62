import type { Experiment } from "../document/experiment.ts";
import type { Message } from "../document/message.ts";
import { Problem } from "../document/message.ts";
import type { Engine } from "./engine.ts";
import { axesOf, cellsOfMap, type Fineness, type MapPlan, type PredictionMap } from "./prediction-map.ts";
import type { Curves, Figure, Position, Probe, Reply, ScoredRole, Story } from "./protocol.ts";
import { type Begun, type Following, GivenUp, type Loaded, type Patience, Session } from "./session.ts";

/** All that a widget wants to know just now. */
export interface Wants {
  experiment: Experiment;
  /** The point in learning to show; left out, the end. */
  at?: Position | undefined;
  explain?: (Probe & { upTo: Position }) | undefined;
  map?: MapPlan | undefined;
  chances?: boolean;
  figure?: Figure | undefined;
  /** The rows for which to try every threshold. */
  curves?: ScoredRole | undefined;
  isStopped?: boolean;
}

export interface Findings {
  experiment: Experiment;
  overview: Reply<"load">;
  scene: Reply<"scene">;
  /** The scene at the end of learning, as far as that has got. It shows what a seal hides. */
  end: Reply<"scene">;
  /** The whole story of learning, as far as it has been played. */
  learning: Story;
  explanation: Reply<"explain"> | undefined;
  map: PredictionMap | undefined;
  chances: Float64Array | undefined;
  /** How the wanted figure comes about. */
  arithmetic: { figure: Figure; steps: Message[] } | undefined;
  curves: (Curves & { role: ScoredRole }) | undefined;
}

export interface Listener {
  onFindings(findings: Findings): void;
  /** Once for each experiment, when it has been trained to its end. */
  onResult(scene: Reply<"scene">, experiment: Experiment): void;
  onProblem(problem: Problem, experiment: Experiment): void;
  onIdle(): void;
}

/** Work on outdated wants goes on this long, or a steady drag would never see an answer. */
const graceMilliseconds = 100;
const stillMilliseconds = 40;
/** Studies can take long, so they are run apart, where they can be stopped. */
const lastScene = { withoutStudies: true, packed: true } as const;

/** What is asked about a new experiment, if its training is short. */
function firstRequests({ at, map, explain, isStopped }: Wants): Following {
  if (at || isStopped) return {};
  const first = { train: {}, map: map && { axes: axesOf(map, "coarse"), held: map.held } };
  // The inner maps are asked for next, and would take the place of a request that had only begun.
  return map?.inner ? first : { ...first, explain, scene: lastScene };
}

/** Keeps asking the engine until the findings match the latest wants. It does nothing while it has no wants. */
export class Trainer {
  readonly #session: Session;
  readonly #listener: Listener;
  #wants: Wants | undefined;
  #served: Wants | undefined;
  /** The scene at the end of learning, once that has been reached. */
  #final: { of: Loaded; scene: Reply<"scene"> } | undefined;
  #findings: Findings | undefined;
  #showingTook = 0;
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
    while (this.#wants && this.isBusy) {
      const wants = this.#wants;
      this.#served = undefined;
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
    if (this.#closeWhenDone) this.#session.close();
    this.#closeWhenDone = false;
    this.#listener.onIdle();
  }

  async #serve(wants: Wants): Promise<void> {
    const { experiment, at, explain } = wants;
    const isLoaded = this.#session.loaded?.experiment === experiment;
    const begun: Begun = isLoaded ? {} : (await this.#session.load(experiment, firstRequests(wants))).begun;
    const loaded = this.#session.loaded as Loaded;
    if (!loaded.isTrained && !wants.isStopped) await this.#trainAWhile(begun);

    const began = performance.now();
    const patience = { giveUp: () => this.#wants !== wants && performance.now() - began > graceMilliseconds };
    const map =
      this.#reusableMap(wants, loaded) ?? (await this.#map(wants, "coarse", { ...patience, begun: begun.map }));
    const explanation =
      explain && loaded.overview.predicts
        ? await this.#session.ask("explain", { ...explain, at }, { ...patience, begun: begun.explain })
        : undefined;
    // Scoring a large table takes far longer than its map, which need not wait for it.
    const showMapEarly = (): void => {
      const old = this.#findings;
      if (old && old.map !== map && performance.now() - began > graceMilliseconds / 2) this.#publish({ ...old, map });
    };
    const final = this.#final?.of === loaded ? this.#final.scene : undefined;
    const latest =
      final ??
      (await this.#session.ask("scene", lastScene, { ...patience, onProgress: showMapEarly, begun: begun.scene }));
    const scene = at ? await this.#session.ask("scene", { at, packed: true }, patience) : latest;
    const particulars = await this.#particulars(wants, patience);
    this.#showingTook = performance.now() - began;
    const findings = {
      experiment,
      overview: loaded.overview,
      scene,
      end: latest,
      learning: latest.story,
      explanation,
      map,
      ...particulars,
    };
    this.#publish(findings);
    if (loaded.isTrained && !final) {
      this.#final = { of: loaded, scene: latest };
      this.#listener.onResult(latest, experiment);
    }
    if (!loaded.isTrained && !wants.isStopped) return;
    await this.#sharpen(wants, findings);
    this.#served = wants;
  }

  async #particulars(
    { at, chances, figure, curves: role }: Wants,
    patience: Patience,
  ): Promise<Pick<Findings, "chances" | "arithmetic" | "curves">> {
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
  async #trainAWhile({ train: begun }: Begun): Promise<void> {
    const until = performance.now() + Math.max(graceMilliseconds, 3 * this.#showingTook);
    try {
      await this.#session.ask("train", {}, { giveUp: () => performance.now() > until, begun });
    } catch (error) {
      if (!(error instanceof GivenUp)) throw error;
    }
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
    const map = await this.#map(wants, "fine", { giveUp: () => this.#wants !== wants });
    if (map && loaded.isTrained) this.#sharp = { map, loaded, key: JSON.stringify([wants.at, wants.map]) };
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
