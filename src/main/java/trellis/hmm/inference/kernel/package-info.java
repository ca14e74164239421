/**
 * What makes the recursions of {@link trellis.hmm.inference} fast and safe from underflow: scaling, the rescue of tiny
 * probabilities, slicing and unrolled loops. It is no part of the library's interface.
 */
package trellis.hmm.inference.kernel;
