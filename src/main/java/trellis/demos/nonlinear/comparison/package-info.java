/** The figures that compare the extended, unscented and particle filters. */
package trellis.demos.nonlinear.comparison;
