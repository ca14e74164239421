/** The Kalman filter and smoother, and EM for linear dynamical systems (§13.3). */
package trellis.demos.kalman;
