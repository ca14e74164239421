/** Forward-backward and Viterbi on the lattice of Fig. 13.7, a cell at a time. */
package trellis.demos.hmm.lattice;
