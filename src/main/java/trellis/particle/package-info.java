/**
 * Particle filters (§13.3.4): {@link trellis.particle.ParticleFilter} is the algorithm, and the rest are its proposals,
 * weights, resampling, ancestry and smoother.
 */
package trellis.particle;
