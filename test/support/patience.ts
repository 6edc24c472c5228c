/**
 * How long a test waits for a condition before it fails. No passing test comes near it on any
 * machine, and nothing may be concluded from its running out.
 */
export const PATIENCE_MS = 60_000;
