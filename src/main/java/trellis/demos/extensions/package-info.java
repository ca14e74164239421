/** The demo of the HMM's extensions (§13.2.6) and of priors on its parameters (§13.2.2). */
package trellis.demos.extensions;
