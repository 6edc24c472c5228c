import { expect, test } from "vitest";
import { Scheduler } from "../../src/liscript/running.ts";
import { newEnvironment, start } from "./support/machine.ts";

/** A scheduler with a clock that the test sets, and a log of all that its host is told. */
function schedule(sources, options = {}) {
  const environment = newEnvironment();
  const clock = { time: 0 };
  const log = [];
  const scheduler = new Scheduler({
    slice: 100,
    output: { when: "streamed", bytes: 1000 },
    now: () => clock.time,
    onOutput: ({ name }, written) =>
      log.push(...written.map(({ kind, text = "" }) => `${name} ${kind} ${text}`.trim())),
    onRead: ({ name }) => log.push(`${name} reads`),
    onEnd: ({ name, thread: { status } }) =>
      log.push(`${name} ends ${status.text ?? status.error.message}`),
    ...options,
  });
  const tasks = Object.entries(sources).map(([name, text]) => ({
    name,
    thread: start(environment, text),
  }));
  for (const task of tasks) scheduler.add(task);
  return { scheduler, tasks, clock, log };
}

test("a thread that never ends does not keep another from its turn", () => {
  const { scheduler, tasks, log } = schedule({ a: "(while true 1)", b: "(+ 1 2)" });
  let slices = 0;
  scheduler.run(() => ++slices < 3);
  expect(log).toEqual(["b ends 3"]);
  tasks[0].thread.interrupt();
  scheduler.reportEnded();
  expect(log).toEqual(["b ends 3", "a ends interrupted"]);
  expect(scheduler.run()).toBe(false);
});

test("a sleeping thread is left alone until its time", () => {
  const { scheduler, clock, log } = schedule({ a: "(thread-sleep 50) 1" });
  scheduler.run();
  clock.time = 49;
  expect([scheduler.run(), scheduler.nextRunAt, log]).toEqual([false, 50, []]);
  clock.time = 50;
  expect([scheduler.run(), scheduler.nextRunAt, log]).toEqual([true, Infinity, ["a ends 1"]]);
});

test("a host can forbid reading, and limit all of a thread's sleeps together", () => {
  const { scheduler, clock, log } = schedule(
    { a: "(read)", b: "(thread-sleep 6) (thread-sleep 6)" },
    {
      objectionToRead: "no input",
      objectionToSleep: (total) => (total > 10 ? "too long" : undefined),
    },
  );
  scheduler.run();
  expect(log).toEqual(["a ends no input"]);
  clock.time = 6;
  scheduler.run();
  expect(log).toEqual(["a ends no input", "b ends too long"]);
});

test.each([
  ["streamed", ["a warning", "a print p", "|", "a prompt q", "a reads", "|"]],
  ["at-read", ["a warning", "|", "a print p", "a prompt q", "a reads", "|"]],
  ["prompts-at-read", ["a warning", "|", "a prompt q", "a reads", "|", "a print p"]],
  ["at-end", ["a warning", "|", "a reads", "|", "a print p", "a prompt q"]],
])("output that is %s reaches the host then", (when, expected) => {
  const { scheduler, tasks, clock, log } = schedule(
    { a: '(nothing 1) (print "p") (thread-sleep 1) (read "q")' },
    { output: { when, bytes: 1000 } },
  );
  scheduler.run();
  log.push("|");
  clock.time = 1;
  scheduler.run();
  log.push("|");
  scheduler.answer(tasks[0], "7");
  scheduler.run();
  expect(log).toEqual([...expected, "a ends 7"]);
});
