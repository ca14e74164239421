/** The figures that learn a linear dynamical system by EM (§13.3.2). */
package trellis.demos.kalman.em;
