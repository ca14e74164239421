/**
 * Inference over any chain of factors with discrete states (§13.2.2–13.2.5): {@link trellis.hmm.inference.Filter} is
 * the forward recursion (13.59), {@link trellis.hmm.inference.ForwardBackward} adds (13.62)–(13.65), and {@link
 * trellis.hmm.inference.Viterbi} is (13.68).
 */
package trellis.hmm.inference;
