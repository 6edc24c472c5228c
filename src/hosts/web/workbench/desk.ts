// What outlives the workbench's page: work that storage has refused is nowhere else, and a look at
// the arcade or at another file should cost neither the REPL's definitions nor a game's moves.
import { type Document, Documents } from "./files/documents.ts";
import { type Program, programOf } from "./files/programs.ts";
import { Jobs } from "./game/jobs.ts";
import { LiveCartridge } from "./game/live-cartridge.ts";
import { Session } from "./repl/session.ts";
import { Solver } from "./solver/solver.ts";

export type StartWorker = (name: "repl" | "game" | "job" | "solver") => Worker;

export interface GameTools {
  readonly live: LiveCartridge;
  readonly jobs: Jobs;
  readonly solver: Solver;
}

export class Desk {
  readonly documents: Documents;
  readonly session: Session;
  readonly #startWorker: StartWorker;
  readonly #tools = new WeakMap<Document, GameTools>();

  constructor(welcome: string, startWorker: StartWorker) {
    this.#startWorker = startWorker;
    this.documents = new Documents({ name: "welcome", text: welcome, isHeld: false });
    this.session = new Session(() => startWorker("repl"));
    addEventListener("storage", this.documents.follow);
    addEventListener("beforeunload", (event) => {
      if (this.documents.all.some(({ isUnsaved }) => isUnsaved)) event.preventDefault();
    });
  }

  toolsFor(document: Document): GameTools {
    const known = this.#tools.get(document);
    if (known) return known;
    const program = (): Program => programOf(document, this.documents);
    const live = new LiveCartridge(program, () => this.#startWorker("game"));
    const tools = {
      live,
      jobs: new Jobs(program, () => this.#startWorker("job")),
      solver: new Solver(program, live, () => this.#startWorker("solver")),
    };
    this.#tools.set(document, tools);
    return tools;
  }
}
