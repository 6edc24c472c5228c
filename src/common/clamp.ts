/** The nearest number from `least` to `most`. If those cross, it is `most`. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
