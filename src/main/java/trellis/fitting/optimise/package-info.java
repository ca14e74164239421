/** General optimisers, which know nothing of models. */
package trellis.fitting.optimise;
