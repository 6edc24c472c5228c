// The two ways in which a cartridge goes wrong.
import { UserError } from "../common/user-error.ts";
import { formatError, formatWarning, type Report, type Warning } from "../liscript/running.ts";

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
  /** Those that may name its cause. The message ends with them. */
  readonly warnings: readonly Warning[];

  /** `notes` follow the report, each on lines of its own. */
  constructor(report: Report, notes: readonly string[] = [], warnings: readonly Warning[] = []) {
    super(
      [formatError(report), ...notes, ...warnings.map((warning) => formatWarning(warning))].join(
        "\n",
      ),
    );
    this.warnings = warnings;
    this.report = report;
  }
}
