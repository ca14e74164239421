/** Markov chains of several orders that learn and write text. */
package trellis.demos.markov.text;
