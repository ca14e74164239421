/** The figure of a robot that finds its place in a corridor. */
package trellis.demos.nonlinear.corridor;
