/** The workbench’s views of a hidden Markov model. */
package trellis.demos.workbench.hmm;
