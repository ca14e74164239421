/** What the HMM figures are given, and the panels and formulas that several of them use. */
package trellis.demos.hmm.common;
