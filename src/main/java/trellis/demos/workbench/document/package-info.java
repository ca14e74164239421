/** A model file while it is being edited, and as JSON text. */
package trellis.demos.workbench.document;
