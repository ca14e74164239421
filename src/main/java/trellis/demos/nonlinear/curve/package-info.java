/** The figure of a Gaussian that goes through a curve. */
package trellis.demos.nonlinear.curve;
