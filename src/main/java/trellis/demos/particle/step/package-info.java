/** The figure of one step of a particle filter (Figure 13.23). */
package trellis.demos.particle.step;
