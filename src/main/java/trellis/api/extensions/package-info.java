/** The operations on the extensions of the HMM (§13.2.2, §13.2.6). */
package trellis.api.extensions;
