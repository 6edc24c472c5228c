// The emulated classes that tell the time, which comes from the host.

import { cpu } from "../machine/cpu.ts";
import type { Clock, LocalTime } from "../machine/runtime.ts";
import { expectString } from "../values/expect.ts";
import { Fault, WrongValue } from "../values/fault.ts";
import { spendEffort } from "../values/meter.ts";
import { newText } from "../values/print.ts";
import { HostClass, type Value } from "../values/values.ts";
import { expectObject, instanceOf, newObject } from "./reflection.ts";

function clock(): Clock {
  if (cpu.runtime.clock) return cpu.runtime.clock;
  throw new Fault("there is no clock here");
}

const LETTERS: ReadonlyMap<string, keyof LocalTime> = new Map([
  ["y", "year"],
  ["M", "month"],
  ["d", "day"],
  ["H", "hour"],
  ["m", "minute"],
  ["s", "second"],
]);

const LONGEST_PATTERN = 200;
const CHECKED_CHARACTERS_PER_EFFORT = 64;
const FORMATTED_CHARACTERS_PER_EFFORT = 8;
const PATTERN = /^(?:[^A-Za-z']|[ydHms]|M(?!MM))*$/;

function expectPattern(value: Value = null): Value {
  const pattern = expectString(value);
  spendEffort(Math.min(pattern.length, LONGEST_PATTERN) / CHECKED_CHARACTERS_PER_EFFORT);
  if (pattern.length <= LONGEST_PATTERN && PATTERN.test(pattern)) return value;
  throw new WrongValue("a pattern of yyyy, MM, dd, HH, mm, ss and punctuation", value);
}

function format(pattern: string, time: LocalTime): string {
  spendEffort(pattern.length / FORMATTED_CHARACTERS_PER_EFFORT);
  return pattern.replace(/([A-Za-z])\1*/g, (run, letter: string) => {
    const number = time[LETTERS.get(letter) as keyof LocalTime];
    return String(run === "yy" ? number % 100 : number).padStart(run.length, "0");
  });
}

export const TIME_CLASSES = [
  new HostClass({
    name: "java.lang.System",
    statics: { "currentTimeMillis/0": () => clock().now() },
  }),
  new HostClass({ name: "java.util.Date", isValue: true }),
  new HostClass({
    name: "java.util.Calendar",
    statics: { "getInstance/0": (type) => instanceOf(type, [clock().now()]) },
    methods: { "getTime/0": ({ fields }) => newObject("java.util.Date", [...fields]) },
  }),
  new HostClass({
    name: "java.text.SimpleDateFormat",
    statics: { "new/1": (type, [pattern]) => instanceOf(type, [expectPattern(pattern)]) },
    methods: {
      "format/1": ({ fields }, [date]) => {
        const milliseconds = expectObject(date, "java.util.Date").fields[0] as number;
        return newText(format(expectString(fields[0]), clock().localTime(milliseconds)));
      },
    },
  }),
];
