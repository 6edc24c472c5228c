// The two ways in which a cartridge goes wrong.
import { UserError } from "../common/user-error.ts";
import { formatError, type Report } from "../liscript/running.ts";

/** A value that a cartridge gave will not do. The message goes on from the name of what gave it. */
export class BadResult {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

/** A fault in a cartridge, with its place. */
export class CartridgeError extends UserError {
  override name = "CartridgeError";
  readonly report: Report;

  /** `notes` follow the report, each on lines of its own. */
  constructor(report: Report, notes: readonly string[] = []) {
    super([formatError(report), ...notes].join("\n"));
    this.report = report;
  }
}
