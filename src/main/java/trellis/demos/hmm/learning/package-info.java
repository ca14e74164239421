/** Baum-Welch (§13.2.1), an iteration at a time. */
package trellis.demos.hmm.learning;
