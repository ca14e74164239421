/** The figures that show a particle filter along time. */
package trellis.demos.particle.series;
