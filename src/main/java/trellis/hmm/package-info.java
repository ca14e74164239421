/**
 * Hidden Markov models (§13.2): {@link trellis.hmm.Hmm} is the model (13.10), and {@link trellis.hmm.BaumWelch} learns it
 * (13.18), (13.19). Forward-backward (13.59), (13.64) and Viterbi (13.68) are in {@link trellis.hmm.inference}.
 */
package trellis.hmm;
