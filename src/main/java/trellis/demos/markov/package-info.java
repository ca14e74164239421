/** The page on Markov chains, autoregression and d-separation (§13.1). */
package trellis.demos.markov;
