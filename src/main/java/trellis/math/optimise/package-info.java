/** Maximising a log likelihood that has a few parameters, and the standard errors at its peak. */
package trellis.math.optimise;
