/** Linear dynamical systems, and their fits. */
package trellis.fitting.linear;
