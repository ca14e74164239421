/** Learning an HMM by counting, when the states are known. */
package trellis.hmm.counting;
