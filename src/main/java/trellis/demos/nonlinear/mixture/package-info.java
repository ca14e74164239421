/** The figures of mixture and switching models (§13.3.3). */
package trellis.demos.nonlinear.mixture;
