/** The workbench: a page on which a reader’s own model gets all that the presets have. */
package trellis.demos.workbench;
