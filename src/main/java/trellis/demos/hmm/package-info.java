/** The page on hidden Markov models (§13.2). */
package trellis.demos.hmm;
