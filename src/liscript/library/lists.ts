import { meter, spend } from "../values/meter.ts";
import { newText, sketch } from "../values/print.ts";
import type { Value } from "../values/values.ts";
import type { Section } from "./entry.ts";

const FINGERPRINT_LENGTH = 200;

/** Equal values have the same, and most others do not. */
function fingerprint([value = null]: readonly Value[]): Value {
  const text = sketch(value, FINGERPRINT_LENGTH);
  spend(text.length / meter.prices.fingerprintCharactersPerStep);
  return newText(text);
}

export const LISTS: Section = {
  title: "Lists",
  note: 'Anything else that is given for a list acts as a list of one element, so `(length "word")` is 1.',
  entries: [
    {
      usage: "(list x ...)",
      summary: "The list of its arguments.",
      example: "(list 1 '(2) 3)",
      gives: "(1 (2) 3)",
      lambda: "(items...) begin items...",
    },
    {
      usage: "(cadr list)",
      summary: "The second element.",
      example: "(cadr '(a b c))",
      gives: "b",
      macro: "(x) car (cdr x)",
    },
    {
      usage: "(cddr list)",
      summary: "The list without its first two elements.",
      example: "(cddr '(a b c))",
      gives: "(c)",
      macro: "(x) cdr (cdr x)",
    },
    {
      usage: "(caar list)",
      summary: "The first element of the first element.",
      example: "(caar '((a b) c))",
      gives: "a",
      macro: "(x) car (car x)",
    },
    {
      usage: "(cadar list)",
      summary: "The second element of the first element.",
      example: "(cadar '((a b) c))",
      gives: "b",
      macro: "(x) car (cdr (car x))",
    },
    {
      usage: "(list-ref index list)",
      summary: "The element at an index from 0, or `()` past the end.",
      example: "(list-ref 1 '(a b c))",
      gives: "b",
      lambda:
        '(index items) cond (< index 0) (error "list-ref needs an index from 0 up, but got " index) (%element (drop index items))',
    },
    {
      usage: "(last list)",
      summary: "The last element.",
      example: "(last '(a b c))",
      gives: "c",
      lambda: "(items) cond (null? (cdr items)) (car items) (last (cdr items))",
    },
    {
      usage: "(length list)",
      summary: "The number of elements.",
      example: "(length '(a (b c)))",
      gives: "2",
      lambda: "(items) count-from 0 items",
    },
    {
      usage: "(reverse list)",
      summary: "The elements from last to first.",
      example: "(reverse '(1 2 3))",
      gives: "(3 2 1)",
      lambda: "(items) reverse-onto items nil",
    },
    {
      usage: "(append a b)",
      summary: "Two lists joined.",
      example: "(append '(1 2) '(3))",
      gives: "(1 2 3)",
      lambda: "(a b) reverse-onto (reverse-onto a nil) b",
    },
    {
      usage: "(concat lists)",
      summary: "A list of lists joined.",
      example: "(concat '((1) (2 3) ()))",
      gives: "(1 2 3)",
      lambda: "(lists) foldr append nil lists",
    },
    {
      usage: "(take n list)",
      summary: "The first `n` elements.",
      example: "(take 2 '(a b c))",
      gives: "(a b)",
      lambda: "(n items) reverse-onto (take-onto n items nil) nil",
    },
    {
      usage: "(drop n list)",
      summary: "The list without its first `n` elements.",
      example: "(drop 2 '(a b c))",
      gives: "(c)",
      lambda: "(n items) cond (<= n 0) items (null? items) nil (drop (- n 1) (cdr items))",
    },
    {
      usage: "(chunks-of n list)",
      summary: "The list in pieces of `n` elements.",
      example: "(chunks-of 2 '(a b c))",
      gives: "((a b) (c))",
      lambda:
        '(n items) cond (< n 1) (error "chunks-of needs a size from 1 up, but got " n) (chunks-onto n items nil)',
    },
    {
      usage: "(list-from-to first last)",
      summary: "The integers from one to the other, both included.",
      example: "(list-from-to 1 4)",
      gives: "(1 2 3 4)",
      lambda:
        "(low high) count-down-onto low (cond (and (int? low) (int? high)) high (+ low (floor (- high low)))) nil",
    },
    {
      usage: "(replicate n x)",
      summary: "A list of `n` copies.",
      example: "(replicate 3 'a)",
      gives: "(a a a)",
      lambda: "(n x) replicate-onto n x nil",
    },
    {
      usage: "(elem x list)",
      summary: "Whether `x` is in the list.",
      example: "(elem 'b '(a b))",
      gives: "true",
      lambda: "(x items) cond (null? items) false (eq? x (car items)) true (elem x (cdr items))",
    },
    {
      usage: "(noelem x list)",
      summary: "Whether `x` is not in the list.",
      example: "(noelem 'b '(a b))",
      gives: "false",
      lambda: "(x items) not (elem x items)",
    },
    {
      usage: "(elem-index x list)",
      summary: "The first index of `x` from 0, or -1.",
      example: "(elem-index 'b '(a b))",
      gives: "1",
      lambda: "(x items) index-from 0 x items",
    },
    {
      usage: "(nub list)",
      summary: "The list without duplicates, of which the last stays.",
      example: "(nub '(a b a c))",
      gives: "(b a c)",
      lambda: "(items) unseen-onto (reverse items) (dict) nil",
    },
    {
      usage: "(flatten tree)",
      summary: "All the atoms, in order.",
      example: "(flatten '(1 (2 (3)) ()))",
      gives: "(1 2 3)",
      lambda: "(tree) cond (list? tree) (reverse (flatten-onto tree nil)) tree",
    },
    {
      usage: "(tolist x)",
      summary: "`x` if it is a list, and otherwise a list of it.",
      example: "(tolist 1)",
      gives: "(1)",
      lambda: "(x) cond (list? x) x (cons x nil)",
    },
    {
      usage: "(inl x)",
      summary: "A list of `x` alone.",
      example: "(inl '(1))",
      gives: "((1))",
      lambda: "(x) cons x nil",
    },
    {
      usage: "(inln n x)",
      summary: "`x` inside `n` lists.",
      example: "(inln 2 'a)",
      gives: "((a))",
      lambda: "(n x) ntimes n inl x",
    },
  ],
  helpers: {
    "count-from": {
      lambda: "(count items) cond (null? items) count (count-from (+ count 1) (cdr items))",
    },
    "reverse-onto": {
      lambda:
        "(items done) cond (null? items) done (reverse-onto (cdr items) (cons (car items) done))",
    },
    "take-onto": {
      lambda:
        "(n items done) cond (or (<= n 0) (null? items)) done (take-onto (- n 1) (cdr items) (cons (car items) done))",
    },
    "chunks-onto": {
      lambda:
        "(n items done) cond (null? items) (reverse done) (chunks-onto n (drop n items) (cons (take n items) done))",
    },
    "count-down-onto": {
      lambda:
        "(low high done) cond (< high low) done (count-down-onto low (- high 1) (cons high done))",
    },
    "replicate-onto": {
      lambda: "(n x done) cond (<= n 0) done (replicate-onto (- n 1) x (cons x done))",
    },
    "index-from": {
      lambda:
        "(index x items) cond (null? items) -1 (eq? x (car items)) index (index-from (+ index 1) x (cdr items))",
    },
    "flatten-onto": {
      lambda:
        "(tree done) cond (null? tree) done (list? tree) (flatten-onto (cdr tree) (flatten-onto (car tree) done)) (cons tree done)",
    },
    fingerprint: { primitive: { min: 1, run: fingerprint } },
    "unseen-onto": {
      lambda:
        "(items seen done) cond (null? items) done (begin (def x (car items) key (fingerprint x) alike (dict-get key seen)) (cond (elem x alike) (unseen-onto (cdr items) seen done) (unseen-onto (cdr items) (dict-set key (cons x alike) seen) (cons x done))))",
    },
  },
};
