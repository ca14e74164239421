/** The particle filter demo (§13.3.4). */
package trellis.demos.particle;
