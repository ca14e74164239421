/** The figure of one scalar step of the Kalman filter (Figure 13.21). */
package trellis.demos.kalman.step;
