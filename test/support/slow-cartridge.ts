// Cartridges that are as slow as the limits allow.

/** `(work)` uses most of a call's fuel, on code that must be analysed anew each time. */
export const WORK = `(defn burn (n) (if (= n 0) 0 (begin (eval (list '+ n (list '* n 2))) (burn (- n 1)))))
(defn work () (burn 15000))`;

/** For sixteen players, so that each step after the start makes 37 calls. The state counts the steps. */
export const SLOWEST = `(def title "Slowest" width 20 height 20 players 16)
${WORK}
(defn toil (n) (if (> n 0) (work) 0))
(defn init () 0)
(defn on-tick (n) (toil n) (+ n 1))
(defn view (n player) (toil n) (caption "At " n))
(defn score (n player) (toil n))
(defn outcome (n) (toil n) false)
(defn speed (n) (toil n) 120)
(defn whose-turn (n) (toil n) 1)`;
