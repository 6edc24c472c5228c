// A pen is how a glyph is drawn, held as the parameters of the terminal's SGR sequence.

export interface Pen {
  /** Each field is empty for the terminal's default. */
  readonly foreground: string;
  readonly background: string;
  readonly attributes: string;
}

export const PLAIN_PEN: Pen = { foreground: "", background: "", attributes: "" };

export function samePen(a: Pen, b: Pen): boolean {
  return (
    a.foreground === b.foreground && a.background === b.background && a.attributes === b.attributes
  );
}

/** The shortest sequence that changes pens. `from` is null when the terminal's pen is unknown. */
export function switchPen(from: Pen | null, to: Pen): string {
  if (from && samePen(from, to)) return "";
  const settings = [to.attributes, to.foreground, to.background].filter(Boolean);
  const afresh = settings.length === 0 ? "" : `0;${settings.join(";")}`;
  if (!from || from.attributes !== to.attributes) return `\x1b[${afresh}m`;
  const changes: string[] = [];
  if (from.foreground !== to.foreground) changes.push(to.foreground || "39");
  if (from.background !== to.background) changes.push(to.background || "49");
  const changed = changes.join(";");
  return `\x1b[${changed.length < afresh.length ? changed : afresh}m`;
}
