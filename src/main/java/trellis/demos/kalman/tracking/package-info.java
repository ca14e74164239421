/** The figures that track an object in the plane (Figure 13.22). */
package trellis.demos.kalman.tracking;
