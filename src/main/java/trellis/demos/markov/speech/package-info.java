/** A spectrogram of speech (Fig. 13.1), segmented by an HMM. */
package trellis.demos.markov.speech;
