/** Conjugate distributions over the parameters of emissions and transitions, for variational Bayes. */
package trellis.hmm.emission.conjugate;
