/** d-separation on the chapter’s graphs. */
package trellis.demos.markov.separation;
