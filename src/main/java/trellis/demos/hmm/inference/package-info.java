/** The states of a long sequence: their posterior (§13.2.2) and their best path (§13.2.5). */
package trellis.demos.hmm.inference;
